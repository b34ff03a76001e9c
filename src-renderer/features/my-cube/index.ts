import type { App } from "../../app/app";
import { StageArea } from "../../ui/stage/stage-area";
import { createEditor } from "../editor";

/** The Solve My Cube place. */
export function createMyCube({ features, places, settings }: App): object {
  const editor = features.get(createEditor);
  places.define("myCube", {
    View: StageArea,
    showsGame: () => false,
    enter: () => editor.open(settings.size.peek()),
  });
  return {};
}
