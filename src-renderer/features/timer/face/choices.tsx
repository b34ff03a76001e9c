import { ChevronLeft, ChevronRight, Eye, Flag } from "lucide-preact";
import type { JSX } from "preact";
import { eventOf } from "../../../core/timer/events";
import { KINDS, puzzlesFor } from "../../../core/timer/solve";
import { commandNames } from "../../../shared/i18n/commands";
import { kindNames, sessionText, timerText } from "../../../shared/i18n/timer";
import { roundText } from "../../../shared/i18n/timer-events";
import { CommandMenu } from "../../../ui/command-menu";
import { useApp } from "../../../ui/context";
import { Choice, CommandButton } from "../../../ui/controls";
import { useTimer } from "../use-timer";
import styles from "./face.module.css";

function Kinds(): JSX.Element {
  const { queue, shown, t } = useApp();
  const timer = useTimer();
  return (
    <fieldset class="segmented" aria-label={t(timerText.kind)}>
      {KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={timer.kind.value === kind}
          onClick={() =>
            queue.enqueue(() => timer.kind.peek() !== kind && timer.chooseCube(kind, shown.chosenSize.peek()))
          }
        >
          {t(kindNames[kind])}
        </button>
      ))}
    </fieldset>
  );
}

function Events(): JSX.Element {
  const { queue } = useApp();
  const timer = useTimer();
  const puzzle = timer.puzzle.value;
  // The list keeps the focus, so that arrow keys can go through it.
  const choose = (chosen: string): void => queue.enqueue(() => timer.chooseEvent(chosen, true));
  return (
    <Choice
      bare
      label={sessionText.puzzle}
      value={puzzle}
      options={[...new Set([...puzzlesFor("real"), puzzle])].map((id) => [id, eventOf(id).name])}
      onChange={choose}
    />
  );
}

function Inspection(): JSX.Element {
  const { commands, settings, t } = useApp();
  return (
    <button
      type="button"
      class="quiet"
      title={t(commandNames["timed.inspection"])}
      aria-pressed={settings.inspection.value}
      onClick={() => commands.run("timed.inspection")}
    >
      <Eye />
      {t(timerText.inspection)}
    </button>
  );
}

/** What is timed, and how. */
export function Choices(): JSX.Element {
  const { commands } = useApp();
  const { fewestMoves, kind, puzzle, rounds } = useTimer();
  const isInRound = rounds.rules.value !== undefined;
  const showsScramble = !fewestMoves.isEvent.value && !rounds.isOver.value;
  return (
    <div class={`row ${styles.timerChoices} ${styles.resting}`}>
      <Kinds />
      {kind.value === "real" && <Events />}
      {!isInRound && eventOf(puzzle.value).hasInspection && <Inspection />}
      {!isInRound && <CommandButton id="round.start" icon={Flag} label={roundText.round} class="quiet" />}
      <span class={styles.spacer} />
      {showsScramble && commands.isEnabled("timer.previousScramble") && (
        <CommandButton id="timer.previousScramble" icon={ChevronLeft} iconOnly />
      )}
      {showsScramble && commands.isEnabled("timer.nextScramble") && (
        <CommandButton id="timer.nextScramble" icon={ChevronRight} iconOnly />
      )}
      <CommandMenu
        ids={[
          "timer.typeTime",
          "timer.previousScramble",
          "edit.copyScramble",
          "timed.giveUp",
          "timer.options",
        ]}
      />
    </div>
  );
}
