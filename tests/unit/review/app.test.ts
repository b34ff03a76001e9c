import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { readSolve, reconstructionIn } from "../../../src-renderer/core/review/reading";
import { reconstructionOf } from "../../../src-renderer/core/review/reconstruction";
import { reviewOf } from "../../../src-renderer/core/review/review";
import { measuredCosts } from "../../../src-renderer/features/review";
import { Study } from "../../../src-renderer/features/review/study";
import { createTrainer } from "../../../src-renderer/features/trainer";
import { CFOP_SOLVE } from "../timer/cfop-solve";
import { aSolve } from "../timer/solves";
import { launchTimer } from "../timer/timer-place";
import { algorithmOf, recorded, solveOf, withLastLayer } from "./solves";

const CFOP = solveOf(CFOP_SOLVE);

async function withSolves(changes, command = "timed.start") {
  const mofang = await launchTimer(command);
  await mofang.press("Escape");
  const stored = changes.map((change, number) => aSolve(number, change));
  for (const solve of stored) await mofang.app.main.request("addSolve", solve);
  const open = async (solve) => {
    mofang.app.commands.run("review.open", reconstructionOf(solve));
    await mofang.settled();
  };
  return { ...mofang, stored, open };
}

test("an old solve, open in the list or in Review, is the one that is copied, with its steps and time", async () => {
  const { timer, stored, open, copied } = await withSolves([{ ...recorded(CFOP), penalty: "+2" }, {}]);
  timer.opened.value = { id: stored[0].id };
  const link = await copied("edit.copyLink");
  await open(stored[0]);
  expect(await copied("edit.copyLink")).toBe(link);
  const text = await copied("review.copyText");
  expect(text).toContain("F R U R' U' F' // OLL 45, 6 turns, 1.20\n");
  expect(text).toMatch(/\n\/\/ 11\.40\+, CFOP, 47 turns/);
  for (const written of [link, text]) {
    const { scramble, moves } = reconstructionIn(readSolve(written, { size: 3 }).script);
    expect([scramble, moves]).toEqual([CFOP.scramble, CFOP.moves]);
  }
});

test("a corrected method is kept with its solve", async () => {
  const { app, stored, open, copied, solves } = await withSolves([recorded(CFOP)]);
  await new Study(app, CFOP, reviewOf(CFOP), "timer", stored[0]).correct("layers");
  expect((await solves()).find(({ id }) => id === stored[0].id).method).toBe("layers");
  await open(stored[0]);
  expect(await copied("review.copyText")).toContain("First corners");
});

test("a solve without moves opens with the best cross of its scramble", async () => {
  const byHand = { session: "real-333", scramble: "F R", moves: "", times: "" };
  const { app, stored, open } = await withSolves([byHand], "timer.real");
  await open(stored[0]);
  expect(app.playback.timeline.value.moves).toEqual(algorithm("z2 L' F'"));
});

test("Learn is told the costliest case of the unassisted solves", async () => {
  const twoLooks = recorded(withLastLayer("", `${algorithmOf("PLL T")} 900 ${algorithmOf("PLL Ua")}`));
  const { app } = await withSolves([...Array(11).fill(twoLooks), { ...twoLooks, assisted: true }]);
  expect(await measuredCosts(app)).toEqual([]);
  await app.main.request("addSolve", aSolve(99, twoLooks));
  expect(await measuredCosts(app)).toEqual([
    { case: expect.stringMatching(/^PLL /), seconds: expect.any(Number) },
  ]);
  const [costliest] = await measuredCosts(app);
  expect(await app.features.get(createTrainer).trainer.progress.nextToLearn()).toMatchObject({
    case: { name: costliest.case },
    seconds: costliest.seconds,
    isMeasured: true,
  });
});
