import { App } from "./app";
import { defineAppCommands } from "./commands/app-commands";
import { keepMenuCurrent } from "./commands/menu-state";
import type { FeatureList } from "./feature-loader";
import type { Platform } from "./platform";
import { keepScreenAwake } from "./stay-awake";

/** Makes the app as the player left it, and starts listening to the main process. */
export async function startApp(platform: Platform, features: FeatureList): Promise<App> {
  const app = new App(platform, await platform.main.request("boot", undefined), features);
  const { commands, desks, notices, places, queue, settings } = app;
  defineAppCommands(app);
  // Commands that belong to Play depend on its game, wherever they are given.
  const opened = Promise.all([desks.play.load(), app.features.loadPlace("play")]).then(() =>
    places.open(places.id.peek()),
  );
  // Events that were waiting for a listener must not overtake it.
  queue.enqueue(() => opened);
  platform.main.listen({
    command: (id) => commands.runFromMenu(id),
    notice: (notice) => notices.show(notice),
    visible: (isVisible) => app.desk.peek().setVisible(isVisible),
    gameOffered: () =>
      queue.enqueue(async () => {
        await places.open("play");
        await desks.play.replaceWith(() => platform.main.request("takeOfferedGame", undefined));
      }),
    notSaved(cause) {
      app.notSaved.value = cause;
    },
    restored(restored) {
      settings.change(restored);
      app.restorations.value++;
    },
  });
  await opened;
  app.playback.drive();
  void platform.firstPicture.then(() => keepMenuCurrent(app));
  keepScreenAwake(app);
  return app;
}
