import type { Palette } from "../cube/colour";
import { diagnose, isSolvable } from "../cube/diagnosis/diagnose";
import { isOfAssembly } from "../cube/diagnosis/fault";
import { fillForced } from "../cube/diagnosis/forced";
import { UNPAINTED } from "../cube/diagnosis/scheme";
import { FACES, type Face, mapFaces } from "../cube/face";
import { sameHold } from "../cube/hold";
import { isSolved, type Size, type State } from "../cube/state";
import type { Picture } from "../picture";
import { turnCells } from "./cells";
import type { Links } from "./cube/arrangement";
import { type Choice, choicesFor } from "./cube/choice";
import { differences, hasScheme, holdsOf, mirrorOf, reletter, usualHold } from "./cube/holding";
import { STANDARD_COLOURS } from "./cube/names";
import { type Stocks, stateOf, stocksOf } from "./cube/pieces";
import { countForced, plainColours, unsureFacelets } from "./cube/reading";
import { linksOf, mirrorFace, type SeenFace, unseenFace } from "./face";
import { isUnseen } from "./grid/sticker";
import { range } from "./numbers";
import { type Rgb, turnPicture } from "./pixels";

/** A cube as it was read from pictures. */
export interface Scan {
  readonly size: Size;
  /** It may be impossible: a twist, a flip or a swap is never mended against the evidence. */
  readonly state: State;
  readonly solvable: boolean;
  /** The name of each letter's colour. */
  readonly palette: Palette;
  /** How each letter's colour looked. */
  readonly colours: Readonly<Record<Face, Rgb>>;
  /** The facelets that the player should compare with the cube. */
  readonly doubtful: readonly number[];
  /** How many of them were given another colour than they seemed to have, to make real pieces. */
  readonly repaired: number;
  /** Each face as it lies in the net, and which of the six that were shown it is. */
  readonly faces: Readonly<Record<Face, { readonly shown: number; readonly picture: Picture }>>;
  /** The face that was in no picture, and was worked out from the other five. */
  readonly unseen?: Face;
  /** The pictures were taken for mirror images, and turned back. */
  readonly mirrored: boolean;
}

const MOST_SCANS = 6;

/** The facelets of a face that is just like an earlier one: it may be the same face shown twice. */
function twins(state: State): number[] {
  const area = state.length / 6;
  const faces = range(6).map((face) => [...state.slice(face * area, (face + 1) * area)]);
  const looks = faces.map(
    (cells) =>
      range(4)
        .map((turns) => turnCells(cells, turns).join(""))
        .sort()[0],
  );
  const isTwin = (face: number): boolean => looks.indexOf(looks[face]) < face;
  return range(state.length).filter((facelet) => isTwin(Math.floor(facelet / area)));
}

function present(choice: Choice, faces: readonly SeenFace[], stocks: Stocks, mirrored: boolean): Scan {
  const { size } = faces[0];
  const { arrangement, colouring, palette, asGiven } = choice;
  const repaired = stateOf(choice.filling);
  const stickers = faces.flatMap((face) => face.stickers);
  const unseen = range(repaired.length).filter((facelet) => isUnseen(stickers[arrangement.sources[facelet]]));
  const plain = plainColours(choice)
    .map((colour, facelet) => (unseen.includes(facelet) ? repaired[facelet] : FACES[colour]))
    .join("");
  const changed = range(plain.length).filter((facelet) => plain[facelet] !== repaired[facelet]);
  // A logo or glare spoils a few stickers. If many must be overruled, the pictures are not of one cube.
  const area = size * size;
  const isInvented = (face: number): boolean =>
    changed.filter((facelet) => Math.floor(facelet / area) === face).length > area / 2;
  const state = countForced(choice) > size || range(6).some(isInvented) ? plain : repaired;
  const unsure = new Set([...unsureFacelets(choice, stocks), ...twins(state), ...unseen]);

  const usual = usualHold(palette);
  const holds = holdsOf(size);
  const { hold, from } = asGiven ?? holds.find((grip) => sameHold(grip.hold, usual)) ?? holds[0];
  // Fixed centres name the letters; without them the colours keep their usual ones.
  const lettering = size % 2 === 1 ? hold : usual;
  const held = reletter(from.map((facelet) => state[facelet]).join(""), lettering);
  return {
    size,
    state: held,
    solvable: isSolvable(held),
    palette: mapFaces((face) => palette[lettering[face]]),
    colours: mapFaces((face) => colouring.colours[arrangement.scheme[FACES.indexOf(lettering[face])]]),
    doubtful: range(held.length).filter((facelet) => unsure.has(from[facelet])),
    repaired: state === plain ? 0 : changed.length,
    faces: mapFaces((face) => {
      const topLeft = arrangement.sources[from[FACES.indexOf(face) * area]];
      const shown = Math.floor(topLeft / area);
      const turns = [0, area - size, area - 1, size - 1].indexOf(topLeft % area);
      return { shown, picture: turnPicture(faces[shown].picture, turns) };
    }),
    mirrored,
  };
}

/** Where another scan shows a different cube. */
function disagreement(scan: Scan, other: Scan): number[] {
  if (isSolved(scan.state) && isSolved(other.state)) return [];
  const letterFor = (letter: string): Face | undefined =>
    FACES.find((face) => scan.palette[face] === other.palette[letter as Face]);
  return differences(scan.state, Array.from(other.state, letterFor).join(""));
}

function scansFor(
  choices: readonly Choice[],
  faces: readonly SeenFace[],
  stocks: Stocks,
  mirrored: boolean,
): Scan[] {
  const scans: Scan[] = [];
  for (const choice of choices.slice(0, 4 * MOST_SCANS)) {
    const scan = present(choice, faces, stocks, mirrored);
    if (scans.every((known) => disagreement(known, scan).length > 0)) scans.push(scan);
    if (scans.length === MOST_SCANS || !scans[0].solvable) break;
  }
  return scans.map((scan) =>
    withDoubts(
      scan,
      scans.flatMap((other) => disagreement(scan, other)),
    ),
  );
}

function withDoubts(scan: Scan, more: readonly number[]): Scan {
  return { ...scan, doubtful: [...new Set([...scan.doubtful, ...more])].sort((a, b) => a - b) };
}

/**
 * Reads a cube from its six faces, which are of one size and come in any order and any way round.
 * Where they fit together in more than one way, the likeliest cube comes first.
 */
export function scanCube(faces: readonly SeenFace[]): Scan[] {
  const stocks = stocksOf(faces[0].size);
  const links = linksOf(faces);
  const choose = (some: readonly SeenFace[], joins: Links): Choice[] =>
    choicesFor(
      some.flatMap(({ stickers }) => stickers),
      stocks,
      joins,
    );
  const choices = choose(faces, links);
  const scans = scansFor(choices, faces, stocks, false);
  if (choices[0].asGiven || !hasScheme(mirrorOf(choices[0].palette), STANDARD_COLOURS)) return scans;

  // A mirrored camera is likelier than a cube with red and orange exchanged, but only the player can tell.
  const turnedBack = faces.map(mirrorFace);
  const backwards = links.map((next) => (next === undefined ? next : links[next]));
  const [first, ...others] = scansFor(choose(turnedBack, backwards), turnedBack, stocks, true);
  const telltales = (["R", "L"] as const).map((letter) => first.state.indexOf(letter));
  return [withDoubts(first, telltales), scans[0], ...others];
}

/**
 * The cube, if five faces are read beyond doubt and leave only one way to colour the sixth. That face is
 * marked as doubtful, since it is right only if the cube can be solved.
 */
function scanFive(faces: readonly SeenFace[]): Scan[] | undefined {
  const { size } = faces[0];
  const area = size * size;
  const scans = scanCube([...faces, unseenFace(size)]);
  const [scan] = scans;
  const sixth = FACES.findIndex((face) => scan.faces[face].shown === faces.length);
  const isOnSixth = (facelet: number): boolean => Math.floor(facelet / area) === sixth;
  const seen = Array.from(scan.state, (letter, facelet) => (isOnSixth(facelet) ? UNPAINTED : letter)).join(
    "",
  );
  const isCertain = scan.solvable && scan.repaired === 0 && scan.doubtful.every(isOnSixth);
  const isForced = scans.length === 1 && fillForced(seen) === scan.state;
  return isCertain && isForced ? [{ ...scan, unseen: FACES[sixth] }] : undefined;
}

/** Six faces always make a cube, if only an impossible one. Five may. */
export function scanFaces(faces: readonly SeenFace[]): Scan[] | undefined {
  if (faces.length === FACES.length) return scanCube(faces);
  return faces.length === FACES.length - 1 ? scanFive(faces) : undefined;
}

/** Whether the pictures fit together as they are, though a piece may be twisted. One face shown twice does not. */
export function isOfOneCube({ state, repaired }: Scan): boolean {
  return repaired === 0 && diagnose(state).every(isOfAssembly);
}
