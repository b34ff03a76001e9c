import type { JobContext } from "../../app/jobs/job";
import type { Face } from "../../core/cube/face";
import type { Size, State } from "../../core/cube/state";
import { methodFor } from "../../core/methods";
import { drillState } from "../../core/teaching/drill";
import type { Scope } from "../../core/teaching/plan";

export function drill(input: { size: Size; scope: Scope; firstColour: Face }, { random }: JobContext): State {
  return drillState(methodFor(input.size), input.scope, input.firstColour, random);
}
