import { Footprints, History, Lightbulb, Redo2, RotateCcw, Shuffle, Sparkles, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { ClockAndCount } from "./clock";
import { SolveButton } from "./solve-button";
import { createWins } from "./wins/wins";

/** It offers only what there is to do: a solved cube is to be scrambled, and a scrambled one solved. */
export function Toolbar({ hasRecentGames }: { hasRecentGames: boolean }): JSX.Element {
  const { desks, features } = useApp();
  const { game, solved, timeline } = desks.play;
  // The card of a win has the primary button.
  const isNextToDo = solved.value && !features.get(createWins).current.value;
  const isUntouched = game.value.history.length === 0 && solved.value;
  return (
    <div class="toolbar">
      <div class="row">
        <CommandButton id="game.scramble" icon={Shuffle} class={isNextToDo ? "primary" : ""} />
        {solved.value && <CommandButton id="game.easyScramble" label={playText.easy} />}
        {!isUntouched && (
          <>
            <CommandButton id="game.reset" icon={RotateCcw} iconOnly />
            <CommandButton id="edit.undo" icon={Undo2} iconOnly />
            <CommandButton id="edit.redo" icon={Redo2} iconOnly />
          </>
        )}
      </div>
      <ClockAndCount />
      <div class="row end">
        {solved.value ? (
          <>
            {hasRecentGames && <CommandButton id="game.recent" icon={History} class="quiet" />}
            <CommandButton id="game.patterns" icon={Sparkles} />
          </>
        ) : (
          <>
            <CommandButton id="solve.hint" icon={Lightbulb} />
            <CommandButton id="solve.guided" icon={Footprints} />
            {/* A solution on show is played by the bar below. */}
            {!timeline.value && <SolveButton />}
          </>
        )}
      </div>
    </div>
  );
}
