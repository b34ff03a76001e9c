import { signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { KeptDocument } from "../../app/kept-document";
import { type EventId, eventOf } from "../../core/timer/events";
import type { TimerChoices } from "../../shared/documents/timer";

/** The next solve's scramble. Another is always made ahead, so that nobody waits for one. */
export class Scrambles {
  /** Nothing while it is being made, and empty for a puzzle that we cannot scramble. */
  readonly next = signal<string | undefined>(undefined);
  readonly #ahead = new Map<EventId, Promise<string>>();
  #own?: { readonly puzzle: EventId; readonly scrambles: string[] };
  #coming = Promise.resolve("");

  constructor(
    private readonly app: App,
    private readonly choices: KeptDocument<TimerChoices>,
  ) {}

  /** The cube on the desk may already have had the scramble that was left on show. */
  resume(): void {
    this.#own = structuredClone(this.choices.content.peek().waiting);
  }

  advance(puzzle: EventId): void {
    const own = this.#own?.puzzle === puzzle ? this.#own.scrambles.shift() : undefined;
    if (own !== undefined) {
      if (!this.#ahead.has(puzzle)) this.#ahead.set(puzzle, this.#make(puzzle));
      this.#coming = Promise.resolve(own);
      this.#show(puzzle, own);
      return;
    }
    const coming = this.#ahead.get(puzzle) ?? this.#make(puzzle);
    this.#coming = coming;
    this.#ahead.set(
      puzzle,
      coming.then(() => this.#make(puzzle)),
    );
    this.next.value = undefined;
    void coming.then((scramble) => {
      if (coming === this.#coming) this.#show(puzzle, scramble);
    });
  }

  /** Puts the player's own scrambles before ours. */
  use(puzzle: EventId, scrambles: readonly string[]): void {
    this.#own = { puzzle, scrambles: [...scrambles] };
    this.advance(puzzle);
  }

  whenReady(): Promise<string> {
    return this.#coming;
  }

  #show(puzzle: EventId, scramble: string): void {
    this.next.value = scramble;
    const later = this.#own?.puzzle === puzzle ? this.#own.scrambles : [];
    this.choices.change({ waiting: scramble ? { puzzle, scrambles: [scramble, ...later] } : undefined });
  }

  async #make(puzzle: EventId): Promise<string> {
    const { size, scramble } = eventOf(puzzle);
    if (!size) return "";
    const run = this.app.jobs.of<typeof import("./jobs")>("timer");
    return (
      (await run("scramble", { size, isBlindfolded: scramble === "blindfolded" }, { inBackground: true })) ??
      ""
    );
  }
}
