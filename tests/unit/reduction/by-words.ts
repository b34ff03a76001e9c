// A whole solve by a learner who can solve a 3×3. The 3×3's own cards have their own readers, so here its tutor
// stands in for that skill, a card at a time. What is new on a big cube is read from the words.
import { STANDARD_PALETTE } from "../../../src-renderer/core/cube/colour";
import { asThreeByThree } from "../../../src-renderer/core/cube/lens";
import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { methodFor } from "../../../src-renderer/core/methods";
import { notationOf } from "../../../src-renderer/core/teaching/card";
import { explainCard, settingOf } from "../../../src-renderer/core/teaching/explain";
import { worded } from "../../../src-renderer/core/teaching/words";
import { Hands, reduceByWords } from "./reader";

const SIDES = [..."FRBL"];
const ROUND = ["", "y", "y2", "y'"];

/** What a learner is shown: a step's rule, or a card that is not aside, without its "Why". */
function shownBy({ size, cards, words }) {
  const setting = settingOf(size, STANDARD_PALETTE, { firstColour: "U", lastColour: "D" });
  const rules = Object.entries(words.steps).map(([id, { rule }]) => [
    id,
    { words: worded(rule, setting).en },
  ]);
  const faces = cards
    .filter(({ isAside }) => !isAside)
    .map(({ id, step, algorithm }) => {
      const { before, result } = explainCard(words, id, step, setting);
      const said = [...before, result].map((text) => text?.en).join(" ");
      return [id, { words: said, algorithm: algorithm && notationOf(algorithm) }];
    });
  const shown = new Map([...rules, ...faces]);
  return (id) => shown.get(id);
}

const centre = (hands, side) => hands.rows(side)[0][0];
const topEdge = (hands, side) => hands.edge(`U${side}`)[0];
const topCorners = (hands, side) =>
  [1, 3].map((way) => hands.corner(`${side}U${SIDES[(SIDES.indexOf(side) + way) % 4]}`)[0]);
const hasHeadlights = (hands, side) => new Set(topCorners(hands, side)).size === 1;
const isWrong = (hands, side) => !topEdge(hands, side).includes(topCorners(hands, side)[0]);

function goRoundInOneRing(hands) {
  const homeOf = (side) => SIDES.find((each) => topCorners(hands, each)[0] === topEdge(hands, side)[1]);
  return SIDES.every((side) => homeOf(homeOf(side)) !== side);
}

const SWAP_SIGNS = {
  seven: [
    "Exactly two top edges have the colours of their centres, even flipped",
    (hands) => SIDES.filter((side) => topEdge(hands, side).includes(centre(hands, side))).length === 2,
  ],
  layers: [
    "exactly two sides are all one colour",
    (hands) => SIDES.filter((side) => topEdge(hands, side)[1] === centre(hands, side)).length === 2,
  ],
  cfop: [
    "corners home first. Then two sides are whole bars, or all four edges must go round in one ring",
    (hands) =>
      SIDES.every((side) => hasHeadlights(hands, side)) &&
      (SIDES.filter((side) => isWrong(hands, side)).length === 2 || goRoundInOneRing(hands)),
  ],
};

/** Says whether a parity card fitted. A learner only looks at one when the step's rule points to it. */
function mendsParity(hands, id, step) {
  const rule = hands.cardOf(step).words;
  if (centre(hands, "U") !== "D") return false;
  const hasYellowUp = (side) => topEdge(hands, side)[0] === "D";
  if (rule.includes("one or three is a parity") && SIDES.filter(hasYellowUp).length % 2 === 1) {
    hands.must(() => !hasYellowUp("F"), ROUND);
    hands.turn(
      hands.read("parity-flip", "One or three top edges have yellow up", "without yellow up is in front"),
    );
    return true;
  }
  const [phrase, isSeen] = SWAP_SIGNS[id];
  if (!rule.includes("two edges can be swapped") || !isSeen(hands)) return false;
  hands.must(() => isWrong(hands, "F"), ROUND);
  hands.turn(hands.read("parity-swap", phrase, "a wrong top edge is in front"));
  return true;
}

/** The cube as the words leave it. `id` is the method for the 3×3; with `cfop`, the learner knows four looks. */
export function solveByWords(cube, id, random) {
  const size = Math.sqrt(cube.length / 6);
  const choice = { id, repertoire: { known: [] } };
  const hands = new Hands(cube, shownBy(methodFor({ ...choice, size })), random);
  reduceByWords(hands);
  const known = methodFor({ ...choice, size: 3 });
  for (const { id: step } of known.steps) {
    for (;;) {
      hands.read(step);
      if (mendsParity(hands, id, step)) continue;
      const parts = known.partsOfStep(asThreeByThree(hands.cube), step, "U");
      if (parts.length === 0) break;
      const isLastLayer = Object.values(known.parities).includes(step);
      const moves = (isLastLayer ? parts.slice(0, 1) : parts).flatMap((part) => part.moves);
      hands.turn(formatMoves(3, moves).replace(/\ww/g, (wide) => size - 1 + wide));
    }
  }
  return hands.cube;
}
