import type { Case } from "../../cases/case";
import { withFirstColour } from "../../cases/deal";
import { pictureOf, stagePicture } from "../../cases/pictures";
import { stateBefore } from "../../cases/recognise";
import { CASES, caseCalled, FOUR_LOOKS } from "../../cases/sets";
import { pairFacelets, STAGES, type StageId } from "../../cases/stages";
import { faceletsOf } from "../../cube/geometry";
import { invertMoves } from "../../cube/move";
import { algorithm } from "../../cube/notation";
import { applyMoves, type State, solvedState } from "../../cube/state";
import type { Card, Diagram } from "../../teaching/card";
import { faceletsAfter } from "../../teaching/highlights";
import type { StepId } from "../../teaching/solution";
import type { IDEAS } from "./ideas";
import type { Knowledge } from "./knowledge";
import { CFOP_STEPS } from "./progress";

/** The four looks' cases come first. */
export const CFOP_CASES: readonly Case[] = [
  ...new Set([...FOUR_LOOKS, ...CASES.filter(({ stage }) => STAGES[stage].size === 3)]),
];

export function stepOf(stage: StageId): StepId {
  return stage === "eo" ? "oll" : stage === "cp" ? "pll" : stage;
}

const SOLVED = withFirstColour(solvedState(3), "U");

/** The solved cube, first colour down, with only the pieces at these places. */
function showing(isShown: (x: number, y: number, z: number) => boolean): State {
  return faceletsOf(3)
    .map(({ index, cubie }) => (isShown(...cubie) ? SOLVED[index] : "?"))
    .join("");
}

/** A centre, or a bottom edge. */
const isOfCross = (x: number, y: number, z: number): boolean => x * z === 0 && (y < 0 || x * y + y * z === 0);

export const CROSS = showing(isOfCross);
export const ONE_PAIR = showing((x, y, z) => isOfCross(x, y, z) || (y < 1 && x + z === 2));
export const TWO_LAYERS = showing((x, y, z) => y < 1 || (x === 0 && z === 0));

/** The cross that these moves finish. */
export function crossBefore(moves: string): State {
  return applyMoves(CROSS, invertMoves(algorithm(moves)));
}

const FRONT_EDGE = faceletsOf(3).flatMap(({ index, cubie }) => (cubie.join() === "0,-1,1" ? index : []));

/** One edge at a time, for anyone who cannot yet see a whole cross. Each example brings the front edge home. */
export const EDGE_EXAMPLES = {
  "cross.up": "F2",
  "cross.side": "U' R' F R",
  "cross.middle": "D R' D'",
  "cross.bottom": "F' D R' D'",
} as const;

function edgeCard([id, moves]: readonly [string, string]): Card {
  const marked = faceletsAfter(3, invertMoves(algorithm(moves)), FRONT_EDGE);
  return { id, step: "cross", picture: { state: crossBefore(moves), view: "above", marked }, isAdvice: true };
}

/** A case for each hand. */
const IDEA_EXAMPLES: Readonly<Record<(typeof IDEAS)[number], readonly number[]>> = {
  "pair.different": [10, 9],
  "pair.same": [6, 5],
  "pair.up": [19, 20],
  "pair.touching": [11, 12],
  "pair.free": [30, 33],
};

function ideaCard([id, numbers]: readonly [string, readonly number[]]): Card {
  const [picture, ...otherPictures] = numbers.map((number): Diagram => {
    const cube = stateBefore(caseCalled(`F2L ${number}`));
    return { ...stagePicture("f2l", cube), marked: pairFacelets(cube) };
  });
  return { id, step: "f2l", picture, otherPictures, endsVariously: true };
}

export function caseCard(each: Case): Card {
  let picture: Diagram | undefined;
  return {
    id: each.name,
    step: stepOf(each.stage),
    algorithm: each.algorithm,
    // There are 124, and a solve shows six.
    get picture() {
      picture ??= pictureOf(each);
      return picture;
    },
    isAside: !FOUR_LOOKS.some(({ name }) => name === each.name),
  };
}

export function goalOf(step: StepId): Diagram {
  if (step === "cross") return { state: CROSS, view: "below" };
  if (step === "f2l") return { state: TWO_LAYERS, view: "above" };
  return {
    state: step === "oll" ? withFirstColour(stateBefore(caseCalled("PLL Y")), "U") : SOLVED,
    view: "above",
  };
}

export function cardsOf(knowledge: Knowledge): Card[] {
  const place = ({ step }: Card): number => CFOP_STEPS.findIndex(({ id }) => id === step);
  const cards: Card[] = [
    {
      id: "hold.down",
      step: "cross",
      picture: { state: showing((x, y, z) => x * y === 0 && y * z === 0 && x * z === 0), view: "below" },
      isAside: true,
    },
    ...Object.entries(EDGE_EXAMPLES).map(edgeCard),
    { id: "cross.plan", step: "cross", picture: goalOf("cross") },
    ...CFOP_CASES.map((each) => caseCard(knowledge.own(each))),
    ...Object.entries(IDEA_EXAMPLES).map(ideaCard),
    {
      id: "last-turn",
      step: "pll",
      picture: { state: applyMoves(SOLVED, algorithm("U'")), view: "above" },
      isAside: true,
    },
  ];
  return cards.sort((a, b) => place(a) - place(b));
}
