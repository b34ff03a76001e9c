import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { canProve } from "../../core/abilities";
import { lengthOf, type Move } from "../../core/cube/move";
import { type Size, sizeOf } from "../../core/cube/state";
import { withSolution } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import { type Finding, findingOf, joined } from "../../core/search/optimal/findings";
import type { Standing } from "../../core/search/optimal/scoreboard";
import type { Aim } from "../../core/search/optimal/searcher";
import type { Difference } from "../../core/search/pattern";
import type { KeptProofs } from "./kept-proofs";
import type { Searches } from "./searches";

export const SOLVER_METHODS = ["short", "optimal", "retrace"] as const;

/** What the player asked for. */
export interface Request {
  readonly method: (typeof SOLVER_METHODS)[number];
  readonly title: Text;
  /** The cube to solve, which for a pattern is not the one on show. */
  readonly task: Difference;
  /** Where in the game's history the solution begins. */
  readonly from: number;
}

/** A solution that lies ahead in a game, and the search for a better one while the player watches it. */
export class Solution {
  readonly size: Size;
  /** The moves that lie in the game. */
  readonly moves = signal<readonly Move[]>([]);
  /** It may be shorter than they are, if it was found while the player was following them. */
  readonly best = signal<Standing>({ moves: [], atLeast: 0 });
  readonly search = signal<{ readonly aim: Aim; readonly done: number } | undefined>(undefined);
  /** The last search was for the fewest moves, so its bound is worth showing. */
  readonly isClosingIn = signal(false);
  readonly found = computed(() => lengthOf(this.size, this.best.value.moves));
  readonly isProven = computed(() => this.best.value.atLeast >= this.found.value);
  readonly hasShorter = computed(() => this.found.value < lengthOf(this.size, this.moves.value));
  #stop?: AbortController;
  /** While the cursor stays here, the player is waiting for the search and not following the moves. */
  #waitingAt?: number;

  constructor(
    private readonly app: App,
    private readonly searches: Searches,
    private readonly proofs: KeptProofs,
    readonly desk: Desk,
    readonly request: Request,
  ) {
    this.size = sizeOf(request.task.state);
  }

  /** Starts from this solution, and from what earlier searches have proven of the cube. */
  begin(found: Standing): void {
    const known = this.request.method === "retrace" ? undefined : this.proofs.of(this.request.task.state);
    this.isClosingIn.value = known !== undefined;
    this.best.value = joined(this.size, found, known);
    this.#keep();
  }

  /** Lays the best solution out, and goes back to its start. */
  showBest(): void {
    const { desk, request } = this;
    const moves = [...this.best.peek().moves, ...request.task.rotations];
    batch(() => {
      desk.seekTo(request.from);
      desk.amend(withSolution(desk.game.peek(), moves, { method: request.method }));
      this.moves.value = moves;
    });
    this.#waitingAt = request.from;
  }

  /** Searches until it has a proof, `ms` have passed, or it is stopped. Says whether it ran to its end. */
  async improve(aim: Aim, ms?: number): Promise<boolean> {
    this.stop();
    const stop = new AbortController();
    this.#stop = stop;
    this.#waitingAt = this.desk.game.peek().cursor;
    this.isClosingIn.value = aim === "optimal";
    this.search.value = { aim, done: 0 };
    const last = await this.app.jobs.stoppable((cancelled) => {
      cancelled.addEventListener("abort", () => stop.abort());
      return this.searches.runInTurn(
        () => ({ state: this.request.task.state, aim, ms, known: this.#known() }),
        {
          signal: stop.signal,
          onProgress: ({ best, done }) => {
            if (best) this.#hear(best);
            if (this.#stop === stop) this.search.value = { aim, done };
          },
        },
      );
    });
    if (last) this.#hear(last);
    if (this.#stop === stop) this.search.value = undefined;
    return last !== undefined && !stop.signal.aborted;
  }

  stop(): void {
    this.#stop?.abort();
  }

  #known(): Finding | undefined {
    return canProve(this.size) ? findingOf(this.request.task.state, this.best.peek()) : undefined;
  }

  #keep(): void {
    const isWorthIt = this.isProven.peek() || this.isClosingIn.peek();
    if (isWorthIt && canProve(this.size)) void this.proofs.keep(this.request.task.state, this.best.peek());
  }

  #hear(standing: Standing): void {
    const isShorter = lengthOf(this.size, standing.moves) < this.found.peek();
    this.best.value = joined(this.size, this.best.peek(), standing);
    this.#keep();
    if (this.isProven.peek()) this.stop();
    if (isShorter) this.app.queue.enqueue(() => this.#showBestIfWaiting());
  }

  #showBestIfWaiting(): void {
    const { cursor } = this.desk.game.peek();
    const isOnShow = this.desk.timeline.peek()?.moves === this.moves.peek();
    const isWaiting =
      (cursor === this.#waitingAt || cursor === this.request.from) && !this.app.playback.isPlaying.peek();
    if (isOnShow && isWaiting && this.hasShorter.peek()) this.showBest();
  }
}
