import type { App } from "../../../app/app";
import type { Timer } from "../timer";
import { ProgressPage } from "./page";
import { makeView, NEWEST_FIRST } from "./view";

/** Shows the present session's event, or to search in, the list of that session alone. */
export function openProgress(app: App, timer: Timer, tab: "overview" | "solves"): void {
  const view = app.features.get(makeView);
  view.scope.value = { like: timer.sessions.current.peek(), isAlone: tab === "solves" };
  view.tab.value = tab;
  view.query.value = NEWEST_FIRST;
  timer.showPage(ProgressPage);
}
