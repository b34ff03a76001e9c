/** The picture that ends a case's task. */
import { FACES, type Face, OPPOSITE } from "../cube/face";
import { faceletsOf } from "../cube/geometry";
import { algorithm } from "../cube/notation";
import { applyMoves, type State, sizeOf } from "../cube/state";
import { type Card, type Diagram, notationOf } from "./card";
import { faceletsAfter } from "./highlights";
import { relettered } from "./relevance";

/** The card's own picture, once its algorithm has been played on it. */
export function resultOf({ picture, algorithm: chunks }: Card): Diagram {
  const size = sizeOf(picture.state);
  const moves = algorithm(chunks ? notationOf(chunks) : "", size);
  const view = picture.view === "top" ? "top" : picture.view.endsWith("left") ? "above-left" : "above";
  return {
    state: applyMoves(picture.state, moves),
    view,
    marked: faceletsAfter(size, moves, picture.marked ?? []),
  };
}

/** The same pieces as they lie on this cube: a case comes in many shapes, and they end differently. */
export function resultOn(cube: State, card: Card, firstColour: Face): Diagram {
  const result = resultOf(card);
  // Without an algorithm there is no hold, so the card's piece may be on any side.
  if (!card.algorithm && result.view !== "top") return result;
  const cubies = faceletsOf(sizeOf(cube)).map(({ cubie }) => cubie.join());
  const shown = new Set(cubies.filter((_, index) => result.state[index] !== "?"));
  const isLastColourOnly = !/[^?D]/.test(result.state);
  const letters = relettered(FACES.join(""), firstColour);
  const state = Array.from(cube, (letter, index) =>
    shown.has(cubies[index]) && (!isLastColourOnly || letter === OPPOSITE[firstColour])
      ? FACES[letters.indexOf(letter)]
      : "?",
  );
  return { ...result, state: state.join("") };
}
