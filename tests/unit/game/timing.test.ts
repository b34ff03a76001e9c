import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { beginAttempt, withTurns } from "../../../src-renderer/core/game/attempt";
import { elapsed, formatClock, started, stopped } from "../../../src-renderer/core/game/clock";

test.each([
  [14_999, "none"],
  [15_000, "+2"],
  [16_999, "+2"],
  [17_000, "dnf"],
])("a first turn after %i ms of inspection gets %s", (wait, penalty) => {
  const looked = withTurns(beginAttempt(500), 3, algorithm("y"), 900);
  expect(looked.startedAt).toBeUndefined();
  const turned = withTurns(withTurns(looked, 3, algorithm("R"), 500 + wait), 3, algorithm("U"), 750 + wait);
  expect(turned).toMatchObject({ penalty, times: [0, 0, 250] });
});

test("without inspection the player may look for any time", () => {
  expect(withTurns(beginAttempt(), 3, algorithm("R"), 1e6).penalty).toBe("none");
});

test("a stopped clock loses no time and gains none", () => {
  const paused = stopped(started({ banked: 1000 }, 50), 2050);
  expect([elapsed(paused, 9999), elapsed(started(paused, 10_000), 10_500)]).toEqual([3000, 3500]);
  expect([42_900, 725_000, 3_723_000].map(formatClock)).toEqual(["0:42", "12:05", "1:02:03"]);
});
