import "../styles/base.css";
import "./maze.css";
import "./stage/stage.css";
import "./panel/panel.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import type { MazeContract } from "../shared/contracts/maze";
import { windowText } from "../shared/i18n/maze";
import { acceptDropsAndPastes, exportPicture } from "./files";
import { addResults } from "./levels";
import { MazeWindow } from "./MazeWindow";
import { complain, language, mainProcess, notice, say } from "./platform";
import { pauseClock, playOn } from "./play";
import { onKeyDown, zoomIn, zoomOut } from "./stage/keys";
import { fit } from "./stage/view";
import { hasPicture, open } from "./study";
import { keepWallSheetFresh } from "./wall-sheet";

const GOOD_NEWS_MS = 6000;

const commands: Readonly<Record<MazeContract["events"]["command"], () => void>> = {
  "maze.new": playOn,
  "maze.export": exportPicture,
  "view.zoomIn": zoomIn,
  "view.zoomOut": zoomOut,
  "view.reset": fit,
};

language.value = await mainProcess.request("language", undefined);
await addResults({});
effect(() => {
  document.documentElement.lang = language.value;
  document.title = `${say(windowText.title)} – Mofang`;
});
effect(() => void mainProcess.request("setCanExport", hasPicture.value));
// A problem stays until it is dismissed.
effect(() => {
  if (!notice.value || notice.value.isProblem) return;
  const timer = setTimeout(() => {
    notice.value = undefined;
  }, GOOD_NEWS_MS);
  return () => clearTimeout(timer);
});
keepWallSheetFresh();
acceptDropsAndPastes();
addEventListener("keydown", onKeyDown);
document.addEventListener("visibilitychange", pauseClock);
render(<MazeWindow />, document.body);

mainProcess.listen({
  command: (id) => commands[id](),
  picture: ({ name, bytes }) => open({ name, file: new Blob([bytes]) }),
  problem: complain,
  language(next) {
    language.value = next;
  },
});
requestAnimationFrame(() => {
  document.documentElement.dataset.ready = "";
});
