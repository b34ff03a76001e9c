import { Lightbulb, Play, Redo2, Rewind, RotateCcw, Shuffle, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { canTeach } from "../../core/abilities";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { ClockAndCount } from "./clock";

export function Toolbar(): JSX.Element {
  const { size } = useApp().desks.play;
  return (
    <header class="toolbar">
      <h1 class="visually-hidden">Mofang</h1>
      <div class="row">
        <CommandButton id="game.scramble" icon={Shuffle} />
        <CommandButton id="game.reset" icon={RotateCcw} iconOnly />
        <CommandButton id="edit.undo" icon={Undo2} iconOnly />
        <CommandButton id="edit.redo" icon={Redo2} iconOnly />
      </div>
      <ClockAndCount />
      <div class="row end">
        <CommandButton id="solve.hint" icon={Lightbulb} />
        {canTeach(size.value) ? (
          <CommandButton id="solve.seven" icon={Play} label={playText.solve} class="primary" />
        ) : (
          <CommandButton id="solve.retrace" icon={Rewind} class="primary" />
        )}
      </div>
    </header>
  );
}
