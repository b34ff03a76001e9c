import { expect, test } from "vitest";
import { PATTERNS } from "../../../src-renderer/core/cube/patterns";
import { after } from "../diagnosis/cubes";

/** The drawings on each pattern's six faces, however turned: a is the centre's colour. */
const LOOKS = {
  checkerboard: Array(6).fill("aba bab aba"),
  "six-spots": Array(6).fill("bbb bab bbb"),
  "four-spots": [...Array(4).fill("bbb bab bbb"), ...Array(2).fill("aaa aaa aaa")],
  "cube-in-cube": Array(6).fill("aab aab bbb"),
  "cube-in-cube-in-cube": Array(6).fill("bac aac ccc"),
  superflip: Array(6).fill("aba cad aea"),
  "six-crosses": Array(6).fill("bab aaa bab"),
  stripes: [...Array(4).fill("bac bac bac"), ...Array(2).fill("aaa aaa aaa")],
  "six-ts": Array(6).fill("aaa bab bab"),
  anaconda: Array(6).fill("bab aab bbb"),
};

/** The same for drawings that differ only in their colours or by a rotation. */
function shapeOf(face) {
  const turned = (cells) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((cell) => cells[cell]).join("");
  const views = [face, turned(face), turned(turned(face)), turned(turned(turned(face)))];
  return views.map((view) => Array.from(view, (letter) => view.indexOf(letter)).join("")).sort()[0];
}

test.each(PATTERNS)("$id looks like its name", ({ id, moves }) => {
  const expected = LOOKS[id].map((face) => shapeOf(face.replaceAll(" ", "")));
  expect(after(moves).match(/.{9}/g).map(shapeOf).sort()).toEqual(expected.sort());
});
