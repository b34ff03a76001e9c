import { signal } from "@preact/signals";
import { h } from "preact";
import type { App } from "../../app/app";
import type { Call, Handler } from "../../app/commands/handler";
import { type Size, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import type { CommandId, CommandOf } from "../../shared/commands";
import { toSaved } from "../../shared/formats/saved-game";
import { PlayBar, PlayView } from "./play-view";
import { Welcome } from "./welcome";
import { createWins } from "./wins/wins";

export { ClockAndCount } from "./clock";
export { WinCard } from "./wins/win-card";
export { createWins };

/** The Play place: a game at each size, and its files. */
export function createPlay(app: App): object {
  const { commands, main, places } = app;
  const desk = app.desks.play;
  const runJob = app.jobs.of<typeof import("./jobs")>("play");

  const recentGames = signal(0);
  main.listen({
    recentGames(count) {
      recentGames.value = count;
    },
  });

  async function scramble(job: "scramble" | "easyScramble"): Promise<void> {
    const size = desk.size.peek();
    const moves = await runJob(job, size);
    if (moves) desk.begin(newGame(solvedState(size), moves), { animated: true });
  }

  function chooseSize(size: Size): Promise<void> | void {
    if (size !== desk.size.peek()) return desk.replaceWith(() => main.request("loadGame", size), size);
    if (!desk.playing.peek()) desk.stop();
  }

  const sizeChoice = (size: Size): Handler<CommandId> => ({
    run: () => chooseSize(size),
    checked: () => desk.size.value === size,
  });

  function save({ desk: { game, clock } }: Call, askWhere: boolean): void {
    void main.request("saveFile", { game: toSaved(game.peek(), clock.elapsedMs), askWhere });
  }

  commands.define<CommandOf<"play">>({
    "game.scramble": () => scramble("scramble"),
    "game.easyScramble": () => scramble("easyScramble"),
    "game.reset": () => desk.begin(newGame(solvedState(desk.size.peek()))),
    async "game.recent"() {
      const { RecentGames } = await import("./recent-games");
      app.sheet.value = () => h(RecentGames, { count: recentGames.value });
    },
    "game.wins": async () => (await import("./wins/wins-sheet")).showWins(app),
    "game.open": () => void main.request("openFile", undefined),
    "game.save": (call) => save(call, false),
    "game.saveAs": (call) => save(call, true),
    "size.2": sizeChoice(2),
    "size.3": sizeChoice(3),
    "size.4": sizeChoice(4),
    "size.5": sizeChoice(5),
    "size.6": sizeChoice(6),
    "size.7": sizeChoice(7),
    "records.backUp": () => void main.request("backUp", undefined),
    "records.restore": () => void main.request("restore", undefined),
  });
  desk.watch({
    // The welcome is for the first cube alone.
    beforeLeaving: () => desk.game.peek().history.length > 0 && app.settings.change({ welcomed: true }),
  });
  desk.watch(app.features.get(createWins).watcherOf(desk));
  places.define("play", {
    View: PlayView,
    Bar: () => h(PlayBar, { hasRecentGames: recentGames.value > 0 }),
    Caption: Welcome,
    showsGame: () => true,
    chooseSize,
  });
  return {};
}
