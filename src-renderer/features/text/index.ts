import { h, type JSX } from "preact";
import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { copy, paste, scrambleText, solutionText } from "./clipboard";
import { MoveBox } from "./move-box";
import { PatternsPanel } from "./patterns-panel";

/** Cubes and moves as text: copying, pasting and typing; and the patterns. */
export function createText(app: App): object {
  const { commands, prompt, sheet, shown } = app;
  const closeBox = (): void => {
    prompt.value = undefined;
    commands.inTextField.value = false;
  };
  const Box = (): JSX.Element => h(MoveBox, { close: closeBox });
  commands.define<CommandOf<"text">>({
    "edit.paste": () => paste(app),
    "edit.copyState": () => copy(app, shown.state.peek()),
    "edit.copyScramble": ({ desk }) => copy(app, scrambleText(desk)),
    "edit.copySolution": ({ desk }) => copy(app, solutionText(desk)),
    "edit.typeMoves": () => {
      if (prompt.peek() === Box) closeBox();
      else prompt.value = Box;
    },
    "game.patterns": () => {
      sheet.value = PatternsPanel;
    },
  });
  return {};
}
