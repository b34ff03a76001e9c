import { describe, expect, test } from "vitest";
import { algorithm, movesByName } from "../../src-renderer/core/cube/notation";
import { SIZES } from "../../src-renderer/core/cube/state";
import { describeMove } from "../../src-renderer/core/language/describe-move";

describe("moves in words", () => {
  test.each([
    [3, "R", "Turn the right layer up"],
    [3, "L", "Turn the left layer down"],
    [3, "U", "Turn the top layer to the left"],
    [3, "D", "Turn the bottom layer to the right"],
    [3, "B", "Turn the back layer counter-clockwise, as seen from the front"],
    [3, "M", "Turn the layer between left and right down"],
    [3, "z2", "Turn the whole cube over, keeping the same side in front"],
    [7, "3Fw2", "Turn the 3 front layers half-way round"],
    [7, "2-3Uw'", "Turn layers 2 to 3 from the top to the right"],
  ])("size %i, %s", (size, name, words) => {
    expect(describeMove(size, algorithm(name, size)[0]).en).toBe(words);
  });

  test.each(SIZES)("tell every move of size %i apart", (size) => {
    const all = [...movesByName(size).values()].map((move) => describeMove(size, move));
    for (const language of ["en", "cn", "tw"])
      expect(new Set(all.map((words) => words[language])).size).toBe(all.length);
  });
});
