import { computed, signal } from "@preact/signals";
import { exitGap, penFor, roomAt, roomCentre } from "../core/maze/draw-plan";
import { type Direction, generate, type Plan, type Recipe } from "../core/maze/generate";
import type { Point } from "../core/maze/picture";
import { runFrom, stepFrom, trailAfter, wayTo } from "../core/maze/walk";
import { open, question, revise, source } from "./study";

/** Short enough to tell to a friend. */
const RANDOM_SEEDS = 100_000;

interface Walk {
  readonly plan: Plan;
  readonly trail: readonly number[];
  readonly steps: number;
}

const latestWalk = signal<Walk | undefined>();

export const recipe = computed(() =>
  source.value && "recipe" in source.value ? source.value.recipe : undefined,
);
export const plan = computed(() => recipe.value && generate(recipe.value));

/** The walk through the maze on show, if it is one to play. */
export const currentWalk = computed((): Walk | undefined => {
  if (!plan.value) return undefined;
  return latestWalk.value?.plan === plan.value
    ? latestWalk.value
    : { plan: plan.value, trail: [plan.value.entrance], steps: 0 };
});

export const isOut = computed(
  () => currentWalk.value !== undefined && currentWalk.value.trail.at(-1) === plan.value?.exit,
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

export function showRoute(isWanted: boolean): void {
  const now = footsteps.value;
  revise({ chosen: isWanted && now ? { entrance: now.here, exit: now.goal } : undefined });
}

function advance(choose: (plan: Plan, here: number) => readonly number[]): void {
  if (!currentWalk.value || isOut.value) return;
  const { plan, trail, steps } = currentWalk.value;
  const rooms = choose(plan, trail[trail.length - 1]);
  if (rooms.length === 0) return;
  latestWalk.value = { plan, trail: trailAfter(trail, rooms), steps: steps + rooms.length };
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
