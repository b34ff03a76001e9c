import { expect, test } from "vitest";
import TIMER from "../../../src-renderer/shared/documents/timer";

test("a backup brings the Timer's options that were not set here, but no old round", () => {
  const here = { recentSessions: ["real-333"], waiting: [], holdMs: 0 };
  const round = { session: "real-222", rules: { format: "ao5" as const }, solves: [] };
  const restored = { recentSessions: ["real-222"], waiting: [], holdMs: 550, usesCsTimerKeys: true, round };
  expect(TIMER.merge(here, restored)).toEqual({ ...here, usesCsTimerKeys: true });
});
