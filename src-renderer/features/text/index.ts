import { h, type JSX } from "preact";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import type { Desk } from "../../app/game/desk";
import type { CommandOf } from "../../shared/commands";
import { copy, copyLink, paste, scrambleText, solutionText } from "./clipboard";
import { MoveBox } from "./move-box";
import { PatternsPanel } from "./patterns-panel";
import { reconstructionIn } from "./reconstruction";
import { watchReconstruction } from "./watching";

/** Cubes and moves as text: copying, pasting, typing, reconstructions and patterns. */
export function createText(app: App): Feature {
  const { commands, prompt, sheet, shown } = app;
  const closeBox = (): void => {
    prompt.value = undefined;
    commands.inTextField.value = false;
  };
  const Box = (): JSX.Element => h(MoveBox, { close: closeBox });
  const show = (desk: Desk): void => {
    const found = reconstructionIn(desk.game.peek());
    if (found) desk.seekTo(Math.max(found.from, desk.game.peek().cursor));
    watchReconstruction(app, desk);
  };
  commands.define<CommandOf<"text">>({
    "edit.paste": () => paste(app),
    "edit.copyState": () => copy(app, shown.state.peek()),
    "edit.copyScramble": ({ desk }) => copy(app, scrambleText(desk)),
    "edit.copySolution": ({ desk }) => copy(app, solutionText(desk)),
    "edit.copyLink": ({ desk }) => copyLink(app, desk),
    "edit.reconstruction": {
      run: ({ desk }) => show(desk),
      enabled: () => reconstructionIn(app.desk.value.game.value) !== undefined,
    },
    "edit.typeMoves": () => {
      if (prompt.peek() === Box) closeBox();
      else prompt.value = Box;
    },
    "game.patterns": () => {
      sheet.value = PatternsPanel;
    },
  });
  return {
    resumeHelp(desk) {
      const game = desk.game.peek();
      if (game.cursor >= (game.marks.help?.from ?? 0)) watchReconstruction(app, desk);
    },
  };
}
