import { effect } from "@preact/signals";
import type { App } from "../app/app";
import { controlTakes, isTextField, releaseClickedControls } from "../input/focus";

function watchKeys({ commands, keyboard }: App): void {
  addEventListener("keydown", (event) => {
    // A key that is used here does not go on to the native menu's shortcuts.
    if (keyboard.press(event, (chord) => controlTakes(event.target, chord))) event.preventDefault();
  });
  addEventListener("focusin", ({ target }) => {
    commands.inTextField.value = isTextField(target);
  });
  addEventListener("focusout", () => {
    commands.inTextField.value = false;
  });
  releaseClickedControls();
}

/** A screen that takes drops itself prevents their default. */
function watchDrops({ main }: App): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    main.openDropped(file);
  });
}

/** Connects the page's events to the app. */
export function watchPage(app: App): void {
  watchKeys(app);
  watchDrops(app);
  effect(() => {
    document.documentElement.lang = app.settings.shownLanguage.value;
  });
  document.addEventListener("visibilitychange", () => app.desk.peek().setVisible(!document.hidden));
  addEventListener("beforeunload", () => app.desk.peek().clock.isRunning.peek() && app.desk.peek().save());
  // A request that the main process turned down must not fail in silence.
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    app.fail(event.reason);
  });
}
