import { computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { eventOf } from "../../core/timer/events";
import { resultOf } from "../../core/timer/result";
import { formatsOf, type Rules, type Standing, standingIn } from "../../core/timer/round";
import type { Solve } from "../../core/timer/solve";
import type { Timer } from "./timer";

/** Competitions give ten minutes, unless they say otherwise (A1a1). */
const USUAL_TIME_LIMIT = 60_000;

/** A round in the present session. Its solves are ordinary ones, so a penalty or a deletion changes its standing. */
export class Rounds {
  readonly #kept = computed(() => {
    const { round } = this.timer.choices.content.value;
    return round?.session === this.timer.sessions.current.value.id ? round : undefined;
  });
  readonly #known = signal<readonly Solve[]>([]);
  /** Nothing outside a round. */
  readonly rules = computed((): Rules | undefined => this.#kept.value?.rules);
  readonly solves = computed(() =>
    this.#known.value.filter(({ id }) => this.#kept.value?.solves.includes(id)),
  );
  readonly standing = computed((): Standing | undefined => {
    const step = eventOf(this.timer.puzzle.value).score === "moves" ? 100 : 1;
    return this.rules.value && standingIn(this.rules.value, this.solves.value.map(resultOf), step);
  });
  readonly isOver = computed(() => this.standing.value?.isOver === true);

  constructor(
    private readonly app: App,
    private readonly timer: Timer,
  ) {}

  /** Those of the event's last round. */
  get usualRules(): Rules {
    const event = eventOf(this.timer.puzzle.peek());
    const last = this.timer.choices.content.peek().rules?.find(({ puzzle }) => puzzle === event.id);
    const timeLimit = event.score || event.isBlindfolded ? undefined : USUAL_TIME_LIMIT;
    return last?.rules ?? { format: formatsOf(event)[0], timeLimit };
  }

  begin(rules: Rules): void {
    const { attempts, choices, sessions } = this.timer;
    const { id: session, puzzle } = sessions.current.peek();
    const others = choices.content.peek().rules?.filter((each) => each.puzzle !== puzzle) ?? [];
    attempts.abandon();
    sessions.choose(session);
    choices.change({ rules: [...others, { puzzle, rules }], round: { session, rules, solves: [] } });
    this.timer.records.forgetLast();
    this.timer.backToClock();
  }

  end(): void {
    this.timer.choices.change({ round: undefined });
    this.timer.backToClock();
  }

  /** Counts a new solve, if its session has a round. */
  note(solve: Solve): void {
    const { choices } = this.timer;
    const { round } = choices.content.peek();
    if (round?.session !== solve.session) return;
    this.#known.value = [...this.#known.peek(), solve];
    choices.change({ round: { ...round, solves: [...round.solves, solve.id] } });
  }

  /** Reads the solves again, after any change to the records. */
  async reload(): Promise<void> {
    const round = this.#kept.peek();
    if (!round) return;
    const read = await Promise.all(round.solves.map((id) => this.app.main.request("readSolve", id)));
    if (round === this.#kept.peek())
      this.#known.value = read.flatMap((each) => (each?.solve.session === round.session ? each.solve : []));
  }
}
