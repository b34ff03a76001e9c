import type { JobContext } from "../../app/jobs/job";
import type { Face } from "../../core/cube/face";
import type { State } from "../../core/cube/state";
import { methodFor } from "../../core/methods";
import { drillState } from "../../core/teaching/drill";
import type { MethodChoice } from "../../core/teaching/method";
import type { Scope } from "../../core/teaching/plan";

export function drill(
  input: { method: MethodChoice; scope: Scope; firstColour: Face },
  { random }: JobContext,
): State {
  return drillState(methodFor(input.method), input.scope, input.firstColour, random);
}
