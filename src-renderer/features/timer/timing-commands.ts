import type { App } from "../../app/app";
import type { Handler } from "../../app/commands/handler";
import { eventOf } from "../../core/timer/events";
import { penaltiesOf, takesPlusTwo } from "../../core/timer/penalties";
import type { Solve } from "../../core/timer/solve";
import type { CommandId } from "../../shared/commands";
import type { TIMING_COMMANDS } from "../../shared/commands/timer";
import { OptionsSheet } from "./face/options-sheet";
import { RoundSheet } from "./round/round-sheet";
import type { Timer } from "./timer";

/** The commands for the clock, its scrambles and its last result. */
export function defineTimingCommands(app: App, timer: Timer): void {
  const { commands, places, platform, sheet } = app;
  const { attempts, choices, fewestMoves, records, rounds, scrambles, typedResult } = timer;
  const isResting = (): boolean =>
    places.id.value === "timer" && !timer.isBusy.value && !timer.isLent.value && !timer.page.value;
  const awaitsSolve = (): boolean => isResting() && !rounds.isOver.value;
  const onLast = (
    run: (solve: Solve) => unknown,
    fits = (_: Solve): boolean => true,
  ): Handler<CommandId> => ({
    run: () => records.last.value && run(records.last.value),
    enabled: () => isResting() && records.last.value !== undefined && fits(records.last.value),
  });
  const toggle = (choice: "hidesTime" | "usesCsTimerKeys"): Handler<CommandId> => ({
    run: () => choices.change({ [choice]: !choices.content.peek()[choice] }),
    checked: () => choices.content.value[choice] === true,
  });
  commands.define<keyof typeof TIMING_COMMANDS>({
    "timed.giveUp": { run: () => attempts.giveUp(platform.now()), enabled: () => attempts.isUnderway.value },
    "timer.hideTime": toggle("hidesTime"),
    "timer.csTimerKeys": toggle("usesCsTimerKeys"),
    "timer.options"() {
      sheet.value = OptionsSheet;
    },
    "timer.typeTime": {
      run: () => typedResult.open(),
      enabled: () => awaitsSolve() && timer.kind.value === "real",
    },
    "timer.nextScramble": {
      run: () => scrambles.advance(timer.puzzle.peek()),
      enabled: () =>
        awaitsSolve() && (eventOf(timer.puzzle.value).scramble !== undefined || !!scrambles.next.value),
    },
    "timer.previousScramble": {
      run: () => scrambles.goBack(),
      enabled: () => awaitsSolve() && scrambles.hasPrevious.value,
    },
    "timer.plusTwo": onLast(
      (solve) => records.togglePenalty(solve, "+2"),
      (solve) => solve.ms === 0 || takesPlusTwo(solve),
    ),
    "timer.dnf": onLast((solve) => records.togglePenalty(solve, "dnf")),
    "timer.noPenalty": onLast(
      (solve) => records.edit(solve, penaltiesOf(0)),
      ({ ms, penalty }) => ms > 0 && penalty !== "none",
    ),
    "timer.correct": onLast(
      (solve) => typedResult.correct(solve),
      (solve) => typedResult.canCorrect(solve),
    ),
    "timer.delete": onLast((solve) => records.edit(solve, { deleted: true })),
    "round.start"() {
      sheet.value = RoundSheet;
    },
    "round.end": { run: () => rounds.end(), enabled: () => isResting() && rounds.rules.value !== undefined },
    "fewestMoves.start": {
      run: () => fewestMoves.begin(),
      enabled: () => awaitsSolve() && fewestMoves.isEvent.value,
    },
    "fewestMoves.handIn": {
      run: () => fewestMoves.handIn(),
      enabled: () => fewestMoves.hour.value !== undefined,
    },
  });
}
