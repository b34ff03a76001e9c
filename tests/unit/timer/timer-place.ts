import { vi } from "vitest";
import { BOUNCE_MS } from "../../../src-renderer/features/timer/space-bar";
import { makeTimer } from "../../../src-renderer/features/timer/timer";
import { launch } from "../app/stand-in";
import { solvesIn } from "./records-here";

/** The app in its Timer place, with the handles of a cuber. */
export async function launchTimer(command, options = {}) {
  const mofang = await launch(options);
  const { app, disk, outside, press, run, settled } = mofang;
  await run(command);
  const timer = app.features.get(makeTimer);
  const wait = (ms) => {
    outside.now += ms;
  };
  const holdSpace = async (ms) => {
    await press("Space");
    wait(ms);
    timer.spaceBar.release(outside.now);
  };
  /** Once the page has heard back from the records. */
  const solves = async () => {
    await settled();
    await timer.records.reload();
    return solvesIn(disk.records);
  };
  /** A key goes down and up while the clock runs. */
  const tap = () => {
    timer.spaceBar.stop(outside.now);
    timer.spaceBar.lift(outside.now);
  };
  return {
    ...mofang,
    tap,
    /** Types into the field under the scramble, and presses Enter. */
    async typeResult(text) {
      const { typedResult } = timer;
      typedResult.text.value = text;
      await typedResult.keep(typedResult.read(), typedResult.corrected.value);
      typedResult.close();
    },
    timer,
    wait,
    holdSpace,
    solves,
    async copied(id) {
      await run(id);
      return outside.clipboard;
    },
    async timeRealCube(ms) {
      await vi.waitUntil(() => timer.scrambles.next.value !== undefined, { interval: 1, timeout: 20_000 });
      await holdSpace(300);
      wait(ms);
      tap();
      wait(BOUNCE_MS);
      return (await solves()).at(-1);
    },
  };
}
