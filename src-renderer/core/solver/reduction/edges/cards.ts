import { FACES } from "../../../cube/face";
import { faceletsOf } from "../../../cube/geometry";
import { invertMoves } from "../../../cube/move";
import { algorithm } from "../../../cube/notation";
import { applyMoves, type State, solvedState } from "../../../cube/state";
import { type Algorithm, type Card, type Diagram, notationOf } from "../../../teaching/card";
import { pieceFacelets } from "../../seven-step/sight";
import { flipParity, halfOf, layerChoices, REPLACE, sliced, TURN_OVER } from "../algorithms";
import { faceletsAlong, REVERSED, SIDES, type Side } from "./lines";
import { edgeAlgorithm, parityCase } from "./next-part";
import { LEFT, RIGHT, TOP } from "./setups";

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

export function edgeCards(size: number): Card[] {
  const lowest = (side: Side): number[] => faceletsAlong(size, side)[size - 3];
  const onFront = (piece: readonly number[]): number =>
    piece.find((at) => faceletsOf(size)[at].face === "F") ?? piece[0];
  const outermost = { first: 2, last: 2 };
  const card = (id: string, between: Algorithm, picture: Diagram): Card => ({
    id,
    step: "edges",
    algorithm: edgeAlgorithm(size, between),
    picture,
    otherPictures: [{ ...picture, view: "above-left" }],
    isAside: id.endsWith("out"),
  });
  const joining = (
    end: string,
    between: Algorithm,
    from: readonly number[],
    to: readonly number[],
  ): Diagram => ({
    state: before(size, showing(size, [end]), sliced(size, outermost, between)),
    view: "above",
    marked: from,
    arrows: [[onFront(from), onFront(to)]],
  });
  const misfit = (side: Side): Diagram => {
    const stickers = Array<string>(FACES.length * size * size).fill("?");
    for (const [index, [first, second]] of faceletsAlong(size, side).entries())
      [stickers[first], stickers[second]] = index === size - 3 ? ["F", "U"] : ["U", "F"];
    return { state: stickers.join(""), view: "above", marked: lowest(side) };
  };
  const parities = layerChoices(size)
    .filter(({ last }) => size % 2 === 1 || last < halfOf(size).last)
    .map((layers): Card => {
      const state = before(size, showing(size, [...FACES, "UF"]), flipParity(size, layers));
      const marked = faceletsAlong(size, TOP).flatMap((piece) => (state[piece[0]] === "U" ? [] : piece));
      const picture: Diagram = { state, view: "above", marked };
      return {
        id: parityCase(layers),
        step: "edges",
        algorithm: flipParity(size, layers),
        picture,
        isAside: layers.last > 2,
      };
    });
  return [
    card("edge-pair", REPLACE, joining("UB", REPLACE, lowest(LEFT), lowest(RIGHT))),
    card("edge-pair-out", REPLACE, misfit(RIGHT)),
    card("edge-last-two", TURN_OVER, joining("FL", TURN_OVER, lowest(REVERSED[RIGHT]), lowest(LEFT))),
    card("edge-last-two-out", TURN_OVER, misfit(LEFT)),
    ...parities,
  ];
}
