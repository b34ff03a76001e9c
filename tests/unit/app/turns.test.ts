import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { lineOf, withCubeEntered } from "../my-cube/player";
import { after } from "./cubes";
import { launch } from "./stand-in";

/** A stand-in device: it knows nothing of the place. */
function turn({ app, outside, settled }, moves) {
  for (const move of moves) app.turns.enter({ moves: [move], at: outside.now });
  return settled();
}

test("a device turns the cube in Play, in a lesson and in the Timer", async () => {
  const mofang = await launch();
  for (const command of ["game.scramble", "course.practise", "timed.start"]) {
    await mofang.run(command);
    await turn(mofang, algorithm("R U"));
    expect(mofang.app.desk.value.game.value.moveCount).toBe(2);
  }
});

test("a device follows a solution in Solve My Cube, where a key turns nothing", async () => {
  const mofang = await withCubeEntered(after("R U F2 D' L"));
  await mofang.run("solve.seven");
  await mofang.pressMoves("R");
  expect(lineOf(mofang).index).toBe(0);
  await turn(mofang, lineOf(mofang).moves);
  expect(isSolved(mofang.app.desks.myCube.game.value.position)).toBe(true);
});
