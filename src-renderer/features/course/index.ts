import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { BottomBar } from "../../ui/bottom-bar";
import { StageArea } from "../../ui/stage/stage-area";
import { MethodPanel } from "../tutor";

/** The Learn place. */
export function createCourse({ commands, desks, places, settings }: App): object {
  const showMethod = (): void => {
    desks.learn.panel.value = MethodPanel;
  };
  showMethod();
  commands.define<CommandOf<"course">>({ "help.method": showMethod });
  places.define("learn", {
    View: StageArea,
    Bar: BottomBar,
    showsGame: () => true,
    enter: () => settings.change({ welcomed: true }),
  });
  return {};
}
