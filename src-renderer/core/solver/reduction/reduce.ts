import { relabel, schemeOfPieces } from "../../cube/diagnosis/scheme";
import { FACES, type Face } from "../../cube/face";
import type { Move } from "../../cube/move";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { movesOf, type Part } from "../../teaching/solution";
import { Grid } from "./centres/grid";
import { nextCentrePart } from "./centres/next-part";
import { variantsOf } from "./centres/techniques";
import { nextEdgePart } from "./edges/next-part";
import { edgeSetups } from "./edges/setups";

export interface Reduction {
  readonly centres: readonly Part[];
  readonly edges: readonly Part[];
  /** With rotations. */
  readonly moves: readonly Move[];
}

/**
 * Builds the centres and pairs the edges of any solvable 4×4 to 7×7, after which it turns like a 3×3. An even
 * cube may be left with either parity. Each part depends on the cube alone, so starting afresh after any of
 * them carries on the same way.
 */
export function reduce(start: State, firstColour: Face = "U"): Reduction {
  const size = sizeOf(start);
  // Fixed centres name the faces anew in each hold, which must not change the choices.
  const scheme = schemeOfPieces(start);
  let state = relabel(start, scheme);

  const workThrough = (next: () => Part | undefined): Part[] => {
    const parts: Part[] = [];
    for (let part = next(); part; part = next()) {
      parts.push({ ...part, colours: part.colours.map((face) => scheme[FACES.indexOf(face)] as Face) });
      state = applyMoves(state, part.moves);
    }
    return parts;
  };

  const grid = new Grid(size);
  const variants = variantsOf(grid);
  const centres = workThrough(() =>
    nextCentrePart(grid, variants, state, FACES[scheme.indexOf(firstColour)]),
  );
  const setups = edgeSetups();
  const edges = workThrough(() => nextEdgePart(size, setups, state));
  return { centres, edges, moves: movesOf([...centres, ...edges]) };
}
