import { Flag, Lightbulb, Play, Redo2, Rewind, RotateCcw, Shuffle, Timer, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { runCommand } from "../app/commands";
import { isAvailable } from "../app/conditions";
import { shownSize, size } from "../app/state";
import { SIZES } from "../core/cube/state";
import { commandNames, menuText } from "../shared/i18n/commands";
import { playText } from "../shared/i18n/play";
import { ClockAndCount } from "./clock";
import { Choice, CommandButton } from "./controls";

export function Toolbar(): JSX.Element {
  return (
    <header class="toolbar">
      <h1 class="visually-hidden">Mofang</h1>
      <div class="row">
        <Choice
          bare
          label={menuText.size}
          value={shownSize.value}
          options={SIZES.map((each) => [each, commandNames[`size.${each}`]])}
          onChange={(chosen) => runCommand(`size.${chosen}`)}
        />
        <CommandButton id="game.scramble" icon={Shuffle} />
        <CommandButton id="game.reset" icon={RotateCcw} iconOnly />
        <CommandButton id="edit.undo" icon={Undo2} iconOnly />
        <CommandButton id="edit.redo" icon={Redo2} iconOnly />
      </div>
      <ClockAndCount />
      <div class="row end">
        {isAvailable("timed.giveUp") ? (
          <CommandButton id="timed.giveUp" icon={Flag} />
        ) : (
          <CommandButton id="timed.start" icon={Timer} label={playText.timed} />
        )}
        <CommandButton id="solve.hint" icon={Lightbulb} />
        {size.value <= 3 ? (
          <CommandButton id="solve.seven" icon={Play} label={playText.solve} class="primary" />
        ) : (
          <CommandButton id="solve.retrace" icon={Rewind} class="primary" />
        )}
      </div>
    </header>
  );
}
