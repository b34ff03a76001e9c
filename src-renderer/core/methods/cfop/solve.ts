import { AUFS, hasCross, hasTopFace, rotationsDown, type StageId } from "../../cases/stages";
import { EDGES } from "../../cube/cubies";
import type { Face } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import type { Move } from "../../cube/move";
import { applyMoves, centreOf, isSolved, type State } from "../../cube/state";
import { shortestCross } from "../../search/cross";
import { faceletsBefore } from "../../teaching/highlights";
import type { Progress } from "../../teaching/method";
import { movesOf, type Part, type Solution, type StepId, solvedStep } from "../../teaching/solution";
import type { Found, Knowledge } from "./knowledge";
import { pairStarts } from "./pairs";
import { casePart, partOf } from "./parts";
import { CFOP_STEPS } from "./progress";

const CROSS = EDGES.filter((faces) => faces.includes("D")).flatMap((faces) => slotFacelets(3, faces));
const FRONT_CORNERS = [slotFacelets(3, ["F", "U", "R"])[0], slotFacelets(3, ["F", "U", "L"])[0]];

function crossPart(state: State): Part | undefined {
  if (hasCross(state)) return undefined;
  const moves = shortestCross(state, centreOf(state, "D"));
  return partOf("cross.plan", [{ role: "align", chunk: "cross", moves }], {
    pieces: faceletsBefore(3, moves, CROSS),
  });
}

/** The turn of the top that matches its corners to the centres. */
function lineUp(state: State): readonly Move[] {
  const fits = (cube: State): boolean => FRONT_CORNERS.every((at) => cube[at] === centreOf(cube, "F"));
  return AUFS.find((turn) => fits(applyMoves(state, turn))) ?? [];
}

/** The algorithm that ends the solve takes the last turn of the top with it. */
export function withLastTurn(found: Found, state: State): Part {
  const after = applyMoves(state, casePart(found).moves);
  const last = lineUp(after);
  const isEnd = hasTopFace(state) && isSolved(applyMoves(after, last));
  return casePart(found, { role: "align", moves: isEnd ? last : [] });
}

/** In one look if the case is known, and otherwise the first look of two. */
function lookPart(knowledge: Knowledge, state: State, whole: StageId, first: StageId): Part | undefined {
  const found = knowledge.find(whole, state) ?? knowledge.find(first, state);
  return found && withLastTurn(found, state);
}

function lastTurnPart(state: State): Part | undefined {
  const moves = hasTopFace(state) ? lineUp(state) : [];
  return moves.length > 0 ? partOf("last-turn", [{ role: "align", moves }]) : undefined;
}

/** Nothing once the step is done, or on a big cube's parity. The first colour is underneath. */
export function nextPart(knowledge: Knowledge, state: State, step: StepId): Part | undefined {
  if (step === "cross") return crossPart(state);
  if (step === "f2l") return pairStarts(knowledge, state).at(0);
  if (step === "oll") return lookPart(knowledge, state, "oll", "eo");
  return lookPart(knowledge, state, "pll", "cp") ?? lastTurnPart(state);
}

/** The cube is only turned over if there is something to do. */
export function partsOfStep(knowledge: Knowledge, start: State, step: StepId, firstColour: Face): Part[] {
  const hold = rotationsDown(start, firstColour) ?? [];
  const parts: Part[] = [];
  let state = applyMoves(start, hold);
  for (let part = nextPart(knowledge, state, step); part; part = nextPart(knowledge, state, step)) {
    parts.push(part);
    state = applyMoves(state, part.moves);
  }
  return hold.length > 0 && parts.length > 0
    ? [partOf("hold.down", [{ role: "hold", moves: hold }]), ...parts]
    : parts;
}

export function solve(knowledge: Knowledge, start: State, { firstColour }: Progress): Solution {
  let state = start;
  const steps = CFOP_STEPS.map((step) => {
    const parts = partsOfStep(knowledge, state, step.id, firstColour);
    state = applyMoves(state, movesOf(parts));
    return solvedStep(step, parts);
  });
  const lastColour = centreOf(applyMoves(start, rotationsDown(start, firstColour) ?? []), "U");
  return { firstColour, lastColour, steps, moves: movesOf(steps) };
}
