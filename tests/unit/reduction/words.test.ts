import { expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { parsePrinted } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { methodFor } from "../../../src-renderer/core/teaching/methods";
import { bigCubePaths } from "../../../src-renderer/shared/teaching/big-cube-paths";
import { explainCard, settingOf, WORDS } from "../../../src-renderer/shared/teaching/explain";
import { reductionWords } from "../../../src-renderer/shared/teaching/reduction-words";
import { sevenStepWords } from "../../../src-renderer/shared/teaching/seven-step-words";

test.each([4, 5, 6, 7])("every card of size %i has a picture and a few words", (size) => {
  const setting = settingOf(size, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });
  for (const { id, step, picture, algorithm } of methodFor(size).cards) {
    expect(picture.state).toHaveLength(6 * size * size);
    const { before, result } = explainCard(id, step, setting);
    if (id in reductionWords.cards)
      expect([...before, result].flatMap(({ en }) => en.split(" ")).length, id).toBeLessThanOrEqual(42);
    if (algorithm) expect(WORDS.algorithms).toHaveProperty([algorithm.id]);
    for (const chunk of algorithm?.chunks ?? []) expect(WORDS.chunks).toHaveProperty([chunk.id]);
  }
});

test("the centres' chunks have names too", () => {
  const method = methodFor(6);
  const [{ parts }] = method.solve(method.practice("centres", "U", seededRandom(1))).steps;
  const chunks = new Set(parts.flatMap(({ segments }) => segments.flatMap(({ chunk }) => chunk ?? [])));
  expect(chunks.size).toBe(6);
  for (const chunk of chunks) expect(WORDS.chunks).toHaveProperty([chunk]);
});

test("no id is taken from the 3×3", () => {
  for (const [kind, words] of Object.entries(reductionWords))
    expect(Object.keys(words).filter((id) => id in sevenStepWords[kind])).toEqual([]);
});

test("the paths' cubes are real, their moves can be made, and their cases come up", () => {
  const lessons = bigCubePaths.flatMap(({ chapters }) => chapters.flatMap((chapter) => chapter.lessons));
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
  const random = seededRandom(4);
  const met = new Set();
  for (const { size, tasks } of lessons) {
    const method = methodFor(size);
    for (const task of tasks) {
      if (task.state) expect(isSolvable(task.state)).toBe(true);
      if (task.kind === "turn") expect(parsePrinted(size, task.moves)).toBeDefined();
      if (task.kind === "find") expect(task.wanted.length).toBeGreaterThan(0);
      if (task.kind !== "case") continue;
      const { step } = method.cards.find(({ id }) => id === task.card);
      for (let tries = 0; tries < 30 && !met.has(size + task.card); tries++) {
        const { steps } = method.solve(method.practice(step, "U", random));
        for (const part of steps.flatMap(({ parts }) => parts)) met.add(size + part.case);
      }
      expect(met).toContain(size + task.card);
    }
  }
}, 60_000);
