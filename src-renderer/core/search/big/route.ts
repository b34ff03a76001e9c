import type { Move } from "../../cube/move";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { enlarged, seenThrough } from "./lens";
import type { Step } from "./plans";
import type { Start } from "./search/search";
import type { View } from "./views";

/** Moves from the scrambled cube, with rotations among them, and the cube that they leave. */
export class Route {
  private reached?: State;

  constructor(
    private readonly start: State,
    private readonly lastMoves: readonly Move[] = [],
    readonly length = 0,
    private readonly earlier: readonly Move[] = [],
  ) {}

  /** Most routes are never taken up, so it is worked out only when asked for. */
  get state(): State {
    this.reached ??= applyMoves(this.start, this.lastMoves);
    return this.reached;
  }

  get moves(): Move[] {
    return [...this.earlier, ...this.lastMoves];
  }
}

interface StartOfStep extends Start {
  readonly route: Route;
  readonly view: View;
}

function* startsOf(routes: readonly Route[], { lens, views }: Step): Generator<StartOfStep> {
  for (const route of routes) {
    for (const view of views(route.state))
      yield { route, view, state: seenThrough(lens, view.state), length: route.length };
  }
}

/** Carries routes through one step. Both they and the outcome come shortest first; it may be empty. */
export function advance(routes: readonly Route[], step: Step, width: number, isLate: () => boolean): Route[] {
  const size = sizeOf(routes[0].state);
  const arrivals = step.search(startsOf(routes, step), width, isLate);
  return arrivals.map(({ from: { route, view }, moves }) => {
    const turns = moves.map((move) => enlarged(step.lens, size, move));
    return new Route(view.state, turns, route.length + turns.length, [...route.moves, ...view.rotations]);
  });
}
