import type { Face } from "../../cube/face";
import { HOME, invertHold } from "../../cube/hold";
import { invertMoves, type Move } from "../../cube/move";
import { applyMoves, type State, solvedState } from "../../cube/state";
import { CASES, type Case, type CaseId } from "./cases";
import { waysThroughLastLayer } from "./last-layer";
import { faceletsBroughtTo, type Manoeuvre, manoeuvresOf, setupOf } from "./manoeuvre";
import { partOf } from "./parts";
import { type Position, SOLVED } from "./position";
import { holdAfter } from "./slots";
import { movesOf, type StepNumber } from "./solution";

export interface Example {
  readonly case: CaseId;
  readonly state: State;
  readonly moves: readonly Move[];
  readonly pieces: readonly (readonly Face[])[];
  readonly firstColour: Face;
}

/** The position that these manoeuvres solve. */
function solvedBy(manoeuvres: readonly Manoeuvre[]): Position {
  return manoeuvres.reduceRight(
    (position, { destinations }) => position.map((facelet) => destinations.indexOf(facelet)),
    SOLVED,
  );
}

/** Whether `sequel` is what the method does after a case that only prepares. */
function follows(shown: Manoeuvre, sequel: Manoeuvre): boolean {
  const position = solvedBy([shown, sequel]);
  if (sequel.case.kind === "finish") return waysThroughLastLayer(position, 3).includes(shown);
  if (sequel.case.kind !== "insert" || !("slot" in shown.case)) return false;
  const taken = faceletsBroughtTo(shown, shown.case.slot);
  const [inserted] = faceletsBroughtTo(sequel, sequel.case.slot);
  const piece = position.findIndex((facelet) => taken.includes(facelet));
  return (
    taken.some((facelet) => shown.destinations[facelet] === inserted) && position[piece] !== SOLVED[piece]
  );
}

function exampleOf(method: Case): Example {
  const ofStep = manoeuvresOf(3).filter((manoeuvre) => manoeuvre.case.step === method.step);
  const shown = ofStep.filter((manoeuvre) => manoeuvre.case === method)[0];
  const needsSequel = ["take-out", "fetch", "prepare"].includes(method.kind);
  const sequels = ofStep.filter(
    (sequel) => needsSequel && setupOf(sequel).every((turn) => turn.face !== "U") && follows(shown, sequel),
  );
  const story = [shown, ...sequels.sort((a, b) => a.length - b.length).slice(0, 1)];

  // Played backwards from a solved cube, the story disturbs no more than it must.
  const solving = story.flatMap(({ hold, segments, release }) => [...hold, ...movesOf(segments), ...release]);
  const state = applyMoves(solvedState(3), [...invertMoves(solving), ...shown.hold]);
  const stance = { position: solvedBy(story), hold: invertHold(holdAfter(shown.hold)) };
  const { moves, pieces } = partOf(3, HOME, stance, shown);
  return { case: method.id, state, moves, pieces, firstColour: "U" };
}

/** For the manual: each case of a step on an otherwise tidy 3×3, held ready for its algorithm. */
export function examplesOf(step: StepNumber): readonly Example[] {
  return CASES.filter((method) => method.step === step).map(exampleOf);
}
