import type { Colour, Palette } from "../core/cube/colour";
import type { Face } from "../core/cube/face";
import { carried } from "../core/solver/seven-step/slots";
import {
  type CaseId,
  type Part,
  type Place,
  type SegmentRole,
  type StepNumber,
  segmentMoves,
} from "../core/solver/seven-step/solution";
import { colourName, pieceName, slotName } from "./i18n/cube-words";
import type { CaseWords } from "./i18n/lesson/case-words";
import { firstLayerCases } from "./i18n/lesson/first-layer-cases";
import { lastLayerCases } from "./i18n/lesson/last-layer-cases";
import { middleLayerCases } from "./i18n/lesson/middle-layer-cases";
import * as moveWords from "./i18n/lesson/moves";
import * as say from "./i18n/lesson/parts";
import { roleNames, stepWords } from "./i18n/lesson/steps";
import { sentences, type Text } from "./i18n/text";

const caseWords: Readonly<Record<CaseId, CaseWords>> = {
  ...firstLayerCases,
  ...middleLayerCases,
  ...lastLayerCases,
};

export function stepTitle(step: StepNumber): Text {
  return stepWords[step].title;
}

export function stepGoal(step: StepNumber, firstColour: Colour): Text {
  return stepWords[step].goal(colourName(firstColour));
}

export function stepNothingToDo(step: StepNumber): Text {
  return stepWords[step].nothingToDo;
}

export function stepIntroduction(step: StepNumber): Text {
  return stepWords[step].introduction;
}

export function caseTitle(id: CaseId): Text {
  return caseWords[id].title;
}

/** How to recognise a case on any cube. */
export function caseDescription(id: CaseId): Text {
  return caseWords[id].recognise(say.anyColours);
}

export function segmentRoleName(role: SegmentRole, id: CaseId): Text {
  return role === "algorithm" && (id === "corner.first" || id === "one-turn")
    ? say.partWords.freeTurns
    : roleNames[role];
}

export interface Explanation {
  readonly title: Text;
  /** Where the pieces are and where they go: after the part's "hold" segment, and for a swap after its set-up too. */
  readonly where: Text;
  readonly recognise: Text;
  readonly how: Text;
}

function locate(part: Part, letters: readonly Face[], { at, home }: Place, palette: Palette): Text {
  const piece = pieceName(letters, palette);
  const sticker = say.stickerFacing(colourName(palette[letters[0]]), say.facing[at[0]]);
  if (!at.every((face) => home.includes(face)))
    return say.belongsElsewhere(
      piece,
      slotName(at),
      slotName(home),
      part.pieces.length === 1 ? sticker : undefined,
    );
  return say.turnedInSlot(piece, slotName(at), sticker, say.facing[home[0]]);
}

function whereOf(part: Part, palette: Palette): Text {
  // Two corners are seen to be a pair to swap only once the others are in their slots.
  const setup = part.case.startsWith("swap") ? segmentMoves(part, "setup") : [];
  const places = part.places.map(({ at, home }, index) =>
    locate(part, part.pieces[index], { at: carried(at, setup), home }, palette),
  );
  if (places.length === 0) return say.partWords.allElseSolved;
  const goesByCorners = part.size === 3 && part.case in firstLayerCases && part.case !== "corner.first";
  return sentences(
    ...(setup.length > 0
      ? [say.partWords.afterSetup]
      : segmentMoves(part, "hold").length > 0
        ? [say.partWords.afterHold]
        : []),
    ...(part.case.endsWith("line-up") ? [places[0], say.partWords.restOfLayer] : places),
    ...(goesByCorners ? [say.partWords.byTopCorners] : []),
    ...(part.merged ? [say.partWords.merged] : []),
  );
}

function howOf(part: Part, firstColour: Text): Text {
  const { ready, effect } = caseWords[part.case];
  const changesTop = segmentMoves(part, "hold").some((move) => move.face !== "U");
  const hold = part.case in lastLayerCases ? say.holdUnderneath : say.holdOnTop;
  const [setup] = segmentMoves(part, "setup");
  const aligns = segmentMoves(part, "algorithm").length > 0 && segmentMoves(part, "align").length > 0;
  return sentences(
    ...(changesTop ? [hold(firstColour)] : []),
    ...(setup && ready
      ? [part.steers ? say.steerUntil(ready) : say.turnUntil(moveWords.outerLayers[setup.face], ready)]
      : []),
    effect,
    ...(aligns ? [say.partWords.alignCorners] : []),
  );
}

/** A part in plain words, with no notation. */
export function explainPart(part: Part, palette: Palette): Explanation {
  const colours = {
    first: colourName(palette[part.firstColour]),
    last: colourName(palette[part.lastColour]),
  };
  const { title, recognise } = caseWords[part.case];
  return {
    title: part.pieces.length === 1 ? say.pieceTitle(pieceName(part.pieces[0], palette)) : title,
    where: whereOf(part, palette),
    recognise: recognise(colours),
    how: howOf(part, colours.first),
  };
}

export { describeMove } from "./describe-move";
