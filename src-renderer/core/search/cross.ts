/** The shortest cross. There are 190,080 crosses, so one breadth-first search gives the distance of each. */
import { EDGES } from "../cube/cubies";
import { FACES, type Face } from "../cube/face";
import { slotFacelets } from "../cube/geometry";
import { moveThrough, regrips } from "../cube/hold";
import { faceMove, invertMoves, type Move } from "../cube/move";
import { type Random, randomBelow } from "../cube/random";
import { applyMoves, centreOf, type State, solvedState, sourcesOf } from "../cube/state";

export const LONGEST_CROSS = 8;

/** An edge's two stickers are neighbours in this list. */
const STICKERS = EDGES.flatMap((faces) => slotFacelets(3, faces));
const PLACES = STICKERS.length;
const PAIRS = PLACES ** 2;
const MOVES = FACES.flatMap((face) => ([1, 3, 2] as const).map((turns) => faceMove(face, turns)));
const SIDES: readonly Face[] = ["R", "F", "L", "B"];
const UNSEEN = 255;

/** With the cross underneath: the back is the hardest side to turn. */
const EFFORT: Readonly<Record<Face, number>> = { U: 2, R: 2, L: 2, D: 3, F: 3, B: 6 };

/** The coordinate of the cross on D is where its four stickers are, as the digits of one number. */
function coordinateOf(state: State): number {
  const colour = centreOf(state, "D");
  return SIDES.reduce((code, side) => {
    const other = centreOf(state, side);
    const place = STICKERS.findIndex(
      (at, index) => state[at] === colour && state[STICKERS[index ^ 1]] === other,
    );
    return code * PLACES + place;
  }, 0);
}

/** What a move does to two of those digits. */
function moveTable(move: Move): Uint16Array {
  const sources = sourcesOf(3, move);
  const goesTo = STICKERS.map((sticker) => STICKERS.indexOf(sources.indexOf(sticker)));
  return Uint16Array.from(
    { length: PAIRS },
    (_, pair) => goesTo[Math.floor(pair / PLACES)] * PLACES + goesTo[pair % PLACES],
  );
}

function turned(cross: number, table: Uint16Array): number {
  return table[Math.floor(cross / PAIRS)] * PAIRS + table[cross % PAIRS];
}

interface Tables {
  readonly moves: readonly Uint16Array[];
  readonly distances: Uint8Array;
  /** Every cross, the nearest first. */
  readonly crosses: readonly number[];
}

function makeTables(): Tables {
  const moves = MOVES.map(moveTable);
  const distances = new Uint8Array(PAIRS ** 2).fill(UNSEEN);
  const crosses = [coordinateOf(solvedState(3))];
  distances[crosses[0]] = 0;
  for (let index = 0; index < crosses.length; index++) {
    const cross = crosses[index];
    for (let move = 0; move < moves.length; move++) {
      const next = turned(cross, moves[move]);
      if (distances[next] !== UNSEEN) continue;
      distances[next] = distances[cross] + 1;
      crosses.push(next);
    }
  }
  return { moves, distances, crosses };
}

let made: Tables | undefined;

function tables(): Tables {
  made ??= makeTables();
  return made;
}

/** Of the shortest solutions, the easiest to turn. */
function descend(cross: number): { moves: Move[]; effort: number } {
  const { moves, distances } = tables();
  const ways = MOVES.flatMap((move, index) => {
    const next = turned(cross, moves[index]);
    if (distances[next] >= distances[cross]) return [];
    const rest = descend(next);
    return {
      moves: [move, ...rest.moves],
      effort: EFFORT[move.face] + Number(move.turns === 2) + rest.effort,
    };
  });
  return ways.sort((a, b) => a.effort - b.effort).at(0) ?? { moves: [], effort: 0 };
}

function underneath(state: State, colour: Face): ReturnType<typeof regrips>[number] {
  return regrips(3).find(({ hold }) => centreOf(state, hold.D) === colour) ?? regrips(3)[0];
}

/** The fewest face turns that make a 3×3's cross, however it is held. */
export function shortestCross(state: State, colour: Face): Move[] {
  const { hold, rotations } = underneath(state, colour);
  return descend(coordinateOf(applyMoves(state, rotations))).moves.map((move) => moveThrough(3, hold, move));
}

export function crossLength(state: State, colour: Face): number {
  return tables().distances[coordinateOf(applyMoves(state, underneath(state, colour).rotations))];
}

/** Turns that take the cross on D to one that needs just so many, each such cross being as likely. */
export function crossScramble(length: number, random: Random): Move[] {
  const { crosses, distances } = tables();
  const fitting = crosses.filter((cross) => distances[cross] === length);
  return invertMoves(descend(fitting[randomBelow(random, fitting.length)]).moves);
}

/** How many crosses need 0, 1, 2… turns. */
export function crossCounts(): number[] {
  const { crosses, distances } = tables();
  const counts = Array.from({ length: LONGEST_CROSS + 1 }, () => 0);
  for (const cross of crosses) counts[distances[cross]]++;
  return counts;
}
