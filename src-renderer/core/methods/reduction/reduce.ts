import { schemeOfPieces } from "../../cube/diagnosis/scheme";
import { FACES, type Face } from "../../cube/face";
import { relabel, unlettered } from "../../cube/letters";
import type { Move } from "../../cube/move";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import type { SolveOptions } from "../../teaching/method";
import type { Part, StepId } from "../../teaching/solution";
import { gridOf } from "./centres/grid";
import { nextCentrePart } from "./centres/next-part";
import { taughtVariantsOf } from "./centres/techniques";
import { nextEdgePart } from "./edges/next-part";
import { inScheme } from "./part";

export interface Reduction {
  readonly centres: readonly Part[];
  readonly edges: readonly Part[];
  /** With rotations. */
  readonly moves: readonly Move[];
  readonly stoppedIn?: StepId;
}

/**
 * Builds the centres and pairs the edges of any solvable 4×4 to 7×7, after which it turns like a 3×3. An even
 * cube may be left with either parity. Each part depends on the cube alone, so starting afresh after any of
 * them carries on the same way.
 */
export function reduce(
  start: State,
  firstColour: Face = "U",
  isFarEnough?: SolveOptions["isFarEnough"],
): Reduction {
  const size = sizeOf(start);
  // Fixed centres name the faces anew in each hold, which must not change the choices.
  const scheme = schemeOfPieces(start);
  let state = relabel(start, scheme);

  const grid = gridOf(size);
  const variants = taughtVariantsOf(grid);
  const nextParts = {
    centres: () => nextCentrePart(grid, variants, state, FACES[scheme.indexOf(firstColour)]),
    edges: () => nextEdgePart(size, state),
  };
  const parts: Record<keyof typeof nextParts, Part[]> = { centres: [], edges: [] };
  const moves: Move[] = [];
  for (const step of ["centres", "edges"] as const) {
    for (let part = nextParts[step](); part; part = nextParts[step]()) {
      if (isFarEnough?.(unlettered(state, scheme), parts.centres.length + parts.edges.length))
        return { ...parts, moves, stoppedIn: step };
      parts[step].push(inScheme(part, scheme));
      moves.push(...part.moves);
      state = applyMoves(state, part.moves);
    }
  }
  return { ...parts, moves };
}
