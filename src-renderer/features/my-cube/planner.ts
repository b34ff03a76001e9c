import { effect, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { RunJob } from "../../app/jobs/jobs";
import type { Colour } from "../../core/cube/colour";
import { normalise } from "../../core/cube/diagnosis/normalise";
import { withoutRotations } from "../../core/cube/hold";
import { lengthOf, type Move, simplify } from "../../core/cube/move";
import { formatMoves } from "../../core/cube/notation";
import { type State, sizeOf } from "../../core/cube/state";
import { type Finding, heldState } from "../../core/following/find-slip";
import { wayBack } from "../../core/following/way-back";
import type { RealColours } from "../../shared/colours/real-colours";
import { chosenMethod } from "../tutor";
import type { Follower, NewGuide } from "./follower";
import type { Lesson } from "./jobs";

export interface RealCube extends RealColours {
  readonly state: State;
}

function guideFor({ state, palette, colours }: RealCube, method: string, moves: readonly Move[]): NewGuide {
  return { method, start: state, moves, begun: moves.length === 0, detour: 0, palette, colours };
}

/** Finds the moves that a follower follows: at the start, after a restart and after a slip. */
export class Planner {
  /** From 0 to 1, while a shorter solution is looked for. That ends when the player starts on the one in hand. */
  readonly progress = signal<number | undefined>(undefined);
  readonly #runJob: RunJob<typeof import("./jobs")>;
  #search?: AbortController;

  constructor(
    private readonly app: App,
    private readonly follower: Follower,
  ) {
    this.#runJob = app.jobs.of("my-cube");
    effect(() => {
      if (follower.isBegun.value) this.#search?.abort();
    });
  }

  /** Says whether a solution was found; the player may have stopped the search. */
  async solve(cube: RealCube, method: string): Promise<boolean> {
    this.#search?.abort();
    if (method === "short")
      return this.app.jobs.stoppable((stopped) => {
        stopped.addEventListener("abort", () => this.#search?.abort());
        return this.#searchShort(cube);
      });
    const chosen = this.app.settings.firstColour.peek();
    const lesson = await this.#lessonFor(cube, method, chosen === "automatic" ? undefined : chosen);
    if (lesson) this.#teach(cube, method, lesson);
    return lesson !== undefined;
  }

  /** Works a stored guide's lesson out again. If it comes out differently, the moves go on unexplained. */
  async recall(): Promise<void> {
    const { guide, moves, size } = this.follower;
    const stored = guide.peek();
    if (!stored?.lesson || this.follower.lesson.peek()) return;
    const { start, firstColour } = stored.lesson;
    const lesson = await this.#lessonFor(
      { state: start, palette: stored.palette },
      stored.method,
      firstColour,
    );
    const taught = formatMoves(size.peek(), moves.peek().slice(stored.detour));
    if (lesson && ` ${formatMoves(size.peek(), lesson.moves)}`.endsWith(` ${taught}`))
      this.follower.lesson.value = lesson;
  }

  /** Goes on from the cube that a slip has left: back along the same way, or by a new one if that is shorter. */
  async recover(finding: Finding): Promise<void> {
    const { follower } = this;
    const guide = follower.guide.peek();
    if (!guide) return;
    if (finding.slips.length === 0 && finding.regrip.length === 0) return follower.goTo(finding.reached);
    const size = follower.size.peek();
    const cube = { state: heldState(finding), palette: guide.palette, colours: guide.colours };
    const back = wayBack(follower.followed.peek(), finding);
    const moves = [...back.moves, ...follower.moves.peek().slice(back.rejoinsAt)];
    this.#search?.abort();
    if (guide.method === "short") {
      const known = simplify(withoutRotations(size, moves));
      follower.take(guideFor(cube, "short", known));
      if (known.length > 0) void this.#searchShort(cube, lengthOf(size, known));
      return;
    }
    const fresh = await this.#lessonFor(cube, guide.method, guide.lesson?.firstColour);
    if (fresh && fresh.moves.length <= moves.length) return this.#teach(cube, guide.method, fresh);
    const detour = back.moves.length + Math.max(0, guide.detour - back.rejoinsAt);
    follower.take(
      { ...guideFor(cube, guide.method, moves), detour, lesson: guide.lesson },
      follower.lesson.peek(),
    );
  }

  #lessonFor(
    { state, palette }: RealCube,
    method: string,
    firstColour?: Colour,
  ): Promise<Lesson | undefined> {
    const { choice } = chosenMethod(this.app, sizeOf(state), method);
    return this.#runJob("lesson", { state, palette, firstColour, method: choice });
  }

  #teach(cube: RealCube, method: string, lesson: Lesson): void {
    const source = { start: cube.state, firstColour: lesson.palette[lesson.firstColour] };
    this.follower.take({ ...guideFor(cube, method, lesson.moves), lesson: source }, lesson);
  }

  /** Settles with the first solution, and goes on handing the follower shorter ones. */
  async #searchShort(cube: RealCube, lengthToBeat = Number.POSITIVE_INFINITY): Promise<boolean> {
    const search = new AbortController();
    this.#search = search;
    const solver = this.app.features.get((await import("../solver")).createSolver);
    const { state } = normalise(cube.state, cube.palette);
    this.progress.value = 0;
    return new Promise((resolve) => {
      const onBest = (moves: readonly Move[]): void => {
        if (lengthOf(sizeOf(state), moves) < lengthToBeat) this.follower.take(guideFor(cube, "short", moves));
        resolve(true);
      };
      const onProgress = (share: number): void => {
        this.progress.value = share;
      };
      void solver.findShort(state, { signal: search.signal, onBest, onProgress }).then(() => {
        if (this.#search === search) this.progress.value = undefined;
        resolve(false);
      });
    });
  }
}
