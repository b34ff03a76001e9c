import { batch, computed, signal } from "@preact/signals";
import type { Activity } from "../../app/activity";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { HOME } from "../../core/cube/hold";
import { solvedState } from "../../core/cube/state";
import { type Day, localDay } from "../../core/day";
import { newGame } from "../../core/game/game";
import { type Rung, rungWithId } from "../../core/puzzles/ladder";
import { nextUnsolved, withLevel, withRungSolved } from "../../core/puzzles/progress";
import { startOf } from "../../core/puzzles/puzzle";
import { type DayResult, mergedDays } from "../../core/puzzles/streak";
import PUZZLES, {
  NOTHING_SOLVED,
  type PuzzlesDocument,
  type PuzzleTask,
  type Task,
} from "../../shared/documents/puzzles";
import { toSaved } from "../../shared/formats/saved-game";
import { createWins } from "../play";
import { Attempt } from "./attempt";
import { puzzleJobs } from "./run-job";

/** In radians. */
const ENTRY_SWING = 0.7;

/** Which puzzle is on the stage, and what has been solved. Call its methods from queued tasks. */
export class Puzzles {
  readonly desk: Desk;
  readonly document: KeptDocument<PuzzlesDocument>;
  /** Nothing while the cube is a day's whole scramble. */
  readonly attempt = signal<Attempt | undefined>(undefined);
  readonly task = computed(() => this.document.content.value.task);
  readonly rung = computed(() =>
    this.task.value?.from === "ladder" ? rungWithId(this.task.value.id) : undefined,
  );
  readonly #wantsMap = signal(false);
  readonly showsMap = computed(() => this.#wantsMap.value || !this.task.value);
  /** Makes the activity that plays a puzzle. */
  playing?: (attempt: Attempt) => Activity;

  constructor(private readonly app: App) {
    this.desk = app.desks.puzzles;
    this.document = keepDocument(app, PUZZLES, NOTHING_SOLVED);
    const wins = app.features
      .get(createWins)
      .watcherOf(this.desk, ({ game, ms }) =>
        this.#recordDay({ scramble: { turns: game.moveCount, ms, helped: game.marks.assisted } }),
      );
    this.desk.watch({
      afterMoves: (change) => this.#isScramble && wins.afterMoves?.(change),
      beforeLeaving: wins.beforeLeaving,
    });
  }

  /** Takes up the stored task, with the moves that were made at it if the desk has them. */
  resume(): void {
    const task = this.task.peek();
    if (!task || !("puzzle" in task) || this.attempt.peek()) return;
    if (this.desk.game.peek().start !== startOf(task.puzzle)) this.desk.begin(newGame(startOf(task.puzzle)));
    this.#play(task);
  }

  async showMap(): Promise<void> {
    this.#wantsMap.value = true;
    this.app.playback.pause();
    this.desk.pauseClock();
    await this.app.places.open("puzzles");
  }

  /** One that is under way keeps its moves. */
  openRung({ kind, setup, par, id }: Rung): Promise<void> {
    if (this.rung.peek()?.id === id && !this.attempt.peek()?.isSolved.peek()) return this.#showStage();
    this.document.change({ rung: id });
    return this.#open({ from: "ladder", id, puzzle: { kind, setup, par } });
  }

  /** The first that is not solved after a number of the ladder, and beyond the ladder a new one. */
  openUnsolved(after = 0): Promise<void> {
    const rung = nextUnsolved(this.#stored, after);
    return rung ? this.openRung(rung) : this.openEndless();
  }

  /** Where the player left off. */
  goOn(): Promise<void> {
    const { task, rung } = this.#stored;
    if (task?.from !== "endless") return this.openUnsolved((rungWithId(rung)?.number ?? 1) - 1);
    return task.turns === undefined ? this.#showStage() : this.openEndless();
  }

  async openEndless(): Promise<void> {
    const { task } = this.#stored;
    if (task?.from === "endless" && task.turns === undefined)
      this.document.change(withLevel(this.#stored, task.puzzle, false));
    const puzzle = await puzzleJobs(this.app)("endless", this.#stored);
    if (puzzle) await this.#open({ from: "endless", puzzle });
  }

  /** The short puzzle comes first. */
  openDay(day: Day): Promise<void> {
    const { days, task } = this.#stored;
    const isLeftOpen = task?.from === "day's scramble" && task.day === day;
    const wantsScramble = !days[day]?.scramble && (isLeftOpen || days[day]?.puzzle !== undefined);
    return wantsScramble ? this.openDayScramble(day) : this.openDayPuzzle(day);
  }

  async openDayPuzzle(day: Day): Promise<void> {
    const { task } = this.#stored;
    if (task?.from === "day" && task.day === day) return this.#showStage();
    const puzzle = await puzzleJobs(this.app)("puzzleOf", day);
    if (puzzle) await this.#open({ from: "day", day, puzzle });
  }

  async openDayScramble(day: Day): Promise<void> {
    const { days, task, unfinished } = this.#stored;
    await this.desk.load();
    if (task?.from === "day's scramble" && task.day === day && !this.desk.solved.peek())
      return this.#showStage();
    const left = unfinished?.day === day ? unfinished.game : undefined;
    const scramble = left ? [] : await puzzleJobs(this.app)("scrambleOf", day);
    if (!scramble) return;
    await this.#showStage();
    batch(() => {
      if (left) this.document.change({ unfinished: undefined });
      this.#takeUp({ from: "day's scramble", day });
      // A scramble that is known sets no record.
      const won = days[day]?.scramble?.helped === false;
      this.desk.begin(newGame(solvedState(3), scramble, { won }), { animated: !left });
    });
    if (!left) return;
    await this.desk.replaceWith(async () => left);
    this.desk.save();
  }

  /** What follows the task in hand. After a day's scramble, it is the same again. */
  next(): Promise<void> {
    const task = this.task.peek();
    if (task?.from === "ladder") return this.openUnsolved(this.rung.peek()?.number);
    return task && "day" in task ? this.openDayScramble(task.day) : this.openEndless();
  }

  /** The puzzle in hand has been solved in so many turns. */
  record(turns: number): void {
    const [task, rung] = [this.task.peek(), this.rung.peek()];
    if (!task || !("puzzle" in task)) return;
    const { puzzle } = task;
    const helped = this.desk.game.peek().marks.assisted;
    this.app.celebrate();
    if (turns >= (task.turns ?? Number.POSITIVE_INFINITY)) return;
    const levelled = withLevel(this.#stored, puzzle, turns <= puzzle.par && !helped);
    this.document.change({
      ...(rung ? withRungSolved(levelled, rung, turns) : levelled),
      extras: levelled.extras + Number(task.from === "endless" && task.turns === undefined),
      task: { ...task, turns },
    });
    this.#recordDay({ puzzle: { turns, par: puzzle.par, helped } });
  }

  get #stored(): PuzzlesDocument {
    return this.document.content.peek();
  }

  get #isScramble(): boolean {
    return this.task.peek()?.from === "day's scramble";
  }

  #recordDay(result: Omit<DayResult, "zone">): void {
    const { days, task } = this.#stored;
    const { zone } = localDay(new Date());
    if (task && "day" in task)
      this.document.change({ days: mergedDays(days, { [task.day]: { zone, ...result } }) });
  }

  async #showStage(): Promise<void> {
    this.#wantsMap.value = false;
    await this.app.places.open("puzzles");
    this.resume();
  }

  async #open(task: PuzzleTask): Promise<void> {
    await this.#showStage();
    batch(() => {
      this.#takeUp(task);
      this.desk.begin(newGame(startOf(task.puzzle)));
      this.#play(task);
    });
  }

  /** A whole scramble that is left half-way is put aside. */
  #takeUp(task: Task): void {
    const [before, game] = [this.task.peek(), this.desk.game.peek()];
    if (before?.from === "day's scramble" && game.moveCount > 0 && !game.marks.won)
      this.document.change({
        unfinished: { day: before.day, game: toSaved(game, this.desk.clock.elapsedMs) },
      });
    this.document.change({ task });
    this.attempt.value = undefined;
    this.app.sheet.value = undefined;
    // A new cube swings in, so that it is not taken for the last one changed.
    this.app.camera.move((orbit) => {
      orbit.turnBy(ENTRY_SWING, 0);
      orbit.swingTo(HOME);
    });
  }

  #play({ puzzle }: PuzzleTask): void {
    const attempt = new Attempt(this.app, puzzle);
    this.attempt.value = attempt;
    this.desk.start(this.playing?.(attempt));
  }
}

const create = (app: App): Puzzles => new Puzzles(app);

export function puzzlesOf(app: App): Puzzles {
  return app.features.get(create);
}
