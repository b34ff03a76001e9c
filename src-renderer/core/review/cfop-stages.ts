import { FACES, type Face } from "../cube/face";
import type { Move } from "../cube/move";
import { applyMove, type State } from "../cube/state";
import { CFOP_STEPS, type CfopProgress, cfopProgress } from "./cfop-progress";
import { furthest, type Stages } from "./stages";

/** Four pairs cannot be put in with fewer moves; a computer's solution finishes everything at once. */
const SHORTEST_F2L = 6;
const F2L_DONE = 5;

/** The cube after each move, and halfway through each half turn, in which one step may end and the next begin. */
function momentsOf(
  positions: readonly State[],
  moves: readonly Move[],
  from: number,
): { end: number; state: State }[] {
  return positions.flatMap((state, end) => {
    if (end < from) return [];
    const move = moves[end - 1];
    const quarters = end > from && move.turns === 2 ? ([1, 3] as const) : [];
    const halfway = quarters.map((turns) => applyMove(positions[end - 1], { ...move, turns }));
    return [state, ...halfway].map((state) => ({ end, state }));
  });
}

function stagesFor(moments: ReturnType<typeof momentsOf>, firstColour: Face): Stages {
  const progress = moments.map(({ end, state }) => ({ end, ...cfopProgress(state, firstColour) }));
  const reached = progress.reduce((most, { done }) => Math.max(most, done), 0);
  const ends: number[] = [];
  // Backwards, so that a pair which was solved by chance and then broken up again ends no step.
  let later: (CfopProgress & { end: number }) | undefined;
  for (let step = reached; step > 0; step--) {
    const kept = later?.pairs;
    later = progress.find(
      ({ done, pairs }) =>
        done >= step &&
        (!kept || pairs.filter((pair) => kept.includes(pair)).length >= Math.min(4, step - 1)),
    );
    ends.unshift(later?.end ?? 0);
  }
  return { firstColour, steps: CFOP_STEPS, ends };
}

function looksLikeCfop(ends: readonly number[], from: number): boolean {
  const [cross, , , thirdPair, lastPair, , solved] = ends;
  // A drill or a last-layer scramble begins with the pairs in place.
  if (lastPair === from) return true;
  // Roux passes through a cross on its first block, and then finishes pairs and last layer at one stroke.
  if (thirdPair === lastPair && solved - lastPair <= 1) return false;
  const firstLayers = ends.slice(0, F2L_DONE);
  return new Set(firstLayers).size >= 3 && firstLayers[firstLayers.length - 1] - cross >= SHORTEST_F2L;
}

/** The solve from move `from` on as CFOP; nothing if it plainly went another way. */
export function cfopStages(
  positions: readonly State[],
  moves: readonly Move[],
  from: number,
): Stages | undefined {
  const moments = momentsOf(positions, moves, from);
  const candidates = FACES.map((colour) => stagesFor(moments, colour)).filter(({ ends }) =>
    looksLikeCfop(ends, from),
  );
  return candidates.length > 0 ? furthest(candidates) : undefined;
}
