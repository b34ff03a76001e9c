/** What each kind of algorithm starts from, looks at and achieves. Every cube here is held with its first layer down. */
import { CORNERS, EDGES } from "../cube/cubies";
import { type Face, OPPOSITE } from "../cube/face";
import { type Facelet, faceletsOf, slotFacelets } from "../cube/geometry";
import { regrips } from "../cube/hold";
import { faceMove, type Move } from "../cube/move";
import { applyMoves, centreOf, type State, sizeOf, solvedState } from "../cube/state";

/**
 * `eo` and `cp` are the first looks of OLL and PLL: edge orientation and corner permutation.
 * `ortega`, `pbl` and `cll` are the 2×2's: its second face, both layers' places, and the last layer at once.
 */
export type StageId = "f2l" | "eo" | "oll" | "cp" | "pll" | "ortega" | "pbl" | "cll";

export interface CaseStage {
  readonly size: 2 | 3;
  /** Whether all that comes before it is done. */
  isReady(state: State): boolean;
  /** What the stage looks at. Two cubes with one pattern are solved by the same moves. */
  pattern(state: State): string;
  /** The turns that may come before an algorithm, the fewest first. */
  readonly setUps: readonly (readonly Move[])[];
}

function turnsOf(face: Face): Move[][] {
  return [[], ...([1, 3, 2] as const).map((turns) => [faceMove(face, turns)])];
}

/** Adjusting the upper face. */
export const AUFS: readonly (readonly Move[])[] = turnsOf("U");

function where(size: number, isWanted: (facelet: Facelet) => boolean): number[] {
  return faceletsOf(size).flatMap((facelet) => (isWanted(facelet) ? facelet.index : []));
}

const isCorner = ({ cubie }: Facelet): boolean => !cubie.includes(0);
const isOnTop = ({ cubie }: Facelet): boolean => cubie[1] > 0;

const TOP = where(3, isOnTop);
const TOP_FACE = where(3, ({ face }) => face === "U");
const TOP_EDGES = where(3, (each) => each.face === "U" && !isCorner(each));
const RIM = where(3, (each) => isOnTop(each) && each.face !== "U");
const RIM_CORNERS = RIM.filter((index) => isCorner(faceletsOf(3)[index]));
const TWO_LAYERS = where(3, (each) => !isOnTop(each));
const CROSS = TWO_LAYERS.filter((at) => faceletsOf(3)[at].cubie[1] < 0 && !isCorner(faceletsOf(3)[at]));
/** The corner's three facelets, from the bottom, and the edge's two, from the front. */
export const SLOT = [...slotFacelets(3, ["D", "F", "R"]), ...slotFacelets(3, ["F", "R"])];
const OTHER_SLOTS = TWO_LAYERS.filter((index) => !SLOT.includes(index));

const POCKET_TOP = where(2, isOnTop);
const POCKET_BOTTOM = where(2, (each) => !isOnTop(each));
const POCKET_BASE = where(2, ({ face }) => face === "D");

const PIECES = [...CORNERS, ...EDGES].map((faces) => slotFacelets(3, faces));

function matchCentres(state: State, facelets: readonly number[]): boolean {
  return facelets.every((index) => state[index] === state[index - (index % 9) + 4]);
}

export const hasCross = (state: State): boolean => matchCentres(state, CROSS);
export const hasFrontRightPair = (state: State): boolean => matchCentres(state, SLOT);
export const hasTwoLayers = (state: State): boolean => matchCentres(state, TWO_LAYERS);
export const hasTopFace = (state: State): boolean => hasTwoLayers(state) && matchCentres(state, TOP_FACE);

/** Where the front right slot's stickers are now, in the order of `SLOT`. */
export function pairFacelets(state: State): number[] {
  return (["DFR", "FR"] as const).flatMap((slot) => {
    const letters = Array.from(slot, (face) => centreOf(state, face as Face));
    const piece = PIECES.find(
      (facelets) =>
        facelets.length === letters.length && facelets.every((at) => letters.includes(state[at] as Face)),
    );
    return letters.map((letter) => piece?.find((at) => state[at] === letter) ?? -1);
  });
}

function lastColourOf(state: State): Face {
  return sizeOf(state) === 3 ? centreOf(state, "U") : OPPOSITE[state[POCKET_BASE[0]] as Face];
}

function lastColourIn(state: State, facelets: readonly number[]): string {
  const last = lastColourOf(state);
  return facelets.map((index) => Number(state[index] === last)).join("");
}

/** Which stickers are alike, whatever their colours: so a last turn of the layer does not matter. */
function likenesses(state: State, facelets: readonly number[]): string {
  const letters = facelets.map((index) => state[index]);
  return letters.map((letter) => letters.indexOf(letter)).join();
}

const hasBase = (state: State): boolean => new Set(POCKET_BASE.map((index) => state[index])).size === 1;
const isLayerSolved = (state: State): boolean =>
  likenesses(state, POCKET_BOTTOM) === likenesses(solvedState(2), POCKET_BOTTOM);

function stage(
  size: 2 | 3,
  isReady: CaseStage["isReady"],
  pattern: CaseStage["pattern"],
  setUps = AUFS,
): CaseStage {
  return { size, isReady, pattern, setUps };
}

export const STAGES: Readonly<Record<StageId, CaseStage>> = {
  f2l: stage(
    3,
    (state) => matchCentres(state, OTHER_SLOTS),
    (state) => pairFacelets(state).join(),
  ),
  eo: stage(3, hasTwoLayers, (state) => lastColourIn(state, TOP_EDGES)),
  oll: stage(3, hasTwoLayers, (state) => lastColourIn(state, TOP)),
  cp: stage(3, hasTopFace, (state) => likenesses(state, RIM_CORNERS)),
  pll: stage(3, hasTopFace, (state) => likenesses(state, RIM)),
  ortega: stage(2, hasBase, (state) => lastColourIn(state, POCKET_TOP)),
  pbl: stage(
    2,
    (state) => hasBase(state) && isDone("ortega", state),
    (state) => `${likenesses(state, POCKET_TOP)} ${likenesses(state, POCKET_BOTTOM)}`,
    AUFS.flatMap((top) => turnsOf("D").map((bottom) => [...top, ...bottom])).sort(
      (a, b) => a.length - b.length,
    ),
  ),
  cll: stage(2, isLayerSolved, (state) => lastColourIn(state, POCKET_TOP) + likenesses(state, POCKET_TOP)),
};

/** Done, but for a last turn of the top (and in PBL of the bottom). */
export function isDone(id: StageId, state: State): boolean {
  const { size, isReady, pattern } = STAGES[id];
  return isReady(state) && pattern(state) === pattern(solvedState(size));
}

/** The fewest rotations that put a colour underneath. On a 2×2 that takes a whole face of it, or there are none. */
export function rotationsDown(state: State, colour: Face): readonly Move[] | undefined {
  const size = sizeOf(state);
  const isOn = (face: Face): boolean =>
    size === 3
      ? centreOf(state, face) === colour
      : faceletsOf(size).every((each) => each.face !== face || state[each.index] === colour);
  const fitting = regrips(size).filter(({ hold }) => isOn(hold.D));
  // Turning over is easiest to follow when the front stays the front.
  return (fitting.find(({ hold }) => hold.D === "U" && hold.F === "F") ?? fitting.at(0))?.rotations;
}

/** Whether a stage is done on the layers of this colour, however the cube is held. */
export function isDoneOn(id: StageId, state: State, firstColour: Face): boolean {
  const rotations = rotationsDown(state, firstColour);
  return rotations !== undefined && isDone(id, applyMoves(state, rotations));
}
