import type { App } from "../../app/app";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";

/** Turns of faces from one upright state to another: the fewest if they are few, and else about twenty. A disguised way does not give a puzzle away. */
export function findWay(
  app: App,
  from: State,
  to: State,
  isDisguised = false,
): Promise<readonly Move[] | undefined> {
  return app.jobs.of<typeof import("./jobs")>("devices")(
    "way",
    { from, to, isDisguised },
    { inBackground: true },
  );
}
