import { expect, test } from "vitest";
import { FACES } from "../../../src-renderer/core/cube/face";
import { invertMoves } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import {
  findSlips,
  heldState,
  isSettled,
  mostTellingFace,
  stickersOn,
} from "../../../src-renderer/core/following/find-slip";
import { wayBack } from "../../../src-renderer/core/following/way-back";
import { describeFinding } from "../../../src-renderer/features/my-cube/describe-finding";
import { after } from "../app/cubes";

const REST = "L2 D' F R2 B' U L' D2 F' R B2 U'";

function following(made, size = 3) {
  const moves = algorithm(`${made} ${REST}`, size);
  return { start: applyMoves(solvedState(size), invertMoves(moves)), moves, made: made.split(" ").length };
}

const painted = (state, faces = "FU") => ({
  painted: FACES.map((face) => stickersOn(state, face).replace(/./g, faces.includes(face) ? "$&" : "?")).join(
    "",
  ),
});

test.each([
  [3, "R U F2 D B", "R F2 D B", "Move 2 was skipped."],
  [3, "R U F2 D B", "R U' F2 D B", "Move 2 went the wrong way."],
  [3, "R U F2 D B", "R2 U F2 D B", "Move 1 was made twice."],
  [3, "R U F2 D B", "R U F' D B", "Move 3 was a quarter turn, not a half."],
  [3, "R U F2 D B", "L' U F2 D B", "Move 1 turned the wrong side."],
  [3, "R U F2 D B", "R U L F2 D B", "A stray turn came before move 3."],
  [3, "R U F2 D B", "R y U F2 D B", "From move 3 on, the cube was held another way round."],
  [3, "R U F2 D B", "R U' F2 D B L2 z", "Move 2 went the wrong way."],
  [3, "R x U M' F", "R U M' F", "Move 2 was skipped."],
  [3, "R U F2 D B", "R U F2", "You are 2 moves behind the screen."],
  [3, "R U F2 D B", "R U F2 D B L2", "You are 1 move ahead of the screen."],
  [3, "R U F2 D B", "R U F2 D B x y", "Nothing went wrong: it is only held another way round."],
  [3, "R U F2 D B", "R U F2 D B", "Nothing went wrong."],
  [3, "R U F2 D B", "R' U F2 D' B", "Move 1 went the wrong way. Move 4 went the wrong way."],
  [3, "R U F2 D B", "R F2 D2 B L2 y", "Move 2 was skipped. Move 4 was made twice."],
  [4, "Rw U Fw2 D Bw", "R U Fw2 L Bw", "Move 1 took the wrong layers. Move 4 turned the wrong side."],
  [6, "Rw U 3Fw2 D Bw", "Rw U Fw2 D Bw", "Move 3 took the wrong layers."],
])("on %i layers, %s made as %s: %s", (size, asked, made, words) => {
  const followed = following(asked, size);
  const real = after(made, size, followed.start);
  const [finding] = findSlips(followed, painted(real));
  expect([heldState(finding), describeFinding(followed, finding).en]).toEqual([real, words]);
  const { moves, rejoinsAt } = wayBack(followed, finding);
  expect(isSolved(applyMoves(real, [...moves, ...followed.moves.slice(rejoinsAt)]))).toBe(true);
});

test("one wrong sticker is forgiven, and three slips are not mistaken for one", () => {
  const followed = following("R U F2 D B");
  const real = after("R U' F2 D B", 3, followed.start);
  const misread = (real[0] === "U" ? "D" : "U") + real.slice(1);
  expect(findSlips(followed, painted(misread))[0].state).toBe(real);
  expect(findSlips(followed, painted(after("R' U F D2 B", 3, followed.start)))).toEqual([]);
});

test("faces that leave it open are followed by one that tells the cubes apart", () => {
  const followed = following("R U F2 D B");
  const real = after("R U F2 D B'", 3, followed.start);
  const findings = findSlips(followed, painted(real, "F"));
  expect(isSettled(findings)).toBe(false);
  const face = mostTellingFace(findings, ["R", "U", "B"]);
  expect(isSettled(findSlips(followed, painted(real, `F${face}`)))).toBe(true);
});
