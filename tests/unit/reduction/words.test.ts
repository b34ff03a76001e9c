import { expect, test } from "vitest";
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { isSolvable } from "../../../src-renderer/core/cube/diagnosis/diagnose";
import { formatMoves, parsePrinted } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { methodFor } from "../../../src-renderer/core/methods";
import { bigCubePaths } from "../../../src-renderer/core/methods/reduction/path";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { drillState } from "../../../src-renderer/core/teaching/drill";
import { explainCard, settingOf } from "../../../src-renderer/core/teaching/explain";
import { newPlan } from "../../../src-renderer/core/teaching/following";
import { algorithmStart, planOf } from "../../../src-renderer/core/teaching/plan";
import { relettered } from "../../../src-renderer/core/teaching/relevance";
import { movesInRole } from "../../../src-renderer/core/teaching/solution";

test.each([4, 5, 6, 7])("every card of size %i has a picture and a few words", (size) => {
  const setting = settingOf(size, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });
  const { cards, words } = methodFor({ id: "seven", size });
  for (const { id, step, picture, algorithm } of cards) {
    expect(picture.state).toHaveLength(6 * size * size);
    const { before, result } = explainCard(words, id, step, setting);
    if (!(id in methodFor({ id: "seven", size: 3 }).words.cards))
      expect([...before, result].flatMap((text) => text?.en.split(" ") ?? []).length, id).toBeLessThanOrEqual(
        56,
      );
    if (algorithm) expect(words.algorithms).toHaveProperty([algorithm.id]);
    for (const chunk of algorithm?.chunks ?? []) expect(words.chunks).toHaveProperty([chunk.id]);
  }
});

test("the centres' chunks have names too", () => {
  const method = methodFor({ id: "seven", size: 6 });
  const [{ parts }] = method.solve(method.practice("centres", "U", seededRandom(1))).steps;
  const chunks = new Set(parts.flatMap(({ segments }) => segments.flatMap(({ chunk }) => chunk ?? [])));
  expect(chunks.size).toBe(6);
  for (const chunk of chunks) expect(method.words.chunks).toHaveProperty([chunk]);
});

test.each(["seven", "layers", "cfop"])("no card or chunk takes its id from %s", (id) => {
  const { words } = methodFor({ id, size: 3 });
  const big = methodFor({ id, size: 4 }).words;
  for (const kind of ["cards", "algorithms", "chunks"])
    expect(Object.keys(words[kind]).filter((each) => big[kind][each] !== words[kind][each])).toEqual([]);
});

test("the paths' cubes are real, their moves can be made, and a case begins held as on its card", () => {
  const lessons = bigCubePaths((size) => methodFor({ id: "seven", size })).flatMap(({ chapters }) =>
    chapters.flatMap((chapter) => chapter.lessons),
  );
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
  const random = seededRandom(4);
  for (const { size, tasks } of lessons) {
    const method = methodFor({ id: "seven", size });
    for (const task of tasks) {
      if (task.state) expect(isSolvable(task.state)).toBe(true);
      if (task.kind === "turn") expect(parsePrinted(size, task.moves)).toBeDefined();
      if (task.kind === "find") expect(task.wanted.length).toBeGreaterThan(0);
      if (task.kind !== "case" || !task.help) continue;
      const card = method.cards.find(({ id }) => id === task.card);
      const scope = { step: card.step, card: card.id };
      const [{ part }] = newPlan(method, drillState(method, scope, "U", random), { scope }).plan.spans;
      expect(part.case).toBe(card.id);
      if (card.id !== "bar-fetch")
        expect(formatMoves(size, movesInRole(part, "algorithm"))).toBe(notationOf(card.algorithm));
      if (!card.id.startsWith("parity-")) expect(movesInRole(part, "hold")).toEqual([]);
    }
  }
}, 60_000);

test("an edge's card is drawn in the colours of the part's own pieces", () => {
  const method = methodFor({ id: "seven", size: 6 });
  const start = method.practice("edges", "F", seededRandom(2));
  const { spans, route } = planOf(method, start, method.solve(start));
  for (const span of spans.slice(0, 6)) {
    const ready = route.states[algorithmStart(span)];
    const card = method.cards.find(({ id }) => id === span.part.case);
    const drawn = [...relettered(method.drawnFor(card, span.part, ready, "F").picture.state, "F", ready)];
    expect(drawn.filter((letter, at) => letter === ready[at])).toHaveLength(span.part.pieces.length);
  }
});

test("a centre's card is drawn with the part's own pieces, which end on top", () => {
  const method = methodFor({ id: "seven", size: 5 });
  const start = method.practice("centres", "U", seededRandom(2));
  const { spans, route } = planOf(method, start, method.solve(start));
  for (const span of spans.filter(({ step }) => step === "centres")) {
    const ready = route.states[algorithmStart(span)];
    const card = method.cards.find(({ id }) => id === span.part.case);
    const { picture, otherPictures } = method.drawnFor(card, span.part, ready, "U");
    expect(new Set(picture.marked.map((at) => ready[at]))).toEqual(new Set(span.part.colours));
    for (const at of otherPictures[0].marked) {
      expect(at).toBeLessThan(5 * 5);
      expect(route.states[span.to][at]).toBe(span.part.colours[0]);
    }
  }
});
