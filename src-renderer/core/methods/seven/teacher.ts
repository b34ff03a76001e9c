/** The teacher does what the cards say, one case at a time, and never looks ahead. */
import type { Face } from "../../cube/face";
import { faceMove, type Move, rotation } from "../../cube/move";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { notationOf, segmentsOf } from "../../teaching/card";
import { faceletsBefore } from "../../teaching/highlights";
import { pieceFacelets, type Sight, shows, sightOf, stickersOf } from "../../teaching/rules/sight";
import { solved, TOP_CORNERS } from "../../teaching/rules/signs";
import { type CardId, movesOf, type Part, type Segment, type StepId } from "../../teaching/solution";
import type { Rule } from "./cards/rule";
import { rulesFor, rulesOf } from "./cards/rules";
import { isTurnedOver } from "./steps";

/** Nearest first. */
const QUARTERS = [1, 3, 2] as const;

function sightFor(state: State, rule: Rule, firstColour: Face, anchor?: string): Sight {
  return sightOf(state, firstColour, isTurnedOver(rule.step) ? "D" : "U", anchor);
}

/** The colours of the one piece that a card of steps 1–3 is about, the first colour leading. */
function coloursOf(sight: Sight, rule: Rule, slots: readonly string[]): Face[] {
  if (slots.length !== 1 || isTurnedOver(rule.step)) return [];
  const isFirst = (letter: Face): number => Number(letter === sight("U"));
  return stickersOf(slots[0])
    .map(sight)
    .sort((a, b) => isFirst(b) - isFirst(a) || a.localeCompare(b));
}

/** The card's part, if its signs show after this hold and this turn. */
function attempt(
  state: State,
  firstColour: Face,
  rule: Rule,
  hold: Move[],
  turn: Move[],
  anchor?: string,
): Part | undefined {
  const size = sizeOf(state);
  const holding: Segment = { role: "hold", moves: hold };
  const turning: Segment = { role: rule.algorithm ? "setup" : "align", moves: turn };
  const leading = rule.turnsFirst ? [turning, holding] : [holding, turning];
  const lead = movesOf(leading);
  const sight = sightFor(applyMoves(state, lead), rule, firstColour, anchor);
  if (!rule.signs.every((sign) => shows(sight, sign))) return undefined;
  const chunks = rule.algorithm ? segmentsOf(rule.algorithm, size) : [];
  const segments = [...leading, ...chunks].filter(({ moves }) => moves.length > 0);
  // The first corner is played from any side, so it is in whichever slot it has come to.
  const slots =
    rule.id === "corner.first" ? TOP_CORNERS.filter((slot) => shows(sight, solved(slot))) : rule.pieces;
  return {
    case: rule.id,
    algorithm: rule.algorithm ? notationOf(rule.algorithm) : "",
    segments,
    moves: movesOf(segments),
    colours: coloursOf(sight, rule, slots),
    pieces: faceletsBefore(
      size,
      lead,
      slots.flatMap((slot) => pieceFacelets(size, slot)),
    ),
    targets: rule.target ? pieceFacelets(size, rule.target) : [],
  };
}

function partBy(state: State, firstColour: Face, rule: Rule): Part | undefined {
  const layer = rule.turn;
  const turns = [[], ...(layer ? QUARTERS.map((count) => [faceMove(layer, count)]) : [])];
  const sides = rule.algorithm ? QUARTERS.map((count) => [rotation(sizeOf(state), "U", count)]) : [];
  const [part] = [[], ...sides]
    .flatMap((hold) => turns.flatMap((turn) => attempt(state, firstColour, rule, hold, turn) ?? []))
    // Of two pieces in the same case, the colours decide, so a look round the cube does not change the plan.
    .sort(
      (a, b) => a.colours.join("").localeCompare(b.colours.join("")) * Number(rule.algorithm !== undefined),
    );
  return part?.moves.length ? part : undefined;
}

/**
 * What the first card that fits says to do; nothing when the step is done, or on a parity. The cube is held
 * as the step holds it. Only a 2×2, which has no centres, needs to be told its first colour.
 */
export function nextPart(state: State, step: StepId, firstColour: Face = "U"): Part | undefined {
  for (const rule of rulesFor(sizeOf(state), step)) {
    const part = partBy(state, firstColour, rule);
    if (part) return part;
  }
  return undefined;
}

export function readyPart(state: State, card: CardId, firstColour: Face): Part | undefined {
  const rule = rulesOf(sizeOf(state)).find(({ id }) => id === card);
  if (!rule) return undefined;
  // On a 2×2 the learner may call any corner finished, not just the one that the teacher would.
  const anchor = rule.target && "UFL";
  const isHeld =
    sightFor(state, rule, firstColour, anchor)(isTurnedOver(rule.step) ? "D" : "U") === firstColour;
  return isHeld ? attempt(state, firstColour, rule, [], [], anchor) : undefined;
}
