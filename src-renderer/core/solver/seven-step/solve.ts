import type { Face } from "../../cube/face";
import { lengthOf } from "../../cube/move";
import { applyMoves, type State, sizeOf } from "../../cube/state";
import { manoeuvresAlong, type Route, routesThroughFirstLayers } from "./first-layers";
import { type Frame, framesOf, framesOfAllColours, isRealProgress, leadingFrames } from "./frames";
import { shortestEnding, waysThroughLastLayer } from "./last-layer";
import { assemble, lessonOf, obviousLesson } from "./lesson";
import type { Manoeuvre } from "./manoeuvre";
import { mergedCost, mergeParts } from "./merge";
import { holdSegment, type Stance, stanceAfter } from "./parts";
import { repertoireOf } from "./piece-moves";
import type { Lesson } from "./solution";

export interface SolveOptions {
  /** A letter of the state. Without one: the colour with real progress, otherwise the easiest. */
  readonly firstColour?: Face;
}

// The last top edge decides which middle edges fall into place, so the beams are widest there. Only
// the short solution needs many routes through step 3: each is another chance of an easy last layer.
const LESSON_WIDTHS = [1, 100, 400, 800, 1000, 1500, 2500, 5000, 60, 10, 60, 60, 60, 20];
const SHORT_WIDTHS = [1, 100, 800, 1600, 2000, 3500, 5500, 9000, 2500, 50, 600, 2500, 3000, 5000];

/** Two or three corners are not worth keeping if the lesson from them is longer than this. */
const LONGEST_WORTH_KEEPING = 120;

/** Finishes a route with the last layer as it falls: the fewest turns for each case, blind to the next. */
function teach(size: number, route: Route): Lesson {
  const manoeuvres = manoeuvresAlong(route);
  let stance = manoeuvres.reduce<Stance>(stanceAfter, route.frame);
  const rotations = (way: Manoeuvre): number => holdSegment(size, stance, way).moves.length;
  for (;;) {
    const [next] = waysThroughLastLayer(stance.position, size)
      .filter((way) => way.isTaught)
      .sort((a, b) => a.length - b.length || rotations(a) - rotations(b));
    if (!next) return lessonOf(size, route.frame, manoeuvres);
    manoeuvres.push(next);
    stance = stanceAfter(stance, next);
  }
}

/** Whether the lesson's colour leads after each part of step 1, when another could still pass it by luck. */
function keepsLead(state: State, lesson: Lesson): boolean {
  let reached = state;
  return lesson.steps[0].parts.every((part) => {
    reached = applyMoves(reached, part.moves);
    const leaders = leadingFrames(framesOfAllColours(reached));
    return leaders.every((frame) => frame.colour === lesson.firstColour && isRealProgress(frame));
  });
}

/** The lesson that takes the fewest turns through steps 1–3; `state` is given if its colour is to keep the lead. */
function planLesson(size: number, frames: readonly Frame[], isFresh: boolean, state?: State): Lesson {
  const costOf = (manoeuvre: Manoeuvre): number => manoeuvre.length;
  const beam = { repertoire: repertoireOf(size, "lesson"), isFresh, widths: LESSON_WIDTHS, costOf };
  const tried: Lesson[] = [];
  for (const route of routesThroughFirstLayers(frames, beam)) {
    const lesson = teach(size, route);
    if (!state || keepsLead(state, lesson)) return lesson;
    tried.push(lesson);
  }
  return tried[0];
}

/** The lesson for a solvable 3×3 or 2×2, however it is held: whole algorithms, and no step steered round. */
export function solveSeven(state: State, { firstColour }: SolveOptions = {}): Lesson {
  const size = sizeOf(state);
  const frames = firstColour ? framesOf(state, firstColour) : framesOfAllColours(state);
  const leaders = leadingFrames(frames);
  const obvious = obviousLesson(state, leaders[0]);
  if (obvious) return obvious;

  const contested = firstColour ? undefined : state;
  if (isRealProgress(leaders[0])) {
    const lesson = planLesson(size, leaders, false, contested);
    if (leaders[0].stepsDone > 0 || lengthOf(size, lesson.moves) <= LONGEST_WORTH_KEEPING) return lesson;
  }
  return planLesson(size, frames, true, contested);
}

function totalCost({ position, cost, last }: Route): number {
  let total = cost;
  let previous = last;
  for (const manoeuvre of shortestEnding(position).manoeuvres) {
    total += mergedCost(manoeuvre, previous);
    previous = manoeuvre;
  }
  return total;
}

/** Of routes that come cheapest first, the one that is shortest with its last layer. */
function shortestOverall(routes: Iterable<Route>): Route {
  let best: Route | undefined;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const route of routes) {
    if (route.cost >= bestCost) break;
    const cost = totalCost(route);
    if (cost < bestCost) [best, bestCost] = [route, cost];
  }
  if (!best) throw new Error("The search found no way through the first layers");
  return best;
}

/** The same cases, in the order that makes the whole solution shortest, with its moves merged. */
export function solveSevenShort(state: State, options: SolveOptions = {}): Lesson {
  if (sizeOf(state) === 2) return solveSeven(state, options);
  const frames = options.firstColour ? framesOf(state, options.firstColour) : framesOfAllColours(state);
  const leaders = leadingFrames(frames);
  const obvious = obviousLesson(state, leaders[0]);
  if (obvious) return obvious;

  const isFresh = leaders[0].stepsDone === 0;
  const beam = { repertoire: repertoireOf(3, "short"), isFresh, widths: SHORT_WIDTHS, costOf: mergedCost };
  const route = shortestOverall(routesThroughFirstLayers(isFresh ? frames : leaders, beam));
  const { frame, position } = route;
  const { steps } = lessonOf(3, frame, [...manoeuvresAlong(route), ...shortestEnding(position).manoeuvres]);
  return assemble(3, frame, (step) => mergeParts(steps[step - 1].parts));
}
