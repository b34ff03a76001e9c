import type { Palette } from "../cube/colour";
import { isSolvable } from "../cube/diagnosis/diagnose";
import { FACES, type Face, mapFaces } from "../cube/face";
import { sameHold } from "../cube/hold";
import { isSolved, type Size, type State } from "../cube/state";
import type { Picture } from "../picture";
import { turnCells } from "./cells";
import { type Choice, choicesFor } from "./cube/choice";
import { differences, hasScheme, holdsOf, mirrorOf, reletter, usualHold } from "./cube/holding";
import { STANDARD_COLOURS } from "./cube/names";
import { type Stocks, stateOf, stocksOf } from "./cube/pieces";
import { countForced, plainColours, unsureFacelets } from "./cube/reading";
import { mirrorFace, type SeenFace } from "./face";
import { range } from "./numbers";
import { type Rgb, turnPicture } from "./pixels";

/** A cube as it was read from six pictures. */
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
  const plain = plainColours(choice)
    .map((colour) => FACES[colour])
    .join("");
  const repaired = stateOf(choice.filling);
  const changed = range(plain.length).filter((facelet) => plain[facelet] !== repaired[facelet]);
  // A logo or glare spoils a few stickers. If many must be overruled, the pictures are not of one cube.
  const area = size * size;
  const isInvented = (face: number): boolean =>
    changed.filter((facelet) => Math.floor(facelet / area) === face).length > area / 2;
  const state = countForced(choice) > size || range(6).some(isInvented) ? plain : repaired;
  const unsure = new Set([...unsureFacelets(choice, stocks), ...twins(state)]);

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
  const choose = (some: readonly SeenFace[]): Choice[] =>
    choicesFor(
      some.flatMap(({ stickers }) => stickers),
      stocks,
    );
  const choices = choose(faces);
  const scans = scansFor(choices, faces, stocks, false);
  if (choices[0].asGiven || !hasScheme(mirrorOf(choices[0].palette), STANDARD_COLOURS)) return scans;

  // A mirrored camera is likelier than a cube with red and orange exchanged, but only the player can tell.
  const turnedBack = faces.map(mirrorFace);
  const [first, ...others] = scansFor(choose(turnedBack), turnedBack, stocks, true);
  const telltales = (["R", "L"] as const).map((letter) => first.state.indexOf(letter));
  return [withDoubts(first, telltales), scans[0], ...others];
}
