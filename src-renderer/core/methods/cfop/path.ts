/** The road: four looks first, and then the full sets a family at a time. */
import { withFirstColour } from "../../cases/deal";
import { pictureOf } from "../../cases/pictures";
import { stateBefore } from "../../cases/recognise";
import { caseCalled, FOUR_LOOKS, SETS } from "../../cases/sets";
import { TRIGGERS } from "../../cases/triggers";
import { groupName } from "../../cases/words";
import {
  type Chapter,
  cardWithId,
  caseLesson,
  type Lesson,
  lessonOf,
  type Path,
  solveChapter,
  stepChapter,
  type Task,
} from "../../course/path";
import { invertMoves } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, solvedState } from "../../cube/state";
import { sentences } from "../../language/text";
import type { Diagram } from "../../teaching/card";
import type { TeachingMethod } from "../../teaching/method";
import { type Wording, worded } from "../../teaching/words";
import { CROSS, crossBefore, EDGE_EXAMPLES, ONE_PAIR, TWO_LAYERS } from "./cards";
import { bridgeLines, fingerLines, pairLines, planLines, roadText, turnLines } from "./words/path";

const UPSIDE_DOWN = withFirstColour(solvedState(3), "U");
/** A cross and nothing else. */
const CROSS_ONLY = applyMoves(
  UPSIDE_DOWN,
  algorithm("R U R' L' U2 L B U' B' F U F' R' U R L U' L' U2 F' U F"),
);

function turn(
  moves: string,
  [say, praise]: readonly [Wording, Wording],
  state = UPSIDE_DOWN,
  about?: State,
): Task {
  return { kind: "turn", say, praise, state, moves, about, help: true };
}

const leadingTo = (goal: State, moves: string): State => applyMoves(goal, invertMoves(algorithm(moves)));
const showing = (name: string): State => withFirstColour(stateBefore(caseCalled(name)), "U");
const after = (moves: string): Diagram => ({
  state: applyMoves(UPSIDE_DOWN, algorithm(moves)),
  view: "above",
});

function startChapter(method: TeachingMethod): Chapter {
  const triggers = Object.keys(fingerLines) as (keyof typeof fingerLines)[];
  return {
    title: roadText.start,
    lessons: [
      {
        ...lessonOf(method, "bridge"),
        title: roadText.bridge,
        picture: { state: TWO_LAYERS, view: "above" },
        onlyAfter: "seven",
        tasks: [
          turn("z2", bridgeLines.underneath, solvedState(3)),
          turn(TRIGGERS["reverse-sexy"], bridgeLines.pair, showing("F2L 1"), ONE_PAIR),
          turn(TRIGGERS.sune, bridgeLines.sune, showing("OLL 27")),
        ],
      },
      {
        ...lessonOf(method, "fingers"),
        title: roadText.fingers,
        picture: after(TRIGGERS.sexy),
        tasks: triggers.map((id) => turn(TRIGGERS[id], fingerLines[id])),
      },
      {
        ...lessonOf(method, "turns"),
        title: roadText.moreTurns,
        picture: after("M'"),
        tasks: Object.entries(turnLines).map(([moves, lines]) => turn(moves, lines)),
      },
    ],
  };
}

function crossChapter(method: TeachingMethod): Chapter {
  const edgeTask = ([id, moves]: readonly [string, string]): Task => {
    const { look, hold, result, why } = method.words.cards[id];
    const say: Wording = (setting) =>
      sentences(...[look, hold, ...(result ? [result] : [])].map((each) => worded(each, setting)));
    return turn(moves, [say, why], leadingTo(CROSS_ONLY, moves), CROSS);
  };
  return stepChapter(method, "cross", [
    {
      ...lessonOf(method, "edges"),
      title: roadText.edgeByEdge,
      picture: cardWithId(method, "cross.side").picture,
      tasks: Object.entries(EDGE_EXAMPLES).map(edgeTask),
    },
    {
      ...lessonOf(method, "cross.plan"),
      title: method.words.cards["cross.plan"].title,
      picture: { state: crossBefore("R' F"), view: "above" },
      tasks: [
        ...Object.entries(planLines).map(([moves, lines]) =>
          turn(moves, lines, leadingTo(CROSS_ONLY, moves), CROSS),
        ),
        { kind: "step", step: "cross", help: true },
      ],
    },
  ]);
}

/** The cases of a set that the four looks leave out. The trainer teaches them, one a sitting. */
function setChapter(method: TeachingMethod, set: "f2l" | "pll" | "oll"): Chapter {
  const cases = SETS[set].filter((each) => !FOUR_LOOKS.includes(each));
  const lessons = [...new Set(cases.map(({ group }) => group))].map((group): Lesson => {
    const family = cases.filter((each) => each.group === group);
    return {
      ...lessonOf(method, `${set}/${group}`),
      title: groupName(group),
      picture: pictureOf(family[0]),
      tasks: [],
      cases: family.map(({ name }) => name),
    };
  });
  return { title: roadText[set], lessons };
}

/** Turns a solve, beside the same steps of the layers method. `bench/cfop.ts` prints both. */
const TURNS_SAVED: Readonly<Record<string, number>> = { cross: 6, f2l: 45, oll: 12, pll: 10 };

function withSaving(chapter: Chapter): Chapter {
  return chapter.step ? { ...chapter, saving: roadText.saves(TURNS_SAVED[chapter.step]) } : chapter;
}

export function road(method: TeachingMethod): Path {
  const one = (id: string): Lesson => caseLesson(method, id);
  const both = (title: Wording, ...ids: readonly string[]): Lesson => ({
    ...caseLesson(method, ...ids),
    title,
  });
  const joined = both(roadText.joined, "F2L 1", "F2L 2");
  return {
    id: "cfop/3",
    title: roadText.title,
    size: 3,
    introduction: roadText.introduction,
    chapters: [
      startChapter(method),
      crossChapter(method),
      stepChapter(method, "f2l", [
        { ...joined, tasks: [turn("R U R' U'", pairLines, UPSIDE_DOWN, ONE_PAIR), ...joined.tasks] },
        both(roadText.threeTurns, "F2L 4", "F2L 3"),
        ...["pair.different", "pair.same", "pair.up", "pair.touching", "pair.free"].map(one),
      ]),
      stepChapter(
        method,
        "oll",
        ["EO Line", "EO L", "EO Dot", ...[27, 26, 21, 22, 23, 24, 25].map((number) => `OLL ${number}`)].map(
          one,
        ),
      ),
      stepChapter(
        method,
        "pll",
        ["CP Adjacent", "CP Diagonal", "PLL Ua", "PLL Ub", "PLL H", "PLL Z"].map(one),
      ),
      { ...solveChapter(method), title: roadText.fourLooks },
      ...(["f2l", "pll", "oll"] as const).map((set) => setChapter(method, set)),
    ].map(withSaving),
  };
}
