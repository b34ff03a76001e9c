import { batch, computed, type Signal, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { isNews } from "../../app/notices";
import type { Text } from "../../core/language/text";
import { averageAsText } from "../../core/timer/average-text";
import { averageName } from "../../core/timer/averages";
import { toggleDnf, togglePlusTwo } from "../../core/timer/penalties";
import { formatSingle } from "../../core/timer/result";
import type { Session, Solve } from "../../core/timer/solve";
import type { Figure, Row, Summary } from "../../core/timer/statistics";
import type { ChangeId, ListedSession, SolveEdit } from "../../shared/contracts/records";
import { commandNames } from "../../shared/i18n/commands";
import { sessionText, timerText } from "../../shared/i18n/timer";
import type { Sessions } from "./sessions";
import type { Stretch } from "./use-rows-in-sight";

/** Until the list has measured itself: enough for a small window. */
const FIRST_STRETCH: Stretch = { skip: 0, count: 24 };

/** Any change of so many takes a fraction of a second. */
const QUICK_SOLVES = 10_000;

/** What the page knows of the stored solves, and every change to them, with its undoing. */
export class Records {
  /** Of the present session. */
  readonly summary = signal<Summary | undefined>(undefined);
  /** Only those in sight, and a few on each side. */
  readonly rows = signal<readonly Row[]>([]);
  #stretch = FIRST_STRETCH;
  /** Counts the changes, so that what shows solves knows to ask again. */
  readonly revision = signal(0);
  readonly #lastSolve = signal<Solve | undefined>(undefined);
  #lastId?: string;
  readonly #undoable = signal<readonly ChangeId[]>([]);
  readonly #redoable = signal<readonly ChangeId[]>([]);
  /** Deleted ones may come back, so this never falls. */
  #mostSolves = 0;
  readonly #sessionDeletions = new Set<ChangeId>();
  readonly canUndo = computed(() => this.#undoable.value.length > 0 || this.#unstarted.value !== undefined);
  /** The last solve, if its clock never ran. Undo takes it away. */
  readonly #unstarted = computed(() => (this.last.value?.ms === 0 ? this.last.value : undefined));
  readonly canRedo = computed(() => this.#redoable.value.length > 0);

  /** The result on the clock: the solve just timed, for as long as it is in the present session. */
  readonly last = computed((): Solve | undefined => {
    const solve = this.#lastSolve.value;
    return solve?.session === this.sessions.current.value.id ? solve : undefined;
  });

  constructor(
    private readonly app: App,
    private readonly sessions: Sessions,
  ) {}

  /** Asks for everything at once, so that the page is drawn once. */
  async reload(): Promise<void> {
    const { main } = this.app;
    const session = this.sessions.current.peek().id;
    const lastId = this.#lastId;
    const [stored, summary, rows, last] = await Promise.all([
      main.request("listSessions", undefined),
      main.request("summariseSession", session),
      main.request("listSolves", { session, ...this.#stretch }),
      lastId === undefined ? undefined : main.request("readSolve", lastId),
    ]);
    this.#mostSolves = Math.max(
      this.#mostSolves,
      stored.reduce((total, { solves }) => total + solves, 0),
    );
    batch(() => {
      this.sessions.take(stored);
      if (lastId === this.#lastId) this.#lastSolve.value = last?.solve;
      if (session !== this.sessions.current.peek().id) return;
      this.summary.value = summary;
      this.rows.value = rows;
      this.revision.value++;
    });
  }

  /** Takes the last result off the clock. */
  forgetLast(): void {
    this.#lastId = undefined;
    this.#lastSolve.value = undefined;
  }

  reloadFromTop(): Promise<void> {
    this.#stretch = { ...this.#stretch, skip: 0 };
    return this.reload();
  }

  async showRows(stretch: Stretch): Promise<void> {
    if (stretch.skip === this.#stretch.skip && stretch.count <= this.#stretch.count) return;
    this.#stretch = stretch;
    const session = this.sessions.current.peek().id;
    const rows = await this.app.main.request("listSolves", { session, ...stretch });
    if (session === this.sessions.current.peek().id) this.rows.value = rows;
  }

  async add(solve: Solve): Promise<void> {
    batch(() => {
      this.#lastId = solve.id;
      this.#lastSolve.value = solve;
      // Undo must not reach back, unseen, to something done many solves ago. Bringing a session back harms nothing.
      this.#undoable.value = this.#undoable.peek().filter((change) => this.#sessionDeletions.has(change));
      this.#redoable.value = [];
    });
    // News of a best was about the solve before.
    this.app.notices.dismissAll(isNews);
    const bests = await this.app.main.request("addSolve", solve);
    this.app.notices.announce(timerText.recorded(formatSingle(solve)));
    if (bests?.length > 0) this.app.celebrate(timerText.newBests(bests, solve.puzzle));
    await this.reloadFromTop();
  }

  async edit(solve: Solve, edit: SolveEdit): Promise<void> {
    const change = await this.app.main.request("editSolve", { id: solve.id, edit });
    const result = formatSingle(solve);
    const destination = this.sessions.all.peek().find(({ id }) => id === edit.session);
    const moved = destination && sessionText.moved(result, destination.name);
    await this.changed(change, edit.deleted ? timerText.deleted(result) : moved);
  }

  async togglePenalty(solve: Solve, penalty: "+2" | "dnf"): Promise<void> {
    // It would become a best of 0.00.
    if (solve.penalty === "dnf" && solve.ms === 0) this.app.notices.refuse(timerText.untimed);
    else await this.edit(solve, penalty === "dnf" ? toggleDnf(solve) : togglePlusTwo(solve));
  }

  async storeSession({ id, name, puzzle, kind }: Session): Promise<void> {
    await this.changed(await this.app.main.request("storeSession", { id, name, puzzle, kind }));
  }

  async deleteSession({ id, name, solves }: ListedSession): Promise<void> {
    const change = await this.app.main.request("deleteSession", id);
    this.#sessionDeletions.add(change);
    await this.changed(change, sessionText.sessionDeleted(name, solves));
  }

  /** Notes a change that the main process has made. Its message, if it has one, offers to undo it. */
  async changed(change: ChangeId, message?: Text): Promise<void> {
    const { notices, places, queue } = this.app;
    this.#undoable.value = [...this.#undoable.peek(), change];
    this.#redoable.value = [];
    await this.reload();
    const offer = { label: commandNames["edit.undo"], accept: () => queue.enqueue(() => this.undo(change)) };
    const place = places.id.peek();
    if (message) notices.show({ kind: "info", message, offer, holds: () => places.id.value === place });
  }

  async undo(change = this.#undoable.peek().at(-1)): Promise<void> {
    const unstarted = this.#unstarted.peek();
    if (change === undefined) return unstarted && this.edit(unstarted, { deleted: true });
    this.#undoable.value = this.#undoable.peek().filter((other) => other !== change);
    await this.#unlessSlow(this.#reverse(change, timerText.undone, this.#redoable));
  }

  async redo(): Promise<void> {
    const change = this.#redoable.peek().at(-1);
    if (change === undefined) return;
    this.#redoable.value = this.#redoable.peek().slice(0, -1);
    await this.#unlessSlow(this.#reverse(change, timerText.redone, this.#undoable));
  }

  async copyAverage({ solve, count }: Pick<Figure, "solve" | "count">): Promise<void> {
    const { main, notices } = this.app;
    const average = await main.request("readAverage", { solve, count });
    if (!average) return;
    await main.request("writeClipboard", averageAsText(average));
    notices.inform(timerText.copiedAverage(averageName(count)));
  }

  /** Input waits for a change, so that it sees what came of it, but not where that may take seconds. */
  #unlessSlow(change: Promise<void>): Promise<void> | undefined {
    return this.#mostSolves > QUICK_SOLVES ? undefined : change;
  }

  async #reverse(change: ChangeId, message: Text, reversals: Signal<readonly ChangeId[]>): Promise<void> {
    const { main, notices, sheet } = this.app;
    // An import's report would now be untrue.
    sheet.value = undefined;
    const reversal = await main.request("undoChange", change);
    reversals.value = [...reversals.peek(), reversal];
    await this.reload();
    notices.dismissAll(({ offer }) => offer !== undefined);
    notices.inform(message);
  }
}
