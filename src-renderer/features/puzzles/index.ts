import { effect } from "@preact/signals";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import { dayOf } from "../../core/day";
import type { CommandOf } from "../../shared/commands";
import { puzzleActivity } from "./activity";
import { puzzlesOf } from "./puzzles";
import { PuzzlesBar, PuzzlesView } from "./puzzles-view";
import { SidePanel } from "./side-panel";

/** The ladder of puzzles, endless ones beyond it, and the cube of the day. They have a desk of their own. */
export function createPuzzles(app: App): Feature {
  const puzzles = puzzlesOf(app);
  const { desk, document, rung, showsMap } = puzzles;
  puzzles.playing = (begun) =>
    puzzleActivity(app, begun, {
      showsTheWay: () => rung.value?.number === 1 && !(rung.value.id in document.content.value.fewest),
      next: () => puzzles.next(),
      onSolved: (turns) => puzzles.record(turns),
    });

  app.commands.define<CommandOf<"puzzles">>({
    "game.puzzle": ({ argument }) => (argument?.goesOn ? puzzles.goOn() : puzzles.openUnsolved()),
    "game.daily": () => puzzles.openDay(dayOf(Date.now())),
    "puzzles.all": () => puzzles.showMap(),
    "puzzles.endless": () => puzzles.openEndless(),
  });
  effect(() => {
    desk.panel.value = showsMap.value ? undefined : SidePanel;
  });
  app.places.define("puzzles", {
    View: PuzzlesView,
    Bar: PuzzlesBar,
    showsGame: () => !showsMap.value,
    enter: () => puzzles.resume(),
  });
  return { ready: document.ready };
}
