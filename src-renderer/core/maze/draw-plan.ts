import type { Picture, Point } from "../picture";
import { hasDoor, type Plan } from "./generate";
import { clamp } from "./plane";

/** How a plan is drawn, in pixels. */
export interface Pen {
  readonly corridor: number;
  readonly wall: number;
  readonly margin: number;
}

const INK = [30, 41, 59, 255];

/** A pen that makes a picture of about a thousand pixels each way. An odd corridor has a middle pixel. */
export function penFor({ size }: Plan): Pen {
  const wall = clamp(Math.round(150 / size), 3, 12);
  return { corridor: (5 * wall) | 1, wall, margin: 5 * wall };
}

export function roomCentre({ size }: Plan, { corridor, wall, margin }: Pen, room: number): Point {
  const along = (rooms: number): number => margin + wall + rooms * (corridor + wall) + (corridor - 1) / 2;
  return { x: along(room % size), y: along(Math.floor(room / size)) };
}

/** The room under a point, or the nearest one to a point beyond the walls. */
export function roomAt({ size }: Plan, { corridor, wall, margin }: Pen, { x, y }: Point): number {
  const along = (position: number): number =>
    clamp(Math.floor((position + 0.5 - margin - wall / 2) / (corridor + wall)), 0, size - 1);
  return along(y) * size + along(x);
}

/** The middle of the gap in the right-hand wall. */
export function exitGap(plan: Plan, pen: Pen): Point {
  const { x, y } = roomCentre(plan, pen, plan.exit);
  return { x: x + (pen.corridor - 1) / 2 + pen.wall, y };
}

export function drawPlan(plan: Plan, { corridor, wall, margin }: Pen): Picture {
  const { size } = plan;
  const pitch = corridor + wall;
  const side = 2 * margin + size * pitch + wall;
  const data = new Uint8ClampedArray(4 * side * side).fill(255);
  const pixels = new Uint32Array(data.buffer);
  const [ink] = new Uint32Array(Uint8Array.from(INK).buffer);
  const line = (column: number, row: number, width: number, height: number): void => {
    const corner = (margin + row * pitch) * side + margin + column * pitch;
    for (let y = 0; y < height; y++) pixels.fill(ink, corner + y * side, corner + y * side + width);
  };

  for (let room = 0; room < size * size; room++) {
    const [column, row] = [room % size, Math.floor(room / size)];
    if (row === 0) line(column, 0, pitch + wall, wall);
    if (column === 0 && room !== plan.entrance) line(0, row, wall, pitch + wall);
    if (!hasDoor(plan, room, 0) && room !== plan.exit) line(column + 1, row, wall, pitch + wall);
    if (!hasDoor(plan, room, 1)) line(column, row + 1, pitch + wall, wall);
    // A post at every corner keeps a loop round it from reading as one wide room.
    line(column + 1, row + 1, wall, wall);
  }
  return { width: side, height: side, data };
}
