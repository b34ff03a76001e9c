import { expect, test } from "vitest";
import { STANDARD_HEXES, schemeFor } from "../../../src-renderer/shared/colours/schemes";

const names = (id, custom = STANDARD_HEXES) =>
  [..."UDFBLR"].map((face) => schemeFor(id, custom).palette[face]).join(" ");

test.each([
  ["standard", "white yellow green blue orange red"],
  ["original", "red purple blue cyan green yellow"],
  ["natural", "white black red green blue yellow"],
  ["japanese", "white blue green yellow orange red"],
])("the %s scheme", (id, expected) => {
  expect(names(id)).toBe(expected);
});

test("custom colours get the nearest names, and never the same one", () => {
  expect(
    names("custom", { U: "#000000", D: "#ffff00", F: "#00ffff", B: "#0000ff", L: "#800080", R: "#ff0000" }),
  ).toBe("black yellow cyan blue purple red");
  expect(new Set(names("custom", { ...STANDARD_HEXES, L: STANDARD_HEXES.R }).split(" ")).size).toBe(6);
});
