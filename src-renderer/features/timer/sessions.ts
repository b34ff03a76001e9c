import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { KeptDocument } from "../../app/kept-document";
import type { Size } from "../../core/cube/state";
import { type EventId, eventOf } from "../../core/timer/events";
import { defaultSession, defaultSessionWithId, type Kind, type Session } from "../../core/timer/solve";
import type { ListedSession } from "../../shared/contracts/records";
import type { TimerChoices } from "../../shared/documents/timer";

const MOST_RECENT = 50;
/** The Timer opens without the records if they take longer, as a large upgrade does. */
const PATIENCE_MS = 3000;

/** The sessions, and which of them is being timed in. */
export class Sessions {
  readonly #stored = signal<readonly ListedSession[]>([]);
  readonly #choices: KeptDocument<TimerChoices>;
  /** The size on show when the Timer was first opened. */
  readonly #firstSize: Size;
  readonly ready: Promise<unknown>;

  /** Those chosen before, the latest first. A default session exists before it has any solve. */
  readonly #recent: ReadonlySignal<readonly ListedSession[]> = computed(() =>
    this.#choices.content.value.recentSessions.flatMap((id) => {
      const unused = defaultSessionWithId(id);
      return (
        this.#stored.value.find((session) => session.id === id) ?? (unused ? { ...unused, solves: 0 } : [])
      );
    }),
  );

  /** Someone who has only the records of the first release sees those first. */
  readonly current: ReadonlySignal<ListedSession> = computed(
    () =>
      this.#recent.value[0] ??
      this.#stored.value.find(({ id }) => id === defaultSession(this.#firstSize, "virtual").id) ??
      this.usual("real", this.#firstSize),
  );

  readonly all = computed(() => {
    const stored = this.#stored.value;
    const current = this.current.value;
    return stored.some(({ id }) => id === current.id) ? stored : [current, ...stored];
  });

  constructor(app: App, choices: KeptDocument<TimerChoices>) {
    this.#firstSize = app.shown.chosenSize.peek();
    this.#choices = choices;
    // The main process says why, if they cannot be read.
    const listed = app.main.request("listSessions", undefined).then(
      (stored) => this.take(stored),
      () => undefined,
    );
    this.ready = Promise.all([
      this.#choices.ready,
      Promise.race([listed, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]),
    ]);
  }

  take(stored: readonly ListedSession[]): void {
    this.#stored.value = stored;
  }

  choose(id: string): void {
    const recent = this.#choices.content.peek().recentSessions;
    if (recent[0] !== id)
      this.#choices.change({ recentSessions: [...new Set([id, ...recent])].slice(0, MOST_RECENT) });
  }

  /** The session of a real puzzle that was last chosen for an event, or else last timed in, or else its default one. */
  ofEvent(event: EventId): Session | undefined {
    const fits = ({ kind, puzzle, subset }: Session): boolean =>
      kind === "real" && puzzle === event && !subset;
    const latestFirst = this.#stored.value.toSorted((a, b) => (b.last ?? 0) - (a.last ?? 0));
    return this.#recent.value.find(fits) ?? latestFirst.find(fits) ?? defaultSessionWithId(`real-${event}`);
  }

  /** The session last chosen for such a cube, or else its default one. */
  usual(kind: Kind, size: Size): ListedSession {
    const fallback = defaultSession(size, kind);
    const fits = (session: Session): boolean =>
      session.kind === kind && eventOf(session.puzzle).size === size;
    return (
      this.#recent.value.find(fits) ??
      this.#stored.value.find(({ id }) => id === fallback.id) ?? { ...fallback, solves: 0 }
    );
  }
}
