import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { KeptDocument } from "../../app/kept-document";
import { type EventId, eventOf } from "../../core/timer/events";
import { CUBE_COUNTS, joinScrambles } from "../../core/timer/multi-blind";
import type { TimerChoices } from "../../shared/documents/timer";

const MOST_PREVIOUS = 50;

/** Each event's scrambles: those that wait, the first of them on show, and one made ahead so that nobody waits. */
export class Scrambles {
  /** The next solve's. Nothing while it is being made, and empty for a puzzle that we cannot scramble. */
  readonly next = computed(() => this.#waitingFor(this.puzzle.value)[0] ?? this.#lacking.value);
  readonly hasPrevious = computed(() => this.#previous.value.some(this.#isOfPuzzle));
  /** How many cubes a multi-blind attempt has. */
  readonly cubeCount = computed(() => this.choices.content.value.cubeCount ?? CUBE_COUNTS.fewest);
  readonly #lacking = signal<"" | undefined>(undefined);
  readonly #previous = signal<readonly { readonly puzzle: EventId; readonly scramble: string }[]>([]);
  readonly #ahead = new Map<EventId, Promise<string>>();
  readonly #coming = new Map<EventId, Promise<unknown>>();

  constructor(
    private readonly app: App,
    private readonly choices: KeptDocument<TimerChoices>,
    private readonly puzzle: ReadonlySignal<EventId>,
  ) {}

  /** Sees to it that a scramble waits, and that another is on its way. */
  prepare(puzzle: EventId): void {
    if (puzzle === this.puzzle.peek()) this.#lacking.value = undefined;
    const ahead = this.#ahead.get(puzzle) ?? this.#make(puzzle);
    this.#ahead.set(puzzle, ahead);
    if (this.#waitingFor(puzzle).length > 0 || this.#coming.has(puzzle)) return;
    const arrive = (scramble: string): void => {
      if (ahead !== this.#ahead.get(puzzle)) return;
      this.#coming.delete(puzzle);
      // A pasted scramble may have come first. Ours then stays ahead.
      if (this.#waitingFor(puzzle).length > 0) return;
      this.#ahead.set(puzzle, this.#make(puzzle));
      if (scramble) this.#wait(puzzle, [scramble]);
      else if (puzzle === this.puzzle.peek()) this.#lacking.value = "";
    };
    this.#coming.set(puzzle, ahead.then(arrive));
  }

  advance(puzzle: EventId): void {
    this.use(puzzle, []);
  }

  /** Takes the player's own scrambles. One replaces the scramble on show, and a list all that wait. */
  use(puzzle: EventId, scrambles: readonly string[]): void {
    const [scramble, ...later] = this.#waitingFor(puzzle);
    if (scramble)
      this.#previous.value = [...this.#previous.peek(), { puzzle, scramble }].slice(-MOST_PREVIOUS);
    this.#wait(puzzle, scrambles.length > 1 ? scrambles : [...scrambles, ...later]);
    this.prepare(puzzle);
  }

  putFirst(puzzle: EventId, scramble: string): void {
    this.#wait(puzzle, [scramble, ...this.#waitingFor(puzzle)]);
  }

  /** Shows the scramble before. The one on show comes after it. */
  goBack(): void {
    const previous = this.#previous.peek().findLast(this.#isOfPuzzle);
    if (!previous) return;
    this.#previous.value = this.#previous.peek().filter((other) => other !== previous);
    this.putFirst(previous.puzzle, previous.scramble);
  }

  /** Makes the present event's scrambles afresh, for that many cubes. */
  setCubeCount(cubeCount: number): void {
    const puzzle = this.puzzle.peek();
    this.choices.change({ cubeCount });
    this.#ahead.delete(puzzle);
    this.#coming.delete(puzzle);
    this.#wait(puzzle, []);
    this.prepare(puzzle);
  }

  async whenReady(): Promise<string> {
    if (this.next.peek() === undefined) await this.#coming.get(this.puzzle.peek());
    return this.next.peek() ?? "";
  }

  readonly #isOfPuzzle = ({ puzzle }: { puzzle: EventId }): boolean => puzzle === this.puzzle.value;

  #waitingFor(puzzle: EventId): readonly string[] {
    return this.choices.content.value.waiting.find((each) => each.puzzle === puzzle)?.scrambles ?? [];
  }

  #wait(puzzle: EventId, scrambles: readonly string[]): void {
    const others = this.choices.content.peek().waiting.filter((each) => each.puzzle !== puzzle);
    const own = scrambles.length > 0 ? [{ puzzle, scrambles: [...scrambles] }] : [];
    this.choices.change({ waiting: [...others, ...own] });
  }

  async #make(puzzle: EventId): Promise<string> {
    const { scramble, score } = eventOf(puzzle);
    if (!scramble) return "";
    const run = this.app.jobs.of<typeof import("./jobs")>("timer");
    const count = score === "cubes" ? this.cubeCount.peek() : 1;
    const made = (await run("scrambles", { puzzle, count }, { inBackground: true })) ?? [""];
    return made.length > 1 ? joinScrambles(made) : made[0];
  }
}
