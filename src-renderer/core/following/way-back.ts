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
  const { slips, reached, regrip } = finding;
  const size = sizeOf(start);
  const rejoinsAt = slips.at(0)?.at ?? reached;
  const astray = slips.flatMap(({ at, instead }, index) => [
    ...instead,
    ...moves.slice(at + 1, slips.at(index + 1)?.at ?? reached),
  ]);
  const undoing = simplify(withoutRotations(size, invertMoves([...astray, ...regrip])));
  const undone = applyMoves(heldState(finding), undoing);
  const wanted = applyMoves(start, moves.slice(0, rejoinsAt));
  const rotations = regrips(size).find((each) => applyMoves(undone, each.rotations) === wanted)?.rotations;
  return { moves: [...undoing, ...(rotations ?? [])], rejoinsAt };
}
