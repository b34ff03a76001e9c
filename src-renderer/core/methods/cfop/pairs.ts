/** F2L: of the open pairs, the one that the learner solves soonest. Nothing is chosen for the sake of the next. */
import { hasFrontRightPair, pairFacelets, SLOT } from "../../cases/stages";
import { lengthOf, type Move, rotation, simplify } from "../../cube/move";
import { applyMoves, centreOf, type State } from "../../cube/state";
import { faceletsAfter } from "../../teaching/highlights";
import { movesOf, type Part } from "../../teaching/solution";
import { freeingPart, ideaPart, liesIn } from "./ideas";
import type { Knowledge } from "./knowledge";
import { casePart, fluent, partOf } from "./parts";

/** The turns of the whole cube that bring each slot to the front right, the nearest first. */
export const HOLDS: readonly (readonly Move[])[] = [
  [],
  ...[1, 3, 2].map((turns) => [rotation(3, "U", turns)]),
];

/** Says which pair a part is about. `slot` is the hold that puts the pair's own slot at the front right. */
export function aboutPair(part: Part, state: State, slot: readonly Move[] = []): Part {
  const held = applyMoves(state, slot);
  const back = slot.map((move) => rotation(3, "U", -move.turns));
  return {
    ...part,
    colours: [centreOf(held, "F"), centreOf(held, "R")],
    pieces: faceletsAfter(3, back, pairFacelets(held)),
    targets: part.case === "pair.free" ? [] : SLOT,
  };
}

function withHold(hold: readonly Move[], { case: id, algorithm, segments }: Part): Part {
  return partOf(id, [{ role: "hold", moves: simplify(hold) }, ...segments], { algorithm });
}

/** The next part for one pair; nothing if it is solved. */
function partFor(knowledge: Knowledge, state: State, slot: readonly Move[]): Part | undefined {
  const held = applyMoves(state, slot);
  if (hasFrontRightPair(held)) return undefined;
  const found = knowledge.find("f2l", held);
  if (found) return aboutPair(withHold(slot, casePart(found)), state, slot);
  const [corner, , , edge] = pairFacelets(held);
  const [stuck, partner] = liesIn(corner, "U") ? [edge, corner] : [corner, edge];
  if (liesIn(stuck, "U")) return aboutPair(withHold(slot, ideaPart(held)), state, slot);
  const hold = HOLDS.find((turn) => liesIn(faceletsAfter(3, turn, [stuck])[0], "FR")) ?? [];
  const freeing = freeingPart(faceletsAfter(3, hold, [partner])[0]);
  return aboutPair(withHold([...slot, ...hold], freeing), state, slot);
}

/** Every part of one pair. */
export function partsOfPair(knowledge: Knowledge, start: State, slot: readonly Move[] = []): Part[] {
  const colour = centreOf(applyMoves(start, slot), "F");
  const part = partFor(knowledge, start, slot);
  if (!part) return [];
  const state = applyMoves(start, part.moves);
  const hold = HOLDS.find((turn) => centreOf(applyMoves(state, turn), "F") === colour);
  return [knowledge.isLiteral ? part : fluent(part), ...partsOfPair(knowledge, state, hold)];
}

/** The first part of each open pair, the quickest pair first. The cross is underneath. */
export function pairStarts(knowledge: Knowledge, state: State): Part[] {
  return HOLDS.map((slot) => partsOfPair(knowledge, state, slot))
    .filter((parts) => parts.length > 0)
    .map((parts) => ({ first: parts[0], length: lengthOf(3, movesOf(parts)) }))
    .sort((a, b) => a.length - b.length)
    .map(({ first }) => first);
}
