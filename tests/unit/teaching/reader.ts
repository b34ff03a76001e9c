// Follows the cards' signs to the letter, with no search.
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves } from "../../../src-renderer/core/cube/state";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { lettersAt } from "../seven-step/stickers";

export const turned = (state, moves) => applyMoves(state, algorithm(moves.trim()));

/** A learner's eyes, written apart from the teacher's. */
export function sees(state, sign) {
  if (sign.is === "same")
    return lettersAt(state, sign.stickers[0])[0] === lettersAt(state, sign.stickers[1])[0];
  if (sign.is === "count") {
    const count = sign.of.filter((each) => sees(state, each)).length;
    return sign.least <= count && count <= sign.most;
  }
  const piece = lettersAt(state, sign.slot);
  const centres = [...sign.slot].flatMap((face) => lettersAt(state, face));
  if (sign.is === "with") return piece.includes(lettersAt(state, sign.centre)[0]);
  return sign.is === "solved"
    ? piece.join() === centres.join()
    : piece.sort().join() === centres.sort().join();
}

/** Keeps turning one way until the card's signs show, and then plays its algorithm. Nothing if it has no use. */
export function doCard(start, { signs, turn, algorithm: chunks }) {
  let state = start;
  for (let side = 0; side < (chunks ? 4 : 1); side++) {
    for (let quarter = 0; quarter < (turn ? 4 : 1); quarter++) {
      if (signs.every((sign) => sees(state, sign))) {
        const after = chunks ? turned(state, `${notationOf(chunks)} `.repeat(chunks.times ?? 1)) : state;
        return after === start ? undefined : after;
      }
      state = turned(state, turn ?? "");
    }
    state = turned(state, "y");
  }
  return undefined;
}
