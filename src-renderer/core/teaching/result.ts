/** The picture that ends a case's task. */

import { FACES, type Face } from "../cube/face";
import { type Facelet, faceletsOf, slotFacelets } from "../cube/geometry";
import { relabel } from "../cube/letters";
import type { Move } from "../cube/move";
import { applyMoves, type State, sizeOf } from "../cube/state";
import { type Card, type Diagram, segmentsOf } from "./card";
import { faceletsAfter } from "./highlights";
import type { TeachingMethod } from "./method";
import { algorithmStart, type Plan } from "./plan";
import { relettered } from "./relevance";
import { movesOf } from "./solution";

function played(picture: Diagram, moves: readonly Move[]): Diagram {
  const size = sizeOf(picture.state);
  const view = picture.view === "top" ? "top" : picture.view.endsWith("left") ? "above-left" : "above";
  return {
    state: applyMoves(picture.state, moves),
    view,
    marked: faceletsAfter(size, moves, picture.marked ?? []),
  };
}

/** A cube's stickers in a picture's letters, where U is the first colour. */
function inPictureLetters(cube: State, firstColour: Face): Face[] {
  return [...relabel(cube, relettered(FACES.join(""), firstColour))] as Face[];
}

/** The facelets of the piece that carries this one. */
function pieceAt(size: number, index: number): Facelet[] {
  const facelets = faceletsOf(size);
  return facelets.filter(({ cubie }) => cubie.join() === facelets[index].cubie.join());
}

/** The top stickers of the corners, or of the edges, that have the colours of the sides below them. */
function homeOnTop(cube: State, stickersEach: number): number[] {
  const size = sizeOf(cube);
  const sideBelow = (face: Face): string =>
    cube[slotFacelets(size, [face, "D", "FB".includes(face) ? "R" : "F"])[0]];
  const isHome = (piece: Facelet[]): boolean =>
    piece.length === stickersEach &&
    piece.every(({ face }) => face === "U" || piece.some(({ index }) => cube[index] === sideBelow(face)));
  return faceletsOf(size).flatMap(({ face, index }) =>
    face === "U" && isHome(pieceAt(size, index)) ? index : [],
  );
}

/** The same pieces as they lie on this cube: a case comes in many shapes, and they end differently. */
export function resultOn(cube: State, card: Card, firstColour: Face): Diagram {
  if (card.endsVariously) return { state: inPictureLetters(cube, firstColour).join(""), view: "above" };
  const size = sizeOf(cube);
  const result = played(card.picture, card.algorithm ? movesOf(segmentsOf(card.algorithm, size)) : []);
  // Without an algorithm there is no hold, so the card's piece may be on any side.
  if (!card.algorithm && result.view !== "top") return result;
  const own = inPictureLetters(cube, firstColour);
  const isLastColourOnly = !/[^?D]/.test(result.state);
  const isShown = (index: number): boolean => {
    const piece = pieceAt(size, index).map((facelet) => facelet.index);
    // The finished neighbours in a card's picture are only an example.
    const isUnfinished =
      !result.marked?.includes(index) && piece.some((at) => result.state[at] === "U" && own[at] !== "U");
    return (
      piece.some((at) => result.state[at] !== "?") &&
      !isUnfinished &&
      (!isLastColourOnly || own[index] === "D")
    );
  };
  const state = own.map((letter, index) => (isShown(index) ? letter : "?")).join("");
  if (result.view !== "top") {
    // A piece that has dropped to the back can only be seen from underneath.
    const isBehind = result.marked?.some((index) => faceletsOf(size)[index].face === "B");
    return { ...result, state, view: isBehind ? "below" : result.view };
  }
  const example = [...(card.picture.ticked ?? []), ...(card.picture.marked ?? [])].at(0);
  if (isLastColourOnly || example === undefined) return { state, view: "top" };
  return { state, view: "top", ticked: homeOnTop(cube, pieceAt(size, example).length) };
}

/** A big cube's card stands for any of its layers and colours, so the picture follows the plan's last part. */
export function resultOfPlan(method: TeachingMethod, plan: Plan, firstColour: Face): Diagram | undefined {
  const span = plan.spans.at(-1);
  const card = method.cards.find(({ id }) => id === span?.part.case);
  if (!span || !card) return undefined;
  const { states, moves } = plan.route;
  const start = algorithmStart(span);
  const { picture } = method.drawnFor?.(card, span.part, states[start], firstColour) ?? card;
  const result = played(picture, moves.slice(start, span.to));
  const own = inPictureLetters(states[span.to], firstColour);
  return { ...result, state: own.map((letter, at) => (result.state[at] === "?" ? "?" : letter)).join("") };
}
