// What a person with a real cube does.
import { applyMoves, sizeOf } from "../../../src-renderer/core/cube/state";
import { stickersOn } from "../../../src-renderer/core/following/find-slip";
import { launch } from "../app/stand-in";

/** The keys that enter these faces. `colours` has the key for each of U R F D L B. */
export function keysFor(state, faces = "FRBLUD", colours = "WRGYOB") {
  return [...faces].flatMap((face) =>
    [...stickersOn(state, face)].map((letter) => colours["URFDLB".indexOf(letter)]),
  );
}

export async function withCubeEntered(state, options = {}) {
  const mofang = await launch(options);
  await mofang.run("place.myCube");
  await mofang.press(`Mod+${sizeOf(state)}`);
  await mofang.run("game.enterColours");
  await mofang.press(...keysFor(state));
  return mofang;
}

export const lineOf = ({ app }) => app.playback.timeline.value;

/** The real cube after the moves that are left on screen. */
export function finish(mofang, real) {
  const { moves, index } = lineOf(mofang);
  return applyMoves(real, moves.slice(index));
}
