/** The paths for someone who can solve a 3×3: the 4×4, the 5×5, and what changes beyond. */

import {
  type Chapter,
  caseLesson,
  type Lesson,
  type Path,
  solveChapter,
  stepChapter,
  type Task,
} from "../../course/path";
import { anatomyOf } from "../../cube/diagnosis/slots";
import { FACES } from "../../cube/face";
import { slotFacelets } from "../../cube/geometry";
import { algorithm } from "../../cube/notation";
import { applyMoves, type Size, type State, solvedState } from "../../cube/state";
import { verbatim } from "../../language/text";
import { notationOf } from "../../teaching/card";
import type { TeachingMethod } from "../../teaching/method";
import type { Wording } from "../../teaching/words";
import { FLIP_LEFT, TURN_OVER } from "./algorithms";
import { gridOf } from "./centres/grid";
import { beforeSetUp } from "./edges/cards";
import { faceletsAlong, linesOf, unpairedSides } from "./edges/lines";
import { centreCards } from "./words/centres";
import { bigPathText, bigTasks } from "./words/path";

type Prompt = (typeof bigTasks)[keyof typeof bigTasks];

/** It leaves the top-front-right corner alone. */
const MIXING = "Lw D' Bw L2 Dw B Lw' D2 Bw' L Dw2 B' Lw D Bw2 L' Dw'";

function after(size: Size, moves: string): State {
  return applyMoves(solvedState(size), algorithm(moves, size));
}

function find(prompt: Prompt, state: State, wanted: readonly number[]): Task {
  return { kind: "find", ...prompt, state, wanted };
}

function turn(prompt: Prompt, moves: string, state?: State): Task {
  return { kind: "turn", ...prompt, state, moves, help: true };
}

function lesson(size: Size, name: string, title: Wording, state: State, tasks: readonly Task[]): Lesson {
  return { id: `reduction/${size}/${name}`, size, title, picture: { state, view: "above" }, tasks };
}

/** A mixed 4×4 whose top and front centres are built. */
function withTwoCentres(): State {
  const grid = gridOf(4);
  const stickers = [...after(4, MIXING)];
  for (const face of FACES) {
    const letters = face === "U" || face === "F" ? face.repeat(4) : "DLBR";
    for (const [cell, at] of grid.facelets(face).entries()) stickers[at] = letters[cell];
  }
  return stickers.join("");
}

function meetTheFour(): Lesson[] {
  const split = after(4, "Rw U");
  const splitEdges = unpairedSides(linesOf(4, split)).flatMap((side) => faceletsAlong(4, side).flat());
  return [
    lesson(4, "pieces", bigPathText.pieces, after(4, MIXING), [
      find(bigTasks.findCentre, after(4, MIXING), anatomyOf(4).movableCentres.flat()),
      find(bigTasks.findSplitEdge, split, splitEdges),
    ]),
    lesson(4, "inner-layers", bigPathText.innerLayers, after(4, "Rw"), [
      turn(bigTasks.wide, "Rw Dw"),
      turn(bigTasks.inner, "2R"),
    ]),
  ];
}

function meetTheFive(): Lesson[] {
  const { fixedCentres, movableCentres, edges } = anatomyOf(5);
  const mixed = after(5, MIXING);
  return [
    lesson(5, "pieces", bigPathText.pieces, mixed, [
      find(bigTasks.findFixedCentre, mixed, fixedCentres),
      find(bigTasks.findDiagonalCentre, mixed, movableCentres[0]),
      find(bigTasks.findMiddleEdge, mixed, edges?.slots.flatMap(({ stickers }) => stickers) ?? []),
    ]),
    lesson(5, "inner-layers", bigPathText.innerLayers, after(5, "3R"), [
      turn(bigTasks.wide, "Rw Dw"),
      turn(bigTasks.middle, "Rw Lw' 3R"),
    ]),
  ];
}

function colourOrder(): Lesson {
  const twoCentres = withTwoCentres();
  return lesson(4, "colour-order", centreCards["centre-order"].title, twoCentres, [
    find(bigTasks.findThirdColour, twoCentres, slotFacelets(4, ["R", "U", "F"]).slice(0, 1)),
  ]);
}

/** A short cut is shown once, and need not be practised. */
function shown(method: TeachingMethod, card: string): Lesson {
  return { ...caseLesson(method, card), tasks: [{ kind: "case", card, help: true }] };
}

function centresChapter(method: TeachingMethod): Chapter {
  const practised = (card: string): Lesson => caseLesson(method, card);
  const lessons =
    method.size === 4
      ? [practised("centre-single"), shown(method, "bar-in"), colourOrder()]
      : [
          practised("bar-lift"),
          shown(method, "bar-slide"),
          ...["bar-in", "bar-fetch", "centre-exchange", "centre-commutator"].map(practised),
        ];
  return stepChapter(method, "centres", lessons);
}

/** Joining takes a set-up, so that comes first. */
function edgesChapter(method: TeachingMethod): Chapter {
  const { size } = method;
  const setUp = (prompt: Prompt, moves: string): Task => ({
    kind: "turn",
    ...prompt,
    ...beforeSetUp(size, moves, prompt === bigTasks.fetchSpare),
    moves,
    help: true,
  });
  const fetching = lesson(size, "moving-edges", bigPathText.movingEdges, beforeSetUp(size, "U L").about, [
    setUp(bigTasks.fetchPiece, "U L"),
    setUp(bigTasks.flipLeft, notationOf(FLIP_LEFT)),
    { kind: "heart", card: "edge-flip-left" },
    ...(size > 4 ? [setUp(bigTasks.flipRight, notationOf(TURN_OVER))] : []),
    setUp(bigTasks.fetchSpare, "D B2 U2"),
  ]);
  const cases = ["edge-pair", "edge-last-two", ...(size > 4 ? ["edge-parity"] : [])];
  return stepChapter(method, "edges", [
    { ...fetching, method: method.choice.id },
    ...cases.map((card) => caseLesson(method, card)),
  ]);
}

/** It shows only those kinds of turn that the learner's own method has. */
function finishChapter(method: TeachingMethod): Chapter {
  const { size, cards } = method;
  const reduced = after(size, "F R' D2 L U' B");
  const uses = (turn: string): boolean =>
    cards.some(({ algorithm }) => algorithm && notationOf(algorithm).includes(turn));
  const wide = `${size - 1}Fw`;
  const disguise = lesson(size, "like-a-3x3", bigPathText.thickLayers, reduced, [
    turn(bigTasks.outerOnly, "R U", reduced),
    ...(uses("M") ? [turn(bigTasks.thickMiddle, "M", reduced)] : []),
    ...(uses(wide) ? [turn(bigTasks.thickWide, wide, reduced)] : []),
  ]);
  const parities = cards.filter(({ id }) => id.startsWith("parity-"));
  const lessons = [disguise, ...parities.map(({ id }) => caseLesson(method, id))];
  return { title: bigPathText.likeThree, lessons };
}

function pathOf(method: TeachingMethod, introduction: Wording, openers: readonly Lesson[]): Path {
  const { size } = method;
  return {
    id: `reduction/${size}`,
    title: verbatim(`${size}×${size}`),
    size,
    introduction,
    chapters: [
      { title: bigPathText.whatIsNew, lessons: openers },
      centresChapter(method),
      edgesChapter(method),
      finishChapter(method),
      solveChapter(method),
    ],
  };
}

function beyond(six: TeachingMethod, seven: TeachingMethod): Path {
  const [, leftOblique, rightOblique] = anatomyOf(6).movableCentres;
  const twoJoins = after(6, "3Dw R U R' 3Dw'");
  const changes = [
    lesson(6, "what-changes", bigPathText.whatChanges, after(6, "3Rw"), [
      turn(bigTasks.deepWide, "3Rw"),
      find(bigTasks.findOblique, after(6, MIXING), [...leftOblique, ...rightOblique]),
      { kind: "case", card: "centre-commutator", help: true },
    ]),
    { ...caseLesson(six, "edge-pair-inner"), title: bigPathText.innerPieces },
    lesson(6, "two-joins", bigPathText.twoAtOnce, twoJoins, [
      turn(bigTasks.twoJoins, "3Dw R U' R' 3Dw'", twoJoins),
    ]),
    caseLesson(six, "parity-flip"),
    caseLesson(seven, "edge-parity-inner"),
  ];
  const wholeCube = (method: TeachingMethod): Chapter => ({
    ...solveChapter(method),
    title: verbatim(`${method.size}×${method.size}`),
  });
  return {
    id: "reduction/6",
    title: bigPathText.beyond,
    size: 6,
    introduction: bigPathText.beyondIntroduction,
    chapters: [{ title: bigPathText.whatIsNew, lessons: changes }, wholeCube(six), wholeCube(seven)],
  };
}

export function bigCubePaths(methodAt: (size: Size) => TeachingMethod): Path[] {
  return [
    pathOf(methodAt(4), bigPathText.fourIntroduction, meetTheFour()),
    pathOf(methodAt(5), bigPathText.fiveIntroduction, meetTheFive()),
    beyond(methodAt(6), methodAt(7)),
  ];
}
