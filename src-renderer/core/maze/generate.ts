/** The same recipe always gives the same maze. */
export interface Recipe {
  /** Rooms along each side. */
  readonly size: number;
  readonly seed: number;
  readonly loops: boolean;
}

export const SMALLEST_SIZE = 5;
export const LARGEST_SIZE = 100;
export const LARGEST_SEED = 999_999_999;

/** East, south, west, north. */
export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3];

/** A square of rooms, numbered row by row. It is entered from the left and left on the right. */
export interface Plan {
  readonly size: number;
  /** For each room, a bit for each direction in which it is open to another room. */
  readonly doors: Uint8Array;
  readonly entrance: number;
  readonly exit: number;
}

/** The share of dead ends that are knocked through to make loops. */
const KNOCKED_THROUGH = 0.5;
/** How often digging goes on from an old room. Without this a maze is one long corridor with short spurs. */
const BRANCHING = 0.12;

/** Gives whole numbers below a limit, from a hashed counter. */
function diceFrom(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
}

export function hasDoor({ doors }: Plan, room: number, direction: Direction): boolean {
  return ((doors[room] >> direction) & 1) === 1;
}

export function roomBeyond({ size }: Plan, room: number, direction: Direction): number {
  return room + [1, size, -1, -size][direction];
}

function inwardDirections({ size }: Plan, room: number): Direction[] {
  const [column, row] = [room % size, Math.floor(room / size)];
  const isInward = [column < size - 1, row < size - 1, column > 0, row > 0];
  return DIRECTIONS.filter((direction) => isInward[direction]);
}

function openDoor(plan: Plan, room: number, direction: Direction): void {
  plan.doors[room] |= 1 << direction;
  plan.doors[roomBeyond(plan, room, direction)] |= 1 << ((direction + 2) % 4);
}

export function neighboursOf(plan: Plan, room: number): number[] {
  return DIRECTIONS.filter((way) => hasDoor(plan, room, way)).map((way) => roomBeyond(plan, room, way));
}

/** The rooms of a shortest way from the entrance to the exit, by breadth-first search. */
export function shortestWay(plan: Plan): number[] {
  const onward = new Map([[plan.exit, plan.exit]]);
  for (const room of onward.keys())
    for (const next of neighboursOf(plan, room)) if (!onward.has(next)) onward.set(next, room);
  const way = [plan.entrance];
  for (const room of way) if (room !== plan.exit) way.push(onward.get(room) ?? plan.exit);
  return way;
}

/** Its way out winds, turns back at least once, and passes side turnings that do not end at once. */
function isWorthWalking(plan: Plan): boolean {
  const way = shortestWay(plan);
  const steps = way.slice(1).map((room, index) => room - way[index]);
  const bends = steps.filter((step, index) => index > 0 && step !== steps[index - 1]);
  const turnsBack = steps.some((step) => steps.includes(-step));
  const sideTurnings = way
    .slice(0, -1)
    .flatMap((room) => neighboursOf(plan, room))
    .filter((room) => !way.includes(room) && neighboursOf(plan, room).length > 1);
  return bends.length >= plan.size && turnsBack && sideTurnings.length >= 2;
}

/** Grows a tree of corridors that reaches every room, so without loops there is exactly one route. */
function dig({ size, loops }: Recipe, below: (limit: number) => number): Plan {
  const happens = (chance: number): boolean => below(1000) < 1000 * chance;
  const plan = {
    size,
    doors: new Uint8Array(size * size),
    entrance: below(size) * size,
    exit: below(size) * size + size - 1,
  };

  const growing = [below(size * size)];
  while (growing.length > 0) {
    const index = happens(BRANCHING) ? below(growing.length) : growing.length - 1;
    const room = growing[index];
    const undug = inwardDirections(plan, room).filter((way) => plan.doors[roomBeyond(plan, room, way)] === 0);
    if (undug.length === 0) {
      growing[index] = growing[growing.length - 1];
      growing.pop();
      continue;
    }
    const direction = undug[below(undug.length)];
    openDoor(plan, room, direction);
    growing.push(roomBeyond(plan, room, direction));
  }

  let hasLoop = false;
  for (let room = 0; loops && room < size * size; room++) {
    const ways = inwardDirections(plan, room);
    const walled = ways.filter((way) => !hasDoor(plan, room, way));
    const isDeadEnd = ways.length - walled.length === 1;
    if (!isDeadEnd || (hasLoop && !happens(KNOCKED_THROUGH))) continue;
    openDoor(plan, room, walled[below(walled.length)]);
    hasLoop = true;
  }
  return plan;
}

export function generate(recipe: Recipe): Plan {
  const below = diceFrom(recipe.seed);
  for (;;) {
    const plan = dig(recipe, below);
    if (isWorthWalking(plan)) return plan;
  }
}
