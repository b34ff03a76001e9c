/** The teacher does what the cards say, one case at a time, and never looks ahead. */
import type { Face } from "../../cube/face";
import { faceMove, type Move, rotation } from "../../cube/move";
import { movesByName } from "../../cube/notation";
import { applyMove, applyMoves, isSolved, type State, sizeOf } from "../../cube/state";
import { notationOf, segmentsOf } from "../card";
import { faceletsBefore } from "../highlights";
import type { Progress } from "../method";
import {
  type CardId,
  movesOf,
  type Part,
  plainPart,
  type Segment,
  type SolvedStep,
  type StepId,
  solvedStep,
} from "../solution";
import type { Rule, Rulebook } from "./rule";
import { pieceFacelets, type Sight, shows, sightOf, stickersOf } from "./sight";

/** Nearest first. */
const QUARTERS = [1, 3, 2] as const;

/** The colours of a piece, the first colour leading. */
function coloursOf(sight: Sight, slot: string, firstColour: Face): Face[] {
  const isFirst = (letter: Face): number => Number(letter === firstColour);
  return stickersOf(slot)
    .map(sight)
    .sort((a, b) => isFirst(b) - isFirst(a) || a.localeCompare(b));
}

/** The card's part, if its signs show on the cube as it is seen after the leading segments. */
function partAfter(
  leading: readonly Segment[],
  sight: Sight,
  rule: Rule,
  size: number,
  firstColour: Face,
): Part | undefined {
  if (!rule.signs.every((sign) => shows(sight, sign))) return undefined;
  const { algorithm, onlyIf } = rule;
  const chunks = algorithm ? segmentsOf(algorithm, size) : [];
  const segments = [...leading, ...chunks].filter(({ moves }) => moves.length > 0);
  const slots = rule.pieces.filter((slot) => !onlyIf || shows(sight, onlyIf(slot)));
  const facelets = slots.flatMap((slot) => pieceFacelets(size, slot));
  return {
    case: rule.id,
    algorithm: algorithm && !algorithm.isObvious ? notationOf(algorithm) : "",
    segments,
    moves: movesOf(segments),
    colours: slots.length === 1 && !rule.isPattern ? coloursOf(sight, slots[0], firstColour) : [],
    pieces: faceletsBefore(size, movesOf(leading), facelets),
    targets: rule.target ? pieceFacelets(size, rule.target) : [],
  };
}

/** Every way to turn the whole cube and the card's layer, the least turning first. */
function waysToHold(rule: Rule, size: number): Segment[][] {
  const layer = rule.turn;
  const turns: Move[][] = [[], ...(layer ? QUARTERS.map((count) => [faceMove(layer, count)]) : [])];
  const sides = rule.algorithm ? QUARTERS.map((count) => [rotation(size, "U", count)]) : [];
  return [[], ...sides].flatMap((hold) =>
    turns.map((turn) => {
      const holding: Segment = { role: "hold", moves: hold };
      const turning: Segment = { role: rule.algorithm ? "setup" : "align", moves: turn };
      return rule.turnsFirst ? [turning, holding] : [holding, turning];
    }),
  );
}

function partBy(book: Rulebook, state: State, firstColour: Face, rule: Rule): Part | undefined {
  const size = sizeOf(state);
  const parts = waysToHold(rule, size).flatMap((leading) => {
    const sight = sightOf(applyMoves(state, movesOf(leading)), firstColour, book.firstColourOn(rule.step));
    return partAfter(leading, sight, rule, size, firstColour) ?? [];
  });
  // Of two pieces in the same case, the colours decide, so a look round the cube does not change the plan.
  if (rule.algorithm) parts.sort((a, b) => a.colours.join("").localeCompare(b.colours.join("")));
  return parts[0]?.moves.length ? parts[0] : undefined;
}

/** What the first card that fits says to do; nothing when the step is done, or on a parity. */
function nextPart(book: Rulebook, held: State, step: StepId, firstColour: Face): Part | undefined {
  for (const rule of book.rulesFor(step)) {
    const part = partBy(book, held, firstColour, rule);
    if (part) return part;
  }
  return undefined;
}

/** Every part of one step. The cube is only turned over if there is something to do. */
export function partsOfStep(book: Rulebook, start: State, step: StepId, firstColour: Face): Part[] {
  const hold = book.holdPart(start, firstColour, book.firstColourOn(step));
  const parts: Part[] = [];
  let state = applyMoves(start, hold?.moves ?? []);
  const next = (): Part | undefined => nextPart(book, state, step, firstColour);
  for (let part = next(); part; part = next()) {
    parts.push(part);
    state = applyMoves(state, part.moves);
  }
  return hold && parts.length > 0 ? [hold, ...parts] : parts;
}

export function oneTurnPart(state: State): Part | undefined {
  const solving = [...movesByName(sizeOf(state)).values()].filter((move) => isSolved(applyMove(state, move)));
  const turn = solving.find((move) => move.first === move.last) ?? solving.at(0);
  return turn && plainPart("one-turn", "align", [turn]);
}

/** Every step for a solvable 2×2 or 3×3. Those that are done get no parts. */
export function teach(book: Rulebook, start: State, { firstColour, done }: Progress): SolvedStep[] {
  const oneTurn = isSolved(start) ? undefined : oneTurnPart(start);
  let state = start;
  return book.steps.map((step, index) => {
    if (index < done || isSolved(state)) return solvedStep(step, []);
    const parts = oneTurn ? [oneTurn] : partsOfStep(book, state, step.id, firstColour);
    state = applyMoves(state, movesOf(parts));
    return solvedStep(step, parts);
  });
}

/** The card's part, if the cube is held and set up for it. */
export function readyPart(book: Rulebook, state: State, card: CardId, firstColour: Face): Part | undefined {
  const rule = book.steps.flatMap(({ id }) => book.rulesFor(id)).find(({ id }) => id === card);
  if (!rule) return undefined;
  const place = book.firstColourOn(rule.step);
  // On a 2×2 the learner may call any corner finished, not just the one that the teacher would.
  const sight = sightOf(state, firstColour, place, rule.target && "UFL");
  return sight(place) === firstColour ? partAfter([], sight, rule, sizeOf(state), firstColour) : undefined;
}
