import { computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { readMoves } from "../../core/cube/reading/moves";
import { sentences, type Text } from "../../core/language/text";
import { movesIn } from "../../core/review/reconstruction";
import { eventOf } from "../../core/timer/events";
import { HOUR_MS, type Judgement, judgeSolution, movesResult } from "../../core/timer/fewest-moves";
import { formatSingle } from "../../core/timer/result";
import { describeMoveError } from "../../shared/i18n/reading";
import { fewestMovesText } from "../../shared/i18n/timer-events";
import type { Timer } from "./timer";

const LAST_CALL_MS = 5 * 60_000;
const TICK_MS = 1000;
const SEARCH_MS = 3000;

export interface Check {
  readonly message: Text;
  /** Where it may be handed in. */
  readonly accepted?: Judgement;
}

function check(scramble: string, solution: string): Check {
  const reading = readMoves(solution, 3);
  if (!reading.ok) return { message: describeMoveError(reading.error, solution) };
  const judgement = judgeSolution(movesIn(scramble, 3) ?? [], reading.moves);
  const { count, verdict } = judgement;
  const counted = fewestMovesText.counted(count);
  const isAccepted = verdict === "solved" || verdict === "copied";
  return {
    message: sentences(counted, fewestMovesText[verdict]),
    accepted: isAccepted ? judgement : undefined,
  };
}

/** The hour of a Fewest Moves attempt. It runs by the calendar, so the player may use any place meanwhile. */
export class FewestMoves {
  readonly #hour = computed(() => this.timer.choices.content.value.hour);
  readonly isEvent = computed(() => eventOf(this.timer.puzzle.value).score === "moves");
  /** The attempt under way, if it is the present session's. */
  readonly hour = computed(() =>
    this.#hour.value?.session === this.timer.sessions.current.value.id ? this.#hour.value : undefined,
  );
  readonly check = computed(
    () => this.#hour.value && check(this.#hour.value.scramble, this.#hour.value.solution),
  );
  readonly leftMs = signal(HOUR_MS);
  #ticks?: ReturnType<typeof setInterval>;
  #best?: { readonly scramble: string; readonly moves: Promise<string | undefined> };

  constructor(
    private readonly app: App,
    private readonly timer: Timer,
  ) {}

  /** Watches the clock of any attempt under way, also of one from before a restart. */
  watch(): void {
    computed(() => this.#hour.value?.endsAt).subscribe((endsAt) => {
      clearInterval(this.#ticks);
      if (endsAt === undefined) return;
      this.leftMs.value = endsAt - Date.now();
      this.#ticks = setInterval(() => this.#tick(endsAt), TICK_MS);
      this.app.queue.enqueue(() => this.#tick(endsAt));
    });
  }

  async begin(): Promise<void> {
    const { choices, scrambles, sessions } = this.timer;
    const other = this.#hour.peek();
    if (other && sessions.all.peek().some(({ id }) => id === other.session)) {
      this.timer.choose(other.session);
      return this.app.notices.refuse(fewestMovesText.otherHour);
    }
    const scramble = await scrambles.whenReady();
    if (!scramble) return;
    const { id: session, puzzle } = sessions.current.peek();
    sessions.choose(session);
    scrambles.advance(puzzle);
    choices.change({ hour: { session, puzzle, scramble, endsAt: Date.now() + HOUR_MS, solution: "" } });
  }

  write(solution: string): void {
    const hour = this.#hour.peek();
    if (hour) this.timer.choices.change({ hour: { ...hour, solution } });
  }

  /** Records what is written, which is a DNF unless it solves the cube. Gives the result. */
  handIn(): string | undefined {
    const hour = this.#hour.peek();
    if (!hour) return undefined;
    const { session, puzzle, scramble, solution } = hour;
    const accepted = this.check.peek()?.accepted;
    const timing = accepted ? movesResult(accepted.count) : ({ ms: 0, penalty: "dnf" } as const);
    const assisted = accepted?.verdict === "copied";
    this.timer.choices.change({ hour: undefined });
    this.timer.attempts.record({ id: session, puzzle }, scramble, {
      ...timing,
      assisted,
      comment: solution.trim(),
    });
    this.timer.focusRequests.value++;
    return formatSingle({ ...timing, puzzle });
  }

  /** The shortest solution that our solver finds in a few seconds. */
  ourBest(scramble: string): Promise<string | undefined> {
    if (this.#best?.scramble !== scramble) {
      const run = this.app.jobs.of<typeof import("./jobs")>("timer");
      const input = { scramble: movesIn(scramble, 3) ?? [], ms: SEARCH_MS };
      this.#best = { scramble, moves: run("fewestMoves", input, { inBackground: true }) };
    }
    return this.#best.moves;
  }

  #tick(endsAt: number): void {
    const { notices } = this.app;
    const before = this.leftMs.peek();
    const left = endsAt - Date.now();
    this.leftMs.value = left;
    const result = left <= 0 ? this.handIn() : undefined;
    if (result) notices.inform(fewestMovesText.hourIsUp(result));
    else if (left <= LAST_CALL_MS && before > LAST_CALL_MS) notices.inform(fewestMovesText.fiveMinutes);
  }
}
