import { CORNERS, EDGES, piecesIn } from "../cube/cubies";
import { faceletsOf, slotFacelets } from "../cube/geometry";
import { type State, sizeOf } from "../cube/state";
import type { Diagram } from "../teaching/card";
import { type Case, movesOfCase } from "./case";
import { withFirstColour } from "./deal";
import { stateSolvedBy } from "./own";
import { stateBefore } from "./recognise";
import { caseNamed } from "./sets";
import { pairFacelets, SLOT, type StageId } from "./stages";

type Arrow = readonly [from: number, to: number];

/** Where the top pieces go, with the top turned so that the fewest move. */
function arrowsOf(state: State, kinds: readonly (typeof CORNERS)[]): Arrow[] {
  const topOf = (kind: typeof CORNERS, slot: number): number =>
    slotFacelets(sizeOf(state), kind[slot % 4])[0];
  const ways = [0, 1, 2, 3].map((turn) =>
    kinds.flatMap((kind) =>
      piecesIn(state, kind)
        .slice(0, 4)
        .map(({ home }, slot): Arrow => [topOf(kind, slot), topOf(kind, home + turn)])
        .filter(([from, to]) => from !== to),
    ),
  );
  return ways.sort((a, b) => a.length - b.length)[0];
}

/** A cube with D's colour underneath, showing only what a stage looks at. */
export function stagePicture(stage: StageId, cube: State): Diagram {
  const facelets = faceletsOf(sizeOf(cube));
  const showing = (isShown: (index: number) => boolean): State =>
    withFirstColour(Array.from(cube, (letter, index) => (isShown(index) ? letter : "?")).join(""), "U");
  const isOnTop = (index: number): boolean => facelets[index].cubie[1] > 0;
  const isCorner = (index: number): boolean => !facelets[index].cubie.includes(0);
  const isLast = (index: number): boolean => cube[index] === "U";
  switch (stage) {
    case "f2l": {
      const pair = pairFacelets(cube);
      return {
        state: showing((at) => pair.includes(at) || !(isOnTop(at) || SLOT.includes(at))),
        view: "above",
      };
    }
    case "eo":
      return { state: showing((at) => isLast(at) && !isCorner(at)), view: "top" };
    case "oll":
    case "ortega":
      return { state: showing(isLast), view: "top" };
    case "cp":
      return {
        state: showing((at) => isLast(at) || (isOnTop(at) && isCorner(at))),
        view: "top",
        arrows: arrowsOf(cube, [CORNERS]),
      };
    case "pll":
      return { state: showing(isOnTop), view: "top", arrows: arrowsOf(cube, [CORNERS, EDGES]) };
    case "pbl":
      return { state: showing(() => true), view: "above" };
    case "cll":
      return { state: showing(isOnTop), view: "top" };
  }
}

/** The case as it is held for its algorithm, which may be the player's own. */
export function readyState(each: Case): State {
  const usual = caseNamed(each.name) ?? each;
  return (usual !== each && stateSolvedBy(usual, movesOfCase(each))) || stateBefore(usual);
}

export function pictureOf(each: Case): Diagram {
  return stagePicture(each.stage, readyState(each));
}
