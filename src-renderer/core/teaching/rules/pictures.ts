/** A rule's card: an example of its case, with every sticker that does not matter left blank. */
import { invertMoves } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { type Card, type Diagram, segmentsOf } from "../card";
import { movesOf } from "../solution";
import type { Rule } from "./rule";
import { pieceFacelets, stickerFacelets } from "./sight";

/** Blanks all but the pieces in these slots. */
export function showing(state: State, slots: readonly string[]): State {
  const shown = new Set(slots.flatMap((slot) => pieceFacelets(sizeOf(state), slot)));
  return Array.from(state, (letter, index) => (shown.has(index) ? letter : "?")).join("");
}

/** `solved` is held as the rule's step holds it. */
export function cardOf(rule: Rule, solved: State, masked: (example: State) => State): Card {
  const size = sizeOf(solved);
  const { view, showsFarSide, examples, marked, ticked = [], arrows = [] } = rule.sketch;
  const undone = invertMoves(rule.algorithm ? movesOf(segmentsOf(rule.algorithm, size)) : []);
  const at = (sticker: string): readonly number[] => stickerFacelets(size, sticker);
  const [picture, ...otherPictures] = (examples?.map((moves) => algorithm(moves, size)) ?? [undone]).map(
    (moves): Diagram => ({
      state: masked(applyMoves(solved, moves)),
      view,
      showsFarSide,
      marked: marked?.flatMap(at) ?? rule.pieces.flatMap((slot) => pieceFacelets(size, slot)),
      ticked: ticked.flatMap(at),
      arrows: arrows.map(([from, to]) => [at(from)[0], at(to)[0]]),
    }),
  );
  const { id, step, isAside } = rule;
  return { id, step, algorithm: rule.algorithm, isAside, picture, otherPictures };
}
