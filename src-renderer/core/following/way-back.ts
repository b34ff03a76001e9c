import { regrips, withoutRotations } from "../cube/hold";
import { invertMoves, type Move, simplify } from "../cube/move";
import { applyMoves, sizeOf } from "../cube/state";
import { type Finding, heldState } from "./find-slip";
import type { Followed } from "./slips";

export interface WayBack {
  readonly moves: readonly Move[];
  /** The index of the solution's move that comes next. */
  readonly rejoinsAt: number;
}

/** From the cube as the player holds it, back to where it left the solution. */
export function wayBack({ start, moves }: Followed, finding: Finding): WayBack {
  const { slip, reached, regrip } = finding;
  const size = sizeOf(start);
  const rejoinsAt = slip?.at ?? reached;
  const astray = slip ? [...slip.instead, ...moves.slice(slip.at + 1, reached)] : [];
  const undoing = simplify(withoutRotations(size, invertMoves([...astray, ...regrip])));
  const undone = applyMoves(heldState(finding), undoing);
  const wanted = applyMoves(start, moves.slice(0, rejoinsAt));
  const rotations = regrips(size).find((each) => applyMoves(undone, each.rotations) === wanted)?.rotations;
  return { moves: [...undoing, ...(rotations ?? [])], rejoinsAt };
}
