import { AXIS_OF, FACES, type Face, OPPOSITE } from "../../../cube/face";
import { type Hold, regrips } from "../../../cube/hold";
import { centreOf, type State } from "../../../cube/state";
import { barsOf, standingOf } from "./bars";
import { Gauge, type Target } from "./gauge";
import type { Grid } from "./grid";

/** With this many bars a centre is somebody's work, and is carried on with though it is out of order. */
export const CLEARLY_BEGUN = 2;

interface Layout {
  readonly colours: Hold;
  readonly finished: readonly Face[];
}

/** The ways to give the faces their colours that keep the most centres. Fixed centres leave one way. */
function bestLayouts(grid: Grid, state: State): Layout[] {
  const fitsFixed = (colours: Hold): boolean =>
    grid.size % 2 === 0 || FACES.every((face) => centreOf(state, face) === colours[face]);
  const layouts = regrips(grid.size)
    .filter(({ hold }) => fitsFixed(hold))
    .map(({ hold }) => ({
      colours: hold,
      finished: FACES.filter((face) => grid.cellsOf(state, face, hold[face]) === grid.all),
    }));
  const most = Math.max(...layouts.map(({ finished }) => finished.length));
  return layouts.filter(({ finished }) => finished.length === most);
}

export function finishedCentres(grid: Grid, state: State): readonly Face[] {
  return bestLayouts(grid, state)[0].finished;
}

/** The first colour, its opposite, and then two neighbours, so that the last two lie side by side. */
function isNextInOrder({ face, colour, finished }: Target, firstColour: Face): boolean {
  if (finished.length === 0) return colour === firstColour;
  if (finished.length === 1) return face === OPPOSITE[finished[0]];
  const left = FACES.filter((other) => other !== face && !finished.includes(other));
  return left.length !== 2 || AXIS_OF[left[0]] !== AXIS_OF[left[1]];
}

/** The centre to work on, the furthest on that the order allows; none once all are finished. */
export function nextTarget(grid: Grid, state: State, firstColour: Face): Target | undefined {
  const standing = ({ face, colour }: Target): number => standingOf(grid, grid.cellsOf(state, face, colour));
  const isClearlyBegun = (target: Target): boolean => barsOf(standing(target)) >= CLEARLY_BEGUN;
  const ranked = bestLayouts(grid, state)
    .flatMap(({ colours, finished }) =>
      FACES.filter((face) => !finished.includes(face)).map((face) => ({
        face,
        colour: colours[face],
        finished,
      })),
    )
    .filter((target) => isNextInOrder(target, firstColour) || isClearlyBegun(target))
    .map((target) => ({ target, level: new Gauge(grid, { state, target }).level }))
    .sort((a, b) => b.level - a.level || standing(b.target) - standing(a.target));
  return ranked.at(0)?.target;
}
