// The timed solve in progress. It outlives a change of mode, since a hint does not end it.
import { signal } from "@preact/signals";
import type { Move } from "../core/cube/move";
import { type Attempt, attemptTime, withTurns } from "../core/game/attempt";
import { formatResult } from "../core/game/clock";
import { resultOf } from "../core/game/statistics";
import { sentences } from "../shared/i18n/text";
import { timerText } from "../shared/i18n/timer";
import { recordOf, type SolveRecord } from "../shared/records";
import { setClock } from "./game-clock";
import { main } from "./main-process";
import { complain, inform } from "./notices";
import { celebrations, game, solved } from "./state";

export const attempt = signal<Attempt | undefined>(undefined);

/** The timed solve just ended, for as long as its cube is on show. */
export const lastResult = signal<SolveRecord | undefined>(undefined);

/** Counts changes to the records, so that their list knows to reload. */
export const recordsRevision = signal(0);

async function keep(record: SolveRecord): Promise<void> {
  const [before, outcome] = await Promise.all([
    main.request("listRecords", { size: record.size, page: 0 }),
    main.request("addRecord", record),
  ]);
  recordsRevision.value++;
  if (!outcome.ok) return complain(outcome.message);
  const result = resultOf(record);
  const isBest = !record.assisted && result < (before.statistics.best ?? result);
  const remarks = [
    ...(record.assisted ? [timerText.assistedNote] : []),
    ...(isBest ? [timerText.newBest] : []),
  ];
  inform(sentences(timerText.recorded(formatResult(result), record.penalty === "+2"), ...remarks));
  if (!record.assisted && record.penalty !== "dnf") celebrations.value++;
}

function end(ended: Attempt, at: number): void {
  const ms = attemptTime(ended, at);
  const record = recordOf(ended, {
    id: crypto.randomUUID(),
    date: Date.now(),
    ms,
    assisted: game.peek().marks.assisted,
  });
  attempt.value = undefined;
  lastResult.value = record;
  setClock(ms);
  void keep(record);
}

/** Hears of moves that the game has just made. */
export function noteTurns(moves: readonly Move[], at: number): void {
  const before = attempt.peek();
  if (moves.length > 0) lastResult.value = undefined;
  if (!before) return;
  attempt.value = withTurns(before, moves, at);
  if (solved.peek()) end(attempt.value, at);
}

export function giveUp(): void {
  const now = attempt.peek();
  if (now) end({ ...now, penalty: "dnf" }, performance.now());
}

/** Walking away from a running clock is giving up; before the first turn it costs nothing. */
export function abandonAttempt(): void {
  if (attempt.peek()?.startedAt !== undefined) giveUp();
  attempt.value = undefined;
  lastResult.value = undefined;
}
