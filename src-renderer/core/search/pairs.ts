/**
 * The shortest x-cross, and the shortest comfortable pair: IDA* over the cross and the four pairs.
 * The cube is held with the cross down and the wanted slot at the front right, so three pruning tables serve all.
 */
import { CORNERS, EDGES } from "../cube/cubies";
import { FACES, type Face } from "../cube/face";
import { slotFacelets } from "../cube/geometry";
import { type Hold, invertHold, moveThrough, type Regrip, regrips } from "../cube/hold";
import { faceMove, type Move } from "../cube/move";
import { applyMoves, centreOf, type State, solvedState, sourcesOf } from "../cube/state";

const MOVES = FACES.flatMap((face) => ([1, 3, 2] as const).map((turns) => faceMove(face, turns)));
const PLACES = 24;
/** A coordinate is where two pieces are. */
const COORDINATES = PLACES ** 2;
const UNSEEN = 255;

/** The cross in two halves, the wanted pair, and the other three. */
const DUOS = ["DF DB", "DR DL", "DFR FR", "DLF FL", "DBL BL", "DRB BR"].map((duo) =>
  duo.split(" ").map((piece) => [...piece] as Face[]),
);
const WANTED = 2;

const slotsLike = (piece: readonly Face[]): number[][] =>
  (piece.length === 3 ? CORNERS : EDGES).map((faces) => slotFacelets(3, faces));
const SLOTS = DUOS.map((duo) => duo.map(slotsLike));

function coordinatesOf(state: State): number[] {
  return DUOS.map((duo, index) =>
    duo.reduce((code, piece, half) => {
      const colours: string[] = piece.map((face) => centreOf(state, face));
      const slot = SLOTS[index][half].findIndex((facelets) =>
        facelets.every((at) => colours.includes(state[at])),
      );
      const side = SLOTS[index][half][slot].findIndex((at) => state[at] === colours[0]);
      return code * PLACES + slot * piece.length + side;
    }, 0),
  );
}

/** By coordinate, and then by move. */
function moveTable(duo: number): Uint16Array {
  const table = new Uint16Array(COORDINATES * MOVES.length);
  MOVES.forEach((move, index) => {
    const sources = sourcesOf(3, move);
    const [first, second] = SLOTS[duo].map((slots) => {
      const stickers = slots.flat();
      return stickers.map((sticker) => stickers.indexOf(sources.indexOf(sticker)));
    });
    for (let code = 0; code < COORDINATES; code++)
      table[code * MOVES.length + index] = first[Math.floor(code / PLACES)] * PLACES + second[code % PLACES];
  });
  return table;
}

function makeTables() {
  const goal = coordinatesOf(solvedState(3));
  const [edges, pair] = [moveTable(0), moveTable(WANTED)];
  const moves = DUOS.map((_, duo) => (duo < WANTED ? edges : pair));
  const pruningTable = (a: number, b: number): Uint8Array => {
    const distances = new Uint8Array(COORDINATES ** 2).fill(UNSEEN);
    const queue = new Uint32Array(distances.length).fill(goal[a] * COORDINATES + goal[b], 0, 1);
    const [tableA, tableB] = [moves[a], moves[b]];
    distances[queue[0]] = 0;
    for (let next = 0, length = 1; next < length; next++) {
      const rowA = Math.floor(queue[next] / COORDINATES) * MOVES.length;
      const rowB = (queue[next] % COORDINATES) * MOVES.length;
      for (let move = 0; move < MOVES.length; move++) {
        const turned = tableA[rowA + move] * COORDINATES + tableB[rowB + move];
        if (distances[turned] !== UNSEEN) continue;
        distances[turned] = distances[queue[next]] + 1;
        queue[length++] = turned;
      }
    }
    return distances;
  };
  return {
    goal,
    edges,
    pair,
    pruning: [pruningTable(0, 1), pruningTable(0, WANTED), pruningTable(1, WANTED)],
  };
}

let tables: ReturnType<typeof makeTables> | undefined;

/** Opposite faces commute, so they are taken in one order only. */
const MAY_FOLLOW = MOVES.map(({ face: before }) =>
  MOVES.map(({ face }) => face !== before && FACES.indexOf(face) + 3 !== FACES.indexOf(before)),
);

/**
 * Every way of just `depth` turns to the cross and the wanted pair, which keeps the pairs that are solved.
 * `grips` has for each move a bit for each grip that can make it, and one grip must make them all.
 */
function waysOf(
  start: readonly number[],
  depth: number,
  grips: readonly number[],
  keepsPairs: boolean,
): Move[][] {
  tables ??= makeTables();
  const { goal, edges, pair, pruning } = tables;
  const [crosses, withFirst, withSecond] = pruning;
  const kept = [3, 4, 5].filter((duo) => keepsPairs && start[duo] === goal[duo]);
  const path: number[] = [];
  const found: Move[][] = [];
  const isKept = (duo: number): boolean =>
    path.reduce((code, move) => pair[code * MOVES.length + move], start[duo]) === goal[duo];
  const search = (first: number, second: number, wanted: number, left: number, fitting: number): void => {
    if (left === 0) {
      if (kept.every(isKept)) found.push(path.map((move) => MOVES[move]));
      return;
    }
    const mayFollow = path.length > 0 ? MAY_FOLLOW[path[path.length - 1]] : undefined;
    for (let move = 0; move < MOVES.length; move++) {
      if ((fitting & grips[move]) === 0 || mayFollow?.[move] === false) continue;
      const a = edges[first * MOVES.length + move];
      const b = edges[second * MOVES.length + move];
      if (crosses[a * COORDINATES + b] >= left) continue;
      const c = pair[wanted * MOVES.length + move];
      if (withFirst[a * COORDINATES + c] >= left || withSecond[b * COORDINATES + c] >= left) continue;
      path.push(move);
      search(a, b, c, left - 1, fitting & grips[move]);
      path.pop();
    }
  };
  if (depth > 0 || [0, 1, WANTED].every((duo) => start[duo] === goal[duo]))
    search(start[0], start[1], start[WANTED], depth, -1);
  return found;
}

/** The four holds with a colour underneath, the nearest first. */
function holdsOn(state: State, colour: Face): Regrip[] {
  return regrips(3).filter(({ hold }) => centreOf(state, hold.D) === colour);
}

/** The shortest ways to any of the slots, as the cube is held now. */
function shortestWays(
  state: State,
  slots: readonly Regrip[],
  grips: readonly number[],
  keepsPairs: boolean,
): Move[][] {
  const starts = slots.map(({ rotations }) => coordinatesOf(applyMoves(state, rotations)));
  for (let depth = 0; ; depth++) {
    const ways = slots.flatMap(({ hold }, slot) =>
      waysOf(starts[slot], depth, grips, keepsPairs).map((way) => restated(way, hold)),
    );
    if (ways.length > 0) return ways;
  }
}

const restated = (moves: readonly Move[], hold: Hold): Move[] =>
  moves.map((move) => moveThrough(3, hold, move));

/** With the cross underneath. */
const EFFORT: Readonly<Record<Face, number>> = { U: 2, R: 2, L: 2, D: 3, F: 4, B: 8 };
const ROTATION_EFFORT = 3;

/** Of the ways, each from each hold, the easiest to turn. It begins with its rotations. */
function easiest(
  ways: readonly Move[][],
  holds: readonly Regrip[],
  isFit: (moves: Move[]) => boolean,
): Move[] {
  const held = holds.flatMap(({ hold, rotations }) => {
    const back = invertHold(hold);
    return ways.map((way) => ({ rotations, moves: restated(way, back) })).filter(({ moves }) => isFit(moves));
  });
  const effortOf = ({ rotations, moves }: (typeof held)[number]): number =>
    rotations.reduce((sum, { turns }) => sum + ROTATION_EFFORT * (turns === 2 ? 2 : 1), 0) +
    moves.reduce((sum, { face, turns }) => sum + EFFORT[face] + Number(turns === 2), 0);
  const best = held.reduce((easier, way) => (effortOf(way) < effortOf(easier) ? way : easier));
  return [...best.rotations, ...best.moves];
}

/** The fewest face turns that make a 3×3's cross together with any one pair: at most 10. */
export function shortestXCross(state: State, colour: Face): Move[] {
  const holds = holdsOn(state, colour);
  const anyTurn = MOVES.map(() => 1);
  return easiest(shortestWays(state, holds, anyTurn, false), holds, () => true);
}

/** Comfortable: the top, and two of the right, the left and quarter turns of the front. */
const COMFORTABLE = ["URL", "URF", "ULF"];
const isMadeIn = (grip: string, { face, turns }: Move): boolean =>
  grip.includes(face) && !(face === "F" && turns === 2);

let comfortableGrips: number[] | undefined;

/**
 * The fewest comfortable turns that solve any open pair, and keep the cross and the pairs that are solved.
 * Nothing unless the cross is solved and a pair is open.
 */
export function shortestPair(state: State, colour: Face): Move[] | undefined {
  const holds = holdsOn(state, colour);
  const goal = coordinatesOf(solvedState(3));
  const open = holds.filter(({ rotations }) => {
    const [first, second, wanted] = coordinatesOf(applyMoves(state, rotations));
    return first === goal[0] && second === goal[1] && wanted !== goal[WANTED];
  });
  if (open.length === 0) return undefined;
  comfortableGrips ??= MOVES.map((move) =>
    holdsOn(solvedState(3), "D")
      .flatMap(({ hold }) => COMFORTABLE.map((grip) => isMadeIn(grip, moveThrough(3, hold, move))))
      .reduce((bits, isMade) => bits * 2 + Number(isMade), 0),
  );
  return easiest(shortestWays(state, open, comfortableGrips, true), holds, (moves) =>
    COMFORTABLE.some((grip) => moves.every((move) => isMadeIn(grip, move))),
  );
}
