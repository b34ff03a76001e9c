import type { Move } from "../../cube/move";
import { layersFrom } from "./coordinates";
import { Lookout } from "./lookout";
import { PhaseOne } from "./phase-one";
import { PhaseTwo, roughBound } from "./phase-two";
import type { Tables } from "./tables";
import { TURN_COUNT } from "./turns";
import { movesFrom, type View } from "./views";

export interface Watcher {
  /** Each solution is shorter than the one before. */
  readonly found: (moves: readonly Move[]) => void;
  /** Asked after each solution, and several times a millisecond. */
  readonly shouldStop: () => boolean;
}

/**
 * Tries ever longer first phases, and finishes each in as few turns as would beat the best solution
 * so far. Every solution splits into two such phases, so in the end it finds a shortest one.
 */
class Search {
  private readonly lookout: Lookout;
  private readonly phaseOne: PhaseOne;
  private readonly phaseTwo: PhaseTwo;
  private view: View;
  private firstLength = 0;

  constructor(
    private readonly tables: Tables,
    private readonly views: readonly View[],
    private limit: number,
    private readonly watcher: Watcher,
  ) {
    this.lookout = new Lookout(watcher.shouldStop);
    this.phaseOne = new PhaseOne(tables, this.lookout, this.finish.bind(this));
    this.phaseTwo = new PhaseTwo(tables, this.lookout);
    this.view = views[0];
  }

  run(): boolean {
    for (; this.firstLength <= this.limit; this.firstLength++) {
      for (const view of this.views) {
        this.view = view;
        this.phaseOne.list(view, this.firstLength);
        if (this.lookout.stopped) return false;
        // Any one view, searched to the end, rules out a shorter solution.
        if (this.firstLength >= this.limit) return true;
      }
    }
    return true;
  }

  private finish(corners: number, sliceOrder: number, lastTurn: number): void {
    const { tables, firstLength } = this;
    const left = this.limit - firstLength;
    if (roughBound(tables, corners, sliceOrder) > left || this.lookout.stopped) return;

    // Few ways get this far, so only now are the outer edges taken along.
    const { path } = this.phaseOne;
    let { topEdges, bottomEdges } = this.view;
    for (let index = firstLength - 1; index >= 0; index--) {
      topEdges = tables.placementAfter[topEdges * TURN_COUNT + path[index]];
      bottomEdges = tables.placementAfter[bottomEdges * TURN_COUNT + path[index]];
    }
    const ending = this.phaseTwo.solve(
      corners,
      layersFrom(topEdges, bottomEdges),
      sliceOrder,
      lastTurn,
      left,
    );
    if (ending) this.report([...path.slice(0, firstLength).reverse(), ...ending]);
  }

  private report(turns: readonly number[]): void {
    this.limit = turns.length - 1;
    this.watcher.found(movesFrom(this.view, turns));
    this.lookout.ask();
  }
}

/** Reports solutions of at most `limit` moves. Returns true if none is shorter than those, false if stopped. */
export function search(tables: Tables, views: readonly View[], limit: number, watcher: Watcher): boolean {
  return new Search(tables, views, limit, watcher).run();
}

/** A shortest solution, if `limit` moves are enough. */
export function searchWithin(
  tables: Tables,
  views: readonly View[],
  limit: number,
): readonly Move[] | undefined {
  // The view with the longest first phase has the fewest ways to try, and mostly none at all.
  const farthest = views.reduce((best, view) => (view.distance > best.distance ? view : best));
  let shortest: readonly Move[] | undefined;
  search(tables, [farthest], limit, {
    found: (moves) => {
      shortest = moves;
    },
    shouldStop: () => false,
  });
  return shortest;
}
