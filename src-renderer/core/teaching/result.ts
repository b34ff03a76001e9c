/** The picture that ends a case's task. */
import { FACES, type Face } from "../cube/face";
import { type Facelet, faceletsOf, slotFacelets } from "../cube/geometry";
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
  const result = resultOf(card);
  // Without an algorithm there is no hold, so the card's piece may be on any side.
  if (!card.algorithm && result.view !== "top") return result;
  const size = sizeOf(cube);
  const letters = relettered(FACES.join(""), firstColour);
  const own = Array.from(cube, (letter) => FACES[letters.indexOf(letter)]);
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
  if (isLastColourOnly) return { state, view: "top" };
  const [example] = [...(card.picture.ticked ?? []), ...(card.picture.marked ?? [])];
  return { state, view: "top", ticked: homeOnTop(cube, pieceAt(size, example).length) };
}
