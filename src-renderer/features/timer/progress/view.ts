import { type Signal, signal } from "@preact/signals";
import type { App } from "../../../app/app";
import type { Query } from "../../../core/progress/finder";
import type { Scope } from "../../../shared/contracts/records";
import { useApp } from "../../../ui/context";
import { makeTimer } from "../timer";

/** What Progress shows. It stays while a solve is reviewed. */
interface View {
  readonly scope: Signal<Scope>;
  readonly tab: Signal<"overview" | "solves">;
  readonly query: Signal<Query>;
}

export const NEWEST_FIRST: Query = { words: "", order: "date", isRising: false };

export function makeView(app: App): View {
  const like = app.features.get(makeTimer).sessions.current.peek();
  return { scope: signal({ like, isAlone: false }), tab: signal("overview"), query: signal(NEWEST_FIRST) };
}

export function useView(): View {
  return useApp().features.get(makeView);
}
