import type { AppCommandId } from "../../shared/commands";
import { type TabId, tabOf } from "../../shared/commands/places";
import type { Settings } from "../../shared/formats/settings";
import type { App } from "../app";
import type { Desk } from "../game/desk";
import type { Call, Handler } from "./handler";

const ZOOM_STEP = 1.12;

type Handled = Exclude<AppCommandId, "view.letters" | "view.map" | "view.pad" | "view.sound">;

/** The commands that work the same in every place. */
export function defineAppCommands({ camera, commands, jobs, places, playback, settings }: App): void {
  const seekTo = (desk: Desk, cursor: number): void => {
    playback.pause();
    desk.seekTo(cursor);
  };
  const step =
    (moves: number) =>
    ({ desk }: Call): void =>
      seekTo(desk, desk.game.peek().cursor + moves);
  const viewChoice = (view: Settings["view"]): Handler<Handled> => ({
    run: () => settings.change({ view }),
    checked: () => camera.view.value === view,
  });
  // Like any command that has a place, it has gone there before it runs.
  const placeChoice = (place: TabId): Handler<Handled> => ({
    run: () => undefined,
    checked: () => tabOf(places.id.value) === place,
  });
  commands.define<Handled>({
    "place.play": placeChoice("play"),
    "place.learn": placeChoice("learn"),
    "place.myCube": placeChoice("myCube"),
    "place.timer": placeChoice("timer"),
    "edit.undo": step(-1),
    "edit.redo": step(1),
    "view.3d": viewChoice("3d"),
    "view.flat": viewChoice("flat"),
    "view.net": viewChoice("net"),
    "view.zoomIn": () => camera.zoomBy(ZOOM_STEP),
    "view.zoomOut": () => camera.zoomBy(1 / ZOOM_STEP),
    "view.reset": () => camera.reset(),
    "solve.cancel": () => jobs.cancel(),
    "solve.return": ({ desk }) => seekTo(desk, desk.game.peek().marks.help?.from ?? desk.game.peek().cursor),
    "solve.stop": ({ desk }) => desk.stop(),
    "playback.toggle": () => playback.toggle(),
    "playback.back": () => playback.stepBy(-1),
    "playback.forward": () => playback.stepBy(1),
    "playback.start": () => playback.jumpTo(0),
    "playback.end": () => playback.jumpTo(Number.POSITIVE_INFINITY),
  });
}
