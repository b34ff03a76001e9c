import { FACES, type Face } from "../../../cube/face";
import { faceletsOf } from "../../../cube/geometry";
import { HOME, invertHold, regrips } from "../../../cube/hold";
import { invertMoves } from "../../../cube/move";
import { algorithm } from "../../../cube/notation";
import { applyMoves, type State, sizeOf, solvedState } from "../../../cube/state";
import { type Algorithm, type Card, type Diagram, notationOf } from "../../../teaching/card";
import { faceletsAfter } from "../../../teaching/highlights";
import { pieceFacelets } from "../../../teaching/rules/sight";
import { movesInRole, type Part } from "../../../teaching/solution";
import {
  FLIP_LEFT,
  flipParity,
  halfOf,
  type Layers,
  layerChoices,
  REPLACE,
  sliced,
  TURN_OVER,
} from "../algorithms";
import { faceletsAlong, REVERSED, SIDES, type Side } from "./lines";
import { caseIn } from "./next-part";
import { SHORT_CUTS_FROM } from "./pairing";
import { LEFT, RIGHT, TOP } from "./setups";

/** A solved cube of which only these slots are painted. */
function showing(size: number, slots: readonly string[]): State {
  const shown = slots.flatMap((slot) => pieceFacelets(size, slot));
  return Array.from(solvedState(size), (letter, at) => (shown.includes(at) ? letter : "?")).join("");
}

/** The cube that an algorithm turns into `end`. */
export function before(size: number, end: State, moves: Algorithm): State {
  return applyMoves(end, invertMoves(algorithm(notationOf(moves), size)));
}

export function edgesGoal(size: number): Diagram {
  return { state: showing(size, [...FACES, ...SIDES.map((faces) => faces.join(""))]), view: "above" };
}

/** An upright edge's pieces in these lower layers, each as its two facelets. */
function piecesIn(size: number, side: Side, { first, last }: Layers): number[][] {
  return faceletsAlong(size, side).slice(size - 1 - last, size - first);
}

/** An edge whose pieces in these layers are the wrong way round. */
function misfit(size: number, side: Side, layers: Layers): Diagram {
  const marked = piecesIn(size, side, layers).flat();
  const stickers = [...showing(size, [])];
  for (const [first, second] of faceletsAlong(size, side))
    [stickers[first], stickers[second]] = marked.includes(first) ? ["F", "U"] : ["U", "F"];
  return { state: stickers.join(""), view: "above", marked };
}

function slicingCards(size: number, layers: Layers): Card[] {
  const onFront = (side: Side): number =>
    piecesIn(size, side, layers)[0].find((at) => faceletsOf(size)[at].face === "F") ?? 0;
  const techniques = [
    { id: "edge-pair", between: REPLACE, giver: LEFT, edge: RIGHT, endsAt: "UB" },
    { id: "edge-last-two", between: TURN_OVER, giver: REVERSED[RIGHT], edge: LEFT, endsAt: "FL" },
  ];
  return techniques.flatMap(({ id, between, giver, edge, endsAt }) => {
    const algorithm = sliced(size, layers, between);
    const card = (name: string, picture: Diagram): Card => ({
      id: caseIn(layers, name),
      step: "edges",
      algorithm,
      picture,
      otherPictures: [{ ...picture, view: "above-left" }],
      isAside: name !== id || layers.last > 2,
    });
    const joining = card(id, {
      state: before(size, showing(size, [endsAt]), algorithm),
      view: "above",
      marked: piecesIn(size, giver, layers).flat(),
      arrows: [[onFront(giver), onFront(edge)]],
    });
    return size >= SHORT_CUTS_FROM ? [joining, card(`${id}-out`, misfit(size, edge, layers))] : [joining];
  });
}

/** A cube that these turns make ready for a join; `about` shows only the edges that they are made for. */
export function beforeSetUp(size: number, moves: string, withSpare = false): { state: State; about: State } {
  const join = sliced(size, layerChoices(size)[0], REPLACE);
  const [ready, joining] = [solvedState(size), showing(size, ["UB"])].map((end) => before(size, end, join));
  const spare = withSpare ? pieceFacelets(size, "UF") : [];
  const shown = Array.from(joining, (letter, at) => (spare.includes(at) ? ready[at] : letter)).join("");
  const [state, about] = [ready, shown].map((cube) => applyMoves(cube, invertMoves(algorithm(moves, size))));
  return { state, about };
}

/** What comes before a join. A part's set-up is made of these, so no part is of them. */
function setUpCards(size: number): Card[] {
  const [low] = piecesIn(size, LEFT, layerChoices(size)[0]);
  const onFront = (facelets: readonly number[]): number =>
    facelets.find((at) => faceletsOf(size)[at].face === "F") ?? facelets[0];
  const card = (id: string, example: string, wanted: readonly number[], flip?: Algorithm): Card => {
    const marked = faceletsAfter(size, invertMoves(algorithm(example, size)), wanted);
    const state = beforeSetUp(size, example, id === "edge-spare").about;
    const arrows = id === "edge-flip-right" ? [] : [[onFront(marked), onFront(wanted)] as const];
    const picture: Diagram = { state, view: "above", marked, arrows };
    return { id, step: "edges", algorithm: flip, picture, isAdvice: true };
  };
  const flipRight = { ...TURN_OVER, id: "flip-right" };
  return [
    card("edge-fetch", "U L", low),
    card("edge-flip-left", notationOf(FLIP_LEFT), low, FLIP_LEFT),
    ...(size > 4 ? [card("edge-flip-right", notationOf(flipRight), low, flipRight)] : []),
    card("edge-spare", "U", pieceFacelets(size, "UF")),
  ];
}

function parityCard(size: number, layers: Layers): Card {
  const algorithm = flipParity(size, layers);
  const state = before(size, showing(size, [...FACES, "UF"]), algorithm);
  const marked = faceletsAlong(size, TOP).flatMap((piece) => (state[piece[0]] === "U" ? [] : piece));
  const picture: Diagram = { state, view: "above", marked };
  return { id: caseIn(layers, "edge-parity"), step: "edges", algorithm, picture, isAside: layers.last > 2 };
}

/** A joining card in the colours of a part's own pieces, on the cube as it is `ready` for the algorithm. */
export function edgeCardFor(card: Card, part: Part, ready: State, firstColour: Face): Card {
  const shown = faceletsAfter(sizeOf(ready), movesInRole(part, "hold", "setup"), part.pieces);
  const letters = invertHold(regrips(3).find(({ hold }) => hold.U === firstColour)?.hold ?? HOME);
  const state = Array.from(ready, (letter, at) => (shown.includes(at) ? letters[letter as Face] : "?")).join(
    "",
  );
  const repainted = (picture: Diagram): Diagram => ({
    ...picture,
    state,
    marked: picture.marked?.filter((at) => shown.includes(at)),
  });
  return { ...card, picture: repainted(card.picture), otherPictures: card.otherPictures?.map(repainted) };
}

export function edgeCards(size: number): Card[] {
  // An even cube's innermost pieces are what the others are matched to.
  const flippable = layerChoices(size).filter(({ last }) => size % 2 === 1 || last < halfOf(size).last);
  // Help takes the first card that the last moves begin, and one layer also begins a wider slice.
  const narrowestFirst = layerChoices(size).toSorted((a, b) => a.last - a.first - (b.last - b.first));
  return [
    ...setUpCards(size),
    ...narrowestFirst.flatMap((layers) => slicingCards(size, layers)),
    ...flippable.map((layers) => parityCard(size, layers)),
  ];
}
