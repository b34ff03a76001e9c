import { computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { type Move, sameLayers, sameMove } from "../../core/cube/move";
import { withFuture, withMarks } from "../../core/game/game";
import { entriesOf, movesOf } from "../../core/game/history";
import type { Hint } from "../../core/puzzles/hint";
import { allows, asHeld, foulIn, isSolvedBy, type Line, lineOf } from "../../core/puzzles/line";
import { type Puzzle, type Rules, rulesOf } from "../../core/puzzles/puzzle";
import { puzzleJobs } from "./run-job";

/** A hint tells a little more each time that it is asked for. */
export interface ShownHint extends Hint {
  readonly tells: "left" | "astray" | "next";
  /** The turns that it is about. */
  readonly after: readonly Move[];
}

const startsWith = (turns: readonly Move[], first: readonly Move[]): boolean =>
  first.length <= turns.length && first.every((turn, index) => sameMove(turn, turns[index]));

/** No line that is still at par takes this many moves to enter. */
const LONGEST_SOUND_START = 200;

/** The puzzle on the stage. All but the hint follows from the desk's game, so undo needs no care. */
export class Attempt {
  readonly rules: Rules;
  readonly desk: Desk;
  readonly #hint = signal<ShownHint | undefined>(undefined);
  readonly #made = computed(() => entriesOf(this.desk.game.value.history, 0, this.desk.game.value.cursor));

  readonly line = computed(() => this.#lineAt(this.desk.game.value.cursor));
  readonly isSolved = computed(() => isSolvedBy(this.puzzle, this.line.value.turns));
  /** Some of its turns are those of the solution that was shown. */
  readonly isWatched = computed(() => this.#made.value.some(({ by }) => by === "solver"));
  /** The first quarter of a half turn, where only those are allowed. */
  readonly halfMade = computed(() => this.line.value.turns.findLast((turn) => !allows(this.rules, turn)));
  readonly hint = computed(() => {
    const [hint, { turns }] = [this.#hint.value, this.line.value];
    return hint?.after.length === turns.length && startsWith(turns, hint.after) ? hint : undefined;
  });

  constructor(
    private readonly app: App,
    readonly puzzle: Puzzle,
  ) {
    this.rules = rulesOf(puzzle.kind);
    this.desk = app.desks.puzzles;
  }

  /** A turn of the line, for the cube as the game now holds it. */
  asHeld(turn: Move): Move {
    return asHeld(this.rules.size, this.line.value.hold, turn);
  }

  breaksRules(moves: readonly Move[]): boolean {
    const made = this.#made.peek().map(({ move }) => move);
    return foulIn(this.rules, lineOf(this.rules.size, [...made, ...moves]).turns) !== undefined;
  }

  async giveHint(): Promise<void> {
    const shown = this.hint.peek();
    if (shown) {
      this.#hint.value = {
        ...shown,
        tells: shown.tells === "left" && shown.astray !== undefined ? "astray" : "next",
      };
      return;
    }
    const { turns } = this.line.peek();
    const hint = await puzzleJobs(this.app)("hint", { puzzle: this.puzzle, turns });
    if (!hint) return;
    this.desk.amend(withMarks(this.desk.game.peek(), { assisted: true }));
    this.#hint.value = { ...hint, tells: "left", after: turns };
  }

  /** A half turn that was hinted at keeps its arrow until both quarters are made. */
  followHint(): void {
    const [hint, { turns }] = [this.#hint.peek(), this.line.peek()];
    const last = turns.at(-1);
    if (!hint || this.hint.peek()) return;
    const isHalfWay =
      hint.tells === "next" &&
      hint.next.turns === 2 &&
      last &&
      last.turns !== 2 &&
      sameLayers(last, hint.next) &&
      turns.length === hint.after.length + 1 &&
      startsWith(turns, hint.after);
    this.#hint.value = isHalfWay ? { ...hint, next: last, after: turns } : undefined;
  }

  dropHint(): void {
    this.#hint.value = undefined;
  }

  /** Undoes the turn at an index of the line, and all after it. */
  takeBack(index: number): void {
    const sound = this.line.peek().turns.slice(0, index);
    let cursor = Math.min(this.desk.game.peek().cursor, LONGEST_SOUND_START);
    while (!startsWith(sound, this.#lineAt(cursor).turns)) cursor--;
    this.desk.seekTo(cursor);
  }

  retry(): void {
    this.app.playback.pause();
    this.desk.seekTo(0);
    this.desk.amend(withFuture(this.desk.game.peek(), []));
  }

  #lineAt(cursor: number): Line {
    return lineOf(this.rules.size, movesOf(this.desk.game.peek().history, 0, cursor));
  }
}
