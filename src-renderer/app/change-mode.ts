import { batch } from "@preact/signals";
import { HOME } from "../core/cube/hold";
import { saveProgress } from "./autosave";
import { swingTo } from "./camera";
import { clock, setUnderWay } from "./game-clock";
import { type Mode, PLAY } from "./mode";
import { changeSettings, settings } from "./settings";
import { mode, type PanelName, panel, playing } from "./state";

export function enterMode(next: Mode): void {
  batch(() => {
    const wasEditor = mode.peek().kind === "editor";
    mode.value = next;
    const draft = settings.draft.peek();
    const isEditor = next.kind === "editor";
    if (draft && draft.open !== isEditor) changeSettings({ draft: { ...draft, open: isEditor } });
    if (isEditor) panel.value = "editor";
    else if (panel.peek() === "editor") panel.value = "tutor";
    // The editor turns the view from face to face.
    if (wasEditor && !isEditor) swingTo(HOME);
    if (!playing.peek() && clock.peek().runningSince !== undefined) {
      setUnderWay(false);
      saveProgress();
    }
  });
}

/** The editor has no life without its panel. */
export function showPanel(name: PanelName | undefined): void {
  batch(() => {
    if (mode.peek().kind === "editor") enterMode(PLAY);
    panel.value = name;
  });
}
