import { batch, computed, signal } from "@preact/signals";
import { h } from "preact";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import { demonstration } from "../../app/game/demonstration";
import type { Desk } from "../../app/game/desk";
import { canProve } from "../../core/abilities";
import { STANDARD_PALETTE } from "../../core/cube/colour";
import { normalise } from "../../core/cube/diagnosis/normalise";
import { isRotation, lengthOf, type Move } from "../../core/cube/move";
import { applyMoves, isSolved, type State, sizeOf } from "../../core/cube/state";
import { retrace, seek, solutionAhead } from "../../core/game/game";
import type { Text } from "../../core/language/text";
import type { Standing } from "../../core/search/optimal/scoreboard";
import { type Difference, differenceOf } from "../../core/search/pattern";
import type { CommandId } from "../../shared/commands";
import type { Search, SearchProgress } from "../../shared/contracts/solver";
import { commandNames } from "../../shared/i18n/commands";
import { searchText } from "../../shared/i18n/search";
import { solverText } from "../../shared/i18n/solver";
import { KeptProofs } from "./kept-proofs";
import { LargeTable } from "./large-table";
import { Searches } from "./searches";
import { type Request, SOLVER_METHODS, Solution } from "./solution";
import { SolutionPanel, WaitingPanel } from "./solution-panel";

/** On a 3×3, too brief to notice and worth about a move. A big cube takes its own time. */
const FIRST_SEARCH_MS = 100;
const SHORTER_SEARCH_MS = 30_000;
const NEED_THE_SOLUTION: readonly CommandId[] = ["playback.start", "playback.end", "edit.copySolution"];

export interface FindOptions {
  readonly signal?: AbortSignal;
  /** Hears of the first solution, and of each shorter one. */
  onBest?(moves: readonly Move[]): void;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

function shortSearchOf(state: State): Search {
  return { state, aim: "short", ms: sizeOf(state) === 3 ? FIRST_SEARCH_MS : undefined };
}

function solving(position: State): Difference {
  return { state: normalise(position, STANDARD_PALETTE).state, rotations: [] };
}

/** Solutions with no lesson to them: short ones, the shortest, and the moves retraced. */
export class Solver {
  readonly table: LargeTable;
  readonly shown = computed(() => {
    const activity = this.app.desk.value.activity.value;
    return activity && this.#solutions.get(activity);
  });
  readonly #searches: Searches;
  readonly #proofs: KeptProofs;
  readonly #solutions = new WeakMap<Activity, Solution>();

  constructor(private readonly app: App) {
    this.table = new LargeTable(app);
    this.#searches = new Searches(app);
    this.#proofs = new KeptProofs(app);
  }

  /** A short solution of a normalised cube, for a feature that shows it in its own way. */
  async findShort(
    state: State,
    { signal, onBest, onProgress }: FindOptions = {},
  ): Promise<readonly Move[] | undefined> {
    const size = sizeOf(state);
    let shortest: readonly Move[] | undefined;
    const hear = (standing: Standing | undefined): void => {
      if (signal?.aborted || !standing) return;
      if (shortest && lengthOf(size, standing.moves) >= lengthOf(size, shortest)) return;
      shortest = standing.moves;
      onBest?.(shortest);
    };
    const hearProgress = ({ best, done }: SearchProgress): void => {
      hear(best);
      if (!signal?.aborted) onProgress?.(done);
    };
    hear(await this.#searches.run(shortSearchOf(state), { signal, onProgress: hearProgress }));
    return shortest;
  }

  async solveShort(desk: Desk, paused = false): Promise<void> {
    this.app.playback.pause();
    const task = solving(desk.game.peek().position);
    if (desk.size.peek() > 3) return this.#solveMeanwhile(desk, task, paused);
    const found = await this.app.jobs.stoppable(async (stopped) => {
      const best = await this.#searches.run(shortSearchOf(task.state), { signal: stopped });
      return stopped.aborted ? undefined : best;
    });
    if (found) this.#showShort(desk, task, found, !paused);
  }

  /** A big cube takes seconds, so its search holds up only the commands that need the solution. */
  #solveMeanwhile(desk: Desk, task: Difference, paused: boolean): void {
    const { commands, jobs } = this.app;
    const progress = signal<SearchProgress | undefined>(undefined);
    const left = new AbortController();
    const afterSearch = (id: CommandId) => [id, () => search.then(() => commands.perform(id))];
    desk.start({
      Panel: () => h(WaitingPanel, { progress }),
      commands: Object.fromEntries(NEED_THE_SOLUTION.map(afterSearch)),
      afterMoves: () => desk.stop(),
      leave: () => left.abort(),
    });
    const search = jobs.stoppable(async (stopped) => {
      const found = await this.#searches.run(shortSearchOf(task.state), {
        signal: AbortSignal.any([stopped, left.signal]),
        onProgress: (latest) => {
          progress.value = latest;
        },
      });
      if (left.signal.aborted) return;
      if (found) this.#showShort(desk, task, found, !paused && !stopped.aborted);
      else desk.stop();
    });
  }

  #showShort(desk: Desk, task: Difference, found: Standing, plays: boolean): void {
    this.#layOut(desk, { method: "short", title: commandNames["solve.short"], task }, found);
    if (desk === this.app.desk.peek()) this.app.playback.isPlaying.value = plays;
  }

  /** Shows a good solution at once, and leaves the search for the shortest running. */
  async solveOptimally(desk: Desk, title: Text, pattern?: State): Promise<void> {
    const { position } = desk.game.peek();
    const task = pattern ? differenceOf(position, pattern) : solving(position);
    if (!task) return this.app.notices.refuse(searchText.patternColours);
    if (isSolved(task.state)) return this.app.notices.inform(solverText.alreadyThere);
    this.app.playback.pause();
    const first = await this.#searches.run({ state: task.state, aim: "optimal", ms: 0 });
    await this.#proofs.ready;
    if (first) this.closeIn(this.#layOut(desk, { method: "optimal", title, task }, first));
  }

  retrace(desk: Desk): void {
    const game = desk.game.peek();
    const moves = retrace(game);
    if (moves.length === 0) {
      this.app.notices.inform(solverText.nothingToRetrace);
      return;
    }
    const request = {
      method: "retrace",
      title: commandNames["solve.retrace"],
      task: solving(game.position),
    } as const;
    this.#layOut(desk, request, { moves, atLeast: 0 });
    this.app.playback.isPlaying.value = true;
  }

  async lookForShorter(solution: Solution): Promise<void> {
    this.app.playback.pause();
    const before = solution.found.peek();
    const ranToEnd = await solution.improve("short", SHORTER_SEARCH_MS);
    if (ranToEnd && solution.found.peek() === before) this.app.notices.inform(solverText.noShorter);
  }

  closeIn(solution: Solution): void {
    if (solution.isProven.peek()) return;
    this.app.playback.pause();
    void this.table.refresh();
    void solution.improve("optimal");
  }

  /** The making has the processor to itself, and the search on show then goes on with the table. */
  async makeTable(): Promise<void> {
    const solution = this.shown.peek();
    const wasSearching = solution?.search.peek()?.aim === "optimal";
    solution?.stop();
    const isReady = await this.table.make();
    if (isReady && wasSearching && solution === this.shown.peek()) this.closeIn(solution);
  }

  /** Takes up a solution that a saved game has ahead of it. */
  async resume(desk: Desk): Promise<void> {
    await this.#proofs.ready;
    const game = desk.game.peek();
    const { help } = game.marks;
    const moves = solutionAhead(game);
    const method = SOLVER_METHODS.find((each) => each === help?.method);
    if (!moves || !help || !method || game.cursor < help.from || desk.activity.peek()) return;
    const start = seek(game, help.from).position;
    const end = applyMoves(start, moves);
    const isPattern = method === "optimal" && canProve(game.size) && !isSolved(end);
    const task = (isPattern && differenceOf(start, end)) || solving(start);
    const title = isPattern ? solverText.toPattern : commandNames[`solve.${method}`];
    const solution = new Solution(this.app, this.#searches, this.#proofs, desk, {
      method,
      title,
      task,
      from: help.from,
    });
    solution.begin({ moves: moves.filter((move) => !isRotation(game.size, move)), atLeast: 0 });
    solution.moves.value = moves;
    this.#present(solution);
  }

  #layOut(desk: Desk, request: Omit<Request, "from">, best: Standing): Solution {
    const solution = new Solution(this.app, this.#searches, this.#proofs, desk, {
      ...request,
      from: desk.game.peek().cursor,
    });
    batch(() => {
      solution.begin(best);
      solution.showBest();
      this.#present(solution);
    });
    if (desk === this.app.desk.peek()) this.app.camera.faceHome();
    return solution;
  }

  #present(solution: Solution): void {
    const { desk, request } = solution;
    const watching = () => demonstration(desk, { from: request.from, moves: solution.moves.value });
    const searchOn = {
      run: () => this.closeIn(solution),
      enabled: () => !solution.isProven.value && solution.search.value?.aim !== "optimal",
    };
    const activity: Activity = {
      timeline: () => watching().timeline(),
      afterMoves: (change) => watching().afterMoves(change),
      leave: () => solution.stop(),
      commands: request.method !== "retrace" && canProve(solution.size) ? { "solve.optimal": searchOn } : {},
      Panel: () => h(SolutionPanel, { solution, table: this.table }),
    };
    this.#solutions.set(activity, solution);
    desk.start(activity);
  }
}
