import { App } from "./app";
import { defineAppCommands } from "./commands/app-commands";
import { keepMenuCurrent } from "./commands/menu-state";
import type { FeatureList } from "./features";
import type { Platform } from "./platform";

/** Makes the app as the player left it, and starts listening to the main process. */
export async function startApp(platform: Platform, features: FeatureList): Promise<App> {
  const app = new App(platform, await platform.main.request("boot", undefined), features);
  const { commands, desks, notices, places, queue, settings } = app;
  defineAppCommands(app);
  // Commands that belong to Play depend on its game, wherever they are given.
  await desks.play.load();
  await places.open(places.id.peek());
  app.playback.drive();
  keepMenuCurrent(app);
  platform.main.listen({
    command: (id) => commands.runFromMenu(id),
    notice: (notice) => notices.show(notice),
    visible: (isVisible) => app.desk.peek().setVisible(isVisible),
    gameOffered: () =>
      queue.enqueue(async () => {
        await places.open("play");
        await desks.play.replaceWith(() => platform.main.request("takeOfferedGame", undefined));
      }),
    restored(restored) {
      settings.change(restored);
      app.restorations.value++;
    },
  });
  return app;
}
