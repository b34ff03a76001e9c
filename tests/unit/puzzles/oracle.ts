// Distances by breadth-first search from both ends, over whole strings. It shares nothing with the puzzles' own
// search: the turns and the goals are written out here, and on even cubes another corner stands still.
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, solvedState, sourcesOf } from "../../../src-renderer/core/cube/state";

const each = (blocks, amounts = ["", "2", "'"]) =>
  blocks.split(" ").flatMap((block) => amounts.map((amount) => block + amount));
const FACE_TURNS = each("U R F D L B");
const BIG_BLOCKS = "D Dw 3Dw L Lw 3Lw B Bw 3Bw";

const FACE = "UUUUUUUUU".padEnd(54, ".");
const CROSS = ".U.UUU.U." + ".R..R...." + ".F..F...." + "....D...." + ".L..L...." + ".B..B....";
const PAIR = ".U.UUUUU." + ".R..R...." + "FF.FF...." + "....D...." + ".LL.LL..." + ".B..B....";

export const RULES = {
  cube: { size: 3, turns: FACE_TURNS },
  memory: { size: 3, turns: FACE_TURNS },
  pattern: { size: 3, turns: FACE_TURNS },
  face: { size: 3, turns: FACE_TURNS, wanted: FACE },
  cross: { size: 3, turns: FACE_TURNS, wanted: CROSS },
  pair: { size: 3, turns: FACE_TURNS, wanted: PAIR },
  twoFaces: { size: 3, turns: each("U R") },
  halfTurns: { size: 3, turns: each("U R F D L B", ["2"]) },
  pocket: { size: 2, turns: each("D L B") },
  pocketMemory: { size: 2, turns: each("D L B") },
  pocketFace: { size: 2, turns: each("D L B"), wanted: "UUUU".padEnd(24, ".") },
  big: { size: 4, turns: each(BIG_BLOCKS) },
  bigHalfTurns: { size: 4, turns: each(BIG_BLOCKS, ["2"]) },
};

const GRIPS = ["", "x", "x2", "x'", "z", "z'"].flatMap((top) =>
  ["", "y", "y2", "y'"].map((front) => `${top} ${front}`.trim()),
);

/** Everything within a growing number of turns of some positions. */
function ball(centre, permutations) {
  const shells = [centre];
  const seen = new Map(centre.map((state) => [state, 0]));
  const letters = Array(centre[0].length);
  const shell = (depth) => {
    while (shells.length <= depth) {
      const next = [];
      for (const state of shells.at(-1)) {
        for (const sources of permutations) {
          for (let at = 0; at < sources.length; at++) letters[at] = state.charCodeAt(sources[at]);
          const turned = String.fromCharCode(...letters);
          if (seen.has(turned)) continue;
          seen.set(turned, shells.length);
          next.push(turned);
        }
      }
      shells.push(next);
    }
    return shells[depth];
  };
  return { shell, seen };
}

const goalBalls = new Map();

/** The fewest turns that solve a puzzle after `moves`, or nothing if `limit` are too few. */
export function distance({ kind, setup }, limit, moves = []) {
  const { size, turns, wanted = solvedState(size) } = RULES[kind];
  const permutations = turns.map((turn) => sourcesOf(size, algorithm(turn, size)[0]));
  const made = applyMoves(wanted, algorithm(setup, size));
  const [start, goal] =
    kind === "pattern" ? [applyMoves(wanted, moves), made] : [applyMoves(made, moves), wanted];
  const goals = GRIPS.map((grip) => applyMoves(goal, algorithm(grip, size))).filter((held) =>
    Array.from(held).every(
      (letter, at) => letter === start[at] || permutations.some((sources) => sources[at] !== at),
    ),
  );
  const key = `${turns} ${goals}`;
  if (!goalBalls.has(key)) goalBalls.set(key, ball(goals, permutations));
  const [near, far] = [ball([start], permutations), goalBalls.get(key)];
  for (let length = 0; length <= limit; length++) {
    const rest = Math.ceil(length / 2);
    far.shell(rest);
    if (near.shell(length - rest).some((state) => far.seen.get(state) <= rest)) return length;
  }
  return undefined;
}
