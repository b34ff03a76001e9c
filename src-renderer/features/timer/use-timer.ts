import type { App } from "../../app/app";
import { useFeature } from "../../ui/context";
import { TimedSolves } from "./attempt";

export const makeTimedSolves = (app: App): TimedSolves => new TimedSolves(app, app.desks.timer);

export function useTimer(): TimedSolves {
  return useFeature(makeTimedSolves);
}
