import { Ellipsis, Lightbulb, Play, Redo2, RotateCcw, Shuffle, Sparkles, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { ClockAndCount } from "./clock";

/** It offers only what there is to do: a solved cube is to be scrambled, and a scrambled one solved. */
export function Toolbar(): JSX.Element {
  const { game, solved } = useApp().desks.play;
  const isUntouched = game.value.history.length === 0 && solved.value;
  return (
    <div class="toolbar">
      <div class="row">
        <CommandButton id="game.scramble" icon={Shuffle} class={solved.value ? "primary" : ""} />
        {!isUntouched && (
          <>
            <CommandButton id="game.reset" icon={RotateCcw} class="quiet" />
            <CommandButton id="edit.undo" icon={Undo2} iconOnly />
            <CommandButton id="edit.redo" icon={Redo2} iconOnly />
          </>
        )}
      </div>
      <ClockAndCount />
      <div class="row end">
        {solved.value ? (
          <CommandButton id="game.patterns" icon={Sparkles} />
        ) : (
          <>
            <CommandButton id="solve.hint" icon={Lightbulb} />
            <CommandButton id="solve.seven" icon={Play} label={playText.solve} class="primary" />
            <CommandButton id="help.tutor" icon={Ellipsis} label={playText.moreHelp} class="quiet" />
          </>
        )}
      </div>
    </div>
  );
}
