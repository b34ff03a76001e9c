import { type Piece, parityOf } from "../cubies";
import { FACES, type Face } from "../face";
import { type State, sizeOf } from "../state";
import type { ColourCount, Fault, SeenPiece } from "./fault";
import { identify, schemeOf, schemeOfCorners, schemeOfPieces, UNPAINTED } from "./scheme";
import { type Anatomy, anatomyOf, type Orbit, orbitsOf } from "./slots";

export type { Fault };

/** An orbit with what lies in its slots. */
interface Filled<Content = Piece | undefined> extends Orbit {
  readonly found: readonly Content[];
}

/** The colours that a state, or a draft of one, has too often or too seldom. */
export function wrongCounts(state: string, expected = state.length / FACES.length): ColourCount[] {
  return FACES.map((colour) => ({ colour, found: state.split(colour).length - 1 })).filter(
    ({ found }) => found !== expected,
  );
}

function countFaults(state: State, suspects: readonly number[]): Fault[] {
  const counts = wrongCounts(state);
  if (counts.length === 0) return [];
  const expected = state.length / FACES.length;
  const hasSurplus = (sticker: number): boolean =>
    counts.some(({ colour, found }) => colour === state[sticker] && found > expected);
  return [{ fault: "colour-count", expected, counts, unknown: [], stickers: suspects.filter(hasSurplus) }];
}

/** The stickers of a set whose colour it holds too often. */
function surplusIn(state: string, set: readonly number[]): number[] {
  const isSurplus = (colour: Face): boolean =>
    set.filter((sticker) => state[sticker] === colour).length > set.length / FACES.length;
  const colours: readonly string[] = FACES.filter(isSurplus);
  return set.filter((sticker) => colours.includes(state[sticker]));
}

function centreFaults(state: string, { fixedCentres, movableCentres }: Anatomy): Fault[] {
  const ofFixed = surplusIn(state, fixedCentres);
  const movable = ofFixed.length === 0;
  const stickers = movable ? movableCentres.flatMap((set) => surplusIn(state, set)) : ofFixed;
  const colours = FACES.filter((colour) => stickers.some((sticker) => state[sticker] === colour));
  return stickers.length > 0 ? [{ fault: "centres", colours, movable, stickers }] : [];
}

function pieceFaults(state: State, orbits: readonly Filled[]): Fault[] {
  const impossible: SeenPiece[] = [];
  const repeated: SeenPiece[] = [];
  for (const { slots, found } of orbits) {
    found.forEach((piece, index) => {
      if (piece && !found.some((other, at) => at !== index && other?.home === piece.home)) return;
      const { faces, stickers } = slots[index];
      if (stickers.some((sticker) => state[sticker] === UNPAINTED)) return;
      const letters = stickers.map((sticker) => state[sticker] as Face);
      (piece ? repeated : impossible).push({ slot: faces, letters, stickers });
    });
  }
  const report = (fault: "no-such-piece" | "duplicate-piece", pieces: readonly SeenPiece[]): Fault[] =>
    pieces.length > 0 ? [{ fault, pieces, stickers: pieces.flatMap(({ stickers }) => stickers) }] : [];
  return [...report("no-such-piece", impossible), ...report("duplicate-piece", repeated)];
}

/** Any piece could be to blame for a twist, a flip or a swap; only a nearly solved cube shows which. */
function evident(
  orbits: readonly Filled<Piece>[],
  isSuspect: (piece: Piece, slot: number) => boolean,
): number[] {
  const astray = orbits.flatMap(({ found }) => found.filter(({ home }, slot) => home !== slot));
  if (astray.length > 4) return [];
  return orbits.flatMap(({ slots, found }) =>
    slots.flatMap(({ stickers }, slot) => (isSuspect(found[slot], slot) ? stickers : [])),
  );
}

/** The three things that no turn changes: the corners' total twist, the edges' total flip, and parity. */
function assemblyFaults(corners: Filled<Piece>, edges: Filled<Piece> | undefined): Fault[] {
  const total = ({ found, ways }: Filled<Piece>): number =>
    found.reduce((sum, piece) => sum + piece.orientation, 0) % ways;
  const parity = ({ found }: Filled<Piece>): number => parityOf(found.map(({ home }) => home));
  const isTurned = ({ orientation }: Piece): boolean => orientation > 0;
  const faults: Fault[] = [];
  if (total(corners) > 0) {
    const direction = total(corners) === 1 ? "clockwise" : "counter-clockwise";
    faults.push({ fault: "twisted-corner", direction, stickers: evident([corners], isTurned) });
  }
  if (edges && total(edges) > 0) faults.push({ fault: "flipped-edge", stickers: evident([edges], isTurned) });
  if (edges && parity(corners) !== parity(edges)) {
    faults.push({ fault: "parity", stickers: evident([corners, edges], ({ home }, slot) => home !== slot) });
  }
  return faults;
}

/** Each stage needs the one before it to hold: centres, then pieces, then how the pieces are put together. */
function structureFaults(state: State): Fault[] {
  const anatomy = anatomyOf(sizeOf(state));
  const ofCentres = centreFaults(state, anatomy);
  if (ofCentres.length > 0) return ofCentres;

  const scheme = schemeOf(state);
  const fill = (orbit: Orbit): Filled => ({ ...orbit, found: identify(state, scheme, orbit) });
  const [corners, edges] = [fill(anatomy.corners), anatomy.edges && fill(anatomy.edges)];
  const ofPieces = pieceFaults(state, [corners, ...(edges ? [edges] : []), ...anatomy.wings.map(fill)]);
  if (ofPieces.length > 0) return ofPieces;
  const faults = assemblyFaults(corners as Filled<Piece>, edges as Filled<Piece> | undefined);
  return anatomy.wings.length > 0 ? faults.map((fault) => ({ ...fault, onBigCube: true })) : faults;
}

/**
 * Why a cube of any size cannot be solved, at most one fault of each name; none if it can.
 * The letters are mere labels: the centres, or without fixed ones the corners, say which is which.
 */
export function diagnose(state: State): Fault[] {
  const faults = structureFaults(state);
  const suspects = faults.flatMap(({ stickers }) => stickers);
  return [...countFaults(state, suspects), ...faults];
}

export function isSolvable(state: State): boolean {
  return schemeOfCorners(state) !== undefined && structureFaults(state).length === 0;
}

/**
 * What is already wrong with a cube that is partly painted, whatever comes in place of each "?". On a big cube
 * this catches a slip while the face is still in hand.
 */
export function diagnoseDraft(draft: string): Fault[] {
  if (!draft.includes(UNPAINTED)) return diagnose(draft);
  const anatomy = anatomyOf(sizeOf(draft));
  const centres = schemeOf(draft);
  const scheme = FACES.every((face) => centres.includes(face)) ? centres : schemeOfPieces(draft);
  const orbits = orbitsOf(anatomy).map((orbit) => ({ ...orbit, found: identify(draft, scheme, orbit) }));
  return [...centreFaults(draft, anatomy), ...pieceFaults(draft, orbits)];
}
