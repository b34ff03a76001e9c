import { computed, signal } from "@preact/signals";
import { type Clock, started, stopped } from "../core/game/clock";
import { exitGap, penFor, roomAt, roomCentre } from "../core/maze/draw-plan";
import { type Direction, generate, type Plan, type Recipe, shortestWay } from "../core/maze/generate";
import { levelOf, recipeOf, starsFor } from "../core/maze/levels";
import { runFrom, stepFrom, trailAfter, wayTo } from "../core/maze/walk";
import type { Point } from "../core/picture";
import { addResults, firstUnfinishedLevel } from "./levels";
import { open, question, revise, source } from "./study";

/** Short enough to tell to a friend. */
const RANDOM_SEEDS = 100_000;

interface Walk {
  readonly plan: Plan;
  readonly trail: readonly number[];
  readonly steps: number;
  /** It runs from the first step. */
  readonly clock: Clock;
  readonly sawRoute: boolean;
}

const latestWalk = signal<Walk | undefined>();

export const recipe = computed(() =>
  source.value && "recipe" in source.value ? source.value.recipe : undefined,
);
export const plan = computed(() => recipe.value && generate(recipe.value));
export const level = computed(() => recipe.value && levelOf(recipe.value));
/** The fewest steps that lead out. */
export const par = computed(() => (plan.value ? shortestWay(plan.value).length - 1 : 0));

/** The walk through the maze on show, if it is one to play. */
export const currentWalk = computed((): Walk | undefined => {
  if (!plan.value) return undefined;
  return latestWalk.value?.plan === plan.value
    ? latestWalk.value
    : { plan: plan.value, trail: [plan.value.entrance], steps: 0, clock: { banked: 0 }, sawRoute: false };
});

export const isOut = computed(
  () => currentWalk.value !== undefined && currentWalk.value.trail.at(-1) === plan.value?.exit,
);
export const stars = computed(() =>
  isOut.value && currentWalk.value
    ? starsFor(par.value, currentWalk.value.steps, currentWalk.value.sawRoute)
    : 0,
);
export const showsRoute = computed(() => plan.value !== undefined && question.value?.chosen !== undefined);

/** The walk in the picture's pixels. */
export const footsteps = computed(() => {
  if (!currentWalk.value) return undefined;
  const { plan, trail } = currentWalk.value;
  const pen = penFor(plan);
  const points = trail.map((room) => roomCentre(plan, pen, room));
  return { points, here: points[points.length - 1], goal: exitGap(plan, pen), corridor: pen.corridor };
});

let latestRecipe: Recipe = { size: 15, seed: 0, loops: false };

export function alterMaze(change: Partial<Recipe>): void {
  latestRecipe = { ...latestRecipe, ...change };
  const { size, seed, loops } = latestRecipe;
  open({ name: `maze-${size}x${size}-${seed}${loops ? "-loops" : ""}`, recipe: latestRecipe });
}

export function newMaze(): void {
  alterMaze({ seed: Math.floor(Math.random() * RANDOM_SEEDS) });
}

export function playLevel(number: number): void {
  alterMaze(recipeOf(number));
}

/** The first level that is not finished. From there, or after the last, it is a maze by chance. */
export function playOn(): void {
  const next = firstUnfinishedLevel();
  if (next && next !== level.value) playLevel(next);
  else newMaze();
}

/** The clock then waits for the next step. */
export function pauseClock(): void {
  const walk = currentWalk.value;
  if (walk) latestWalk.value = { ...walk, clock: stopped(walk.clock, performance.now()) };
}

export function showRoute(isWanted: boolean): void {
  if (isWanted && currentWalk.value) latestWalk.value = { ...currentWalk.value, sawRoute: true };
  const now = footsteps.value;
  revise({ chosen: isWanted && now ? { entrance: now.here, exit: now.goal } : undefined });
}

function advance(choose: (plan: Plan, here: number) => readonly number[]): void {
  if (!currentWalk.value || isOut.value) return;
  const { plan, trail, steps, clock, sawRoute } = currentWalk.value;
  const rooms = choose(plan, trail[trail.length - 1]);
  if (rooms.length === 0) return;
  const now = performance.now();
  const running = started(clock, now);
  const after = rooms.at(-1) === plan.exit ? stopped(running, now) : running;
  latestWalk.value = {
    plan,
    trail: trailAfter(trail, rooms),
    steps: steps + rooms.length,
    clock: after,
    sawRoute,
  };
  if (isOut.value && level.value)
    void addResults({
      [level.value]: { stars: stars.value, ms: sawRoute ? undefined : Math.round(after.banked) },
    });
  if (showsRoute.value) showRoute(!isOut.value);
}

export function step(direction: Direction): void {
  advance((plan, here) => stepFrom(plan, here, direction));
}

export function run(direction: Direction): void {
  advance((plan, here) => runFrom(plan, here, direction));
}

export function walkTo(point: Point): void {
  advance((plan, here) => wayTo(plan, here, roomAt(plan, penFor(plan), point)));
}

export function startOver(): void {
  latestWalk.value = undefined;
  showRoute(false);
}
