// Each way of moving gives the rooms that it passes through, and none if a wall is in the way.
import { DIRECTIONS, type Direction, hasDoor, neighboursOf, type Plan, roomBeyond } from "./generate";

/** The pointer leads this many rooms through any junction, since a quick drag skips rooms. */
const LEAD = 3;

export function stepFrom(plan: Plan, room: number, direction: Direction): number[] {
  return hasDoor(plan, room, direction) ? [roomBeyond(plan, room, direction)] : [];
}

/** Follows a corridor round its bends to a junction, a dead end, the entrance or the exit. */
export function runFrom(plan: Plan, from: number, direction: Direction): number[] {
  const rooms = stepFrom(plan, from, direction);
  for (let index = 0; index < rooms.length; index++) {
    const room = rooms[index];
    const onward = neighboursOf(plan, room).filter((next) => next !== (rooms[index - 1] ?? from));
    if (onward.length === 1 && ![from, plan.entrance, plan.exit].includes(room)) rooms.push(onward[0]);
  }
  return rooms;
}

function straightFrom(plan: Plan, from: number, direction: Direction): number[] {
  const rooms = stepFrom(plan, from, direction);
  for (const room of rooms) rooms.push(...stepFrom(plan, room, direction));
  return rooms;
}

function shortWaysFrom(plan: Plan, from: number): number[][] {
  const ways = neighboursOf(plan, from).map((room) => [room]);
  for (const way of ways) {
    if (way.length < LEAD)
      ways.push(...neighboursOf(plan, way[way.length - 1]).map((room) => [...way, room]));
  }
  return ways;
}

/** To a room that is close by, in plain sight or along this corridor. The pointer never solves the maze. */
export function wayTo(plan: Plan, from: number, to: number): number[] {
  if (from === to) return [];
  const [way = []] = [
    ...shortWaysFrom(plan, from),
    ...DIRECTIONS.flatMap((direction) => [
      straightFrom(plan, from, direction),
      runFrom(plan, from, direction),
    ]),
  ]
    .filter((way) => way.includes(to))
    .map((way) => way.slice(0, way.indexOf(to) + 1))
    .sort((a, b) => a.length - b.length);
  return way.includes(plan.exit) ? way.slice(0, way.indexOf(plan.exit) + 1) : way;
}

/** Stepping back shortens the trail. */
export function trailAfter(trail: readonly number[], rooms: readonly number[]): number[] {
  const longer = [...trail];
  for (const room of rooms) {
    if (room === longer.at(-2)) longer.pop();
    else longer.push(room);
  }
  return longer;
}
