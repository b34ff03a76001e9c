/** The lessons that come before any solving. */
import { faceletsOf, slotFacelets } from "../cube/geometry";
import { algorithm } from "../cube/notation";
import { applyMoves, type Size, solvedState } from "../cube/state";
import type { Diagram } from "../teaching/card";
import { faceletsAfter } from "../teaching/highlights";
import type { Wording } from "../teaching/words";
import { basicsTitle, holdingText, piecesText, slicesText, turningText } from "./basics-words";
import type { Chapter, Lesson, Task } from "./path";

/** It takes the top front right corner to the bottom, where all of it can still be seen. */
const CORNER_ASTRAY = "R' D' R D";

function after(size: number, moves: string): Diagram {
  return { state: applyMoves(solvedState(size), algorithm(moves, size)), view: "above" };
}

function turn(moves: string, say: Wording, praise: Wording, help = true): Task {
  return { kind: "turn", moves, say, praise, help };
}

/** The facelets of a 3×3's pieces that have so many stickers. */
function piecesWith(stickers: number): number[] {
  return faceletsOf(3).flatMap(({ index, cubie }) =>
    cubie.filter(Boolean).length === stickers ? index : [],
  );
}

const PIECES_LESSON: Lesson = {
  id: "basics/3/pieces",
  size: 3,
  title: piecesText.title,
  picture: {
    ...after(3, ""),
    marked: ([["F"], ["U", "R"], ["U", "F", "L"]] as const).flatMap((faces) => slotFacelets(3, faces)),
  },
  tasks: [
    { kind: "find", say: piecesText.centre, praise: piecesText.centreFound, wanted: piecesWith(1) },
    { kind: "find", say: piecesText.edge, praise: piecesText.edgeFound, wanted: piecesWith(2) },
    { kind: "find", say: piecesText.corner, praise: piecesText.cornerFound, wanted: piecesWith(3) },
    {
      kind: "find",
      say: piecesText.lost,
      praise: piecesText.lostFound,
      state: after(3, CORNER_ASTRAY).state,
      wanted: faceletsAfter(3, algorithm(CORNER_ASTRAY), slotFacelets(3, ["U", "F", "R"])),
    },
  ],
};

const POCKET_PIECES_LESSON: Lesson = {
  id: "basics/2/pieces",
  size: 2,
  title: piecesText.title,
  picture: { ...after(2, ""), marked: slotFacelets(2, ["U", "F", "R"]) },
  tasks: [
    {
      kind: "find",
      say: piecesText.pocketCorner,
      praise: piecesText.cornerFound,
      wanted: faceletsOf(2).flatMap(({ index, cubie }) => (cubie[1] > 0 ? index : [])),
    },
  ],
};

function turningLesson(size: Size): Lesson {
  return {
    id: `basics/${size}/turning`,
    size,
    title: turningText.title,
    picture: after(size, "R"),
    tasks: [
      turn("R R'", turningText.right, turningText.rightDone),
      turn("U U' D D'", turningText.upDown, turningText.upDownDone),
      turn("F F' L L' B B' F2", turningText.frontLeft, turningText.frontLeftDone),
      turn("R U R' U'", turningText.alone, turningText.aloneDone, false),
    ],
  };
}

function holdingLesson(size: Size): Lesson {
  return {
    id: `basics/${size}/holding`,
    size,
    title: holdingText.title,
    picture: after(size, "x y"),
    tasks: [
      turn("y y'", holdingText.round, holdingText.roundDone),
      turn("x x'", holdingText.over, holdingText.overDone),
      turn("z z'", holdingText.roll, holdingText.rollDone),
    ],
  };
}

export const SLICES_LESSON: Lesson = {
  id: "basics/3/slices",
  size: 3,
  title: slicesText.title,
  picture: after(3, "M"),
  tasks: [
    turn("M M'", slicesText.upright, slicesText.uprightDone),
    turn("E E'", slicesText.flat, slicesText.flatDone),
  ],
};

/** The same for every method, so it is taken only once. */
export function basicsChapter(size: Size): Chapter {
  const pieces = size === 2 ? POCKET_PIECES_LESSON : PIECES_LESSON;
  return { title: basicsTitle, lessons: [pieces, turningLesson(size), holdingLesson(size)] };
}
