import { type Plane, sideSteps } from "./plane";

/** Breadth-first search over the cells that hold 1. Gives every cell of a shortest route, if there is one. */
export function shortestSearch(
  { width, values }: Plane,
  start: number,
  goal: number,
): Int32Array | undefined {
  const steps = sideSteps(width);
  /** One more than the direction by which each cell was first reached. */
  const arrivals = new Uint8Array(values.length);
  // Searching from the goal lets the route be read off forwards.
  let frontier = [goal];
  let length = 1;
  arrivals[goal] = 1;
  for (; arrivals[start] === 0; length++) {
    if (frontier.length === 0) return undefined;
    const reached: number[] = [];
    for (const cell of frontier) {
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + steps[direction];
        if (values[next] !== 1 || arrivals[next] !== 0) continue;
        arrivals[next] = direction + 1;
        reached.push(next);
      }
    }
    frontier = reached;
  }

  const route = new Int32Array(length);
  for (let index = 0, cell = start; index < length; index++, cell -= steps[arrivals[cell] - 1])
    route[index] = cell;
  return route;
}
