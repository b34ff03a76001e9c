import { distancesTo, PIXEL } from "./distance";
import { floodsOf } from "./flood";
import { FLOOR, type Grid, OUTSIDE, WALL } from "./grid";
import { fillRim, framed, type Plane } from "./plane";

/** The ball's radius, in corridors. */
const BALL = 2;
const ROOMY = 1;
const BALL_CENTRE = 2;

/**
 * Tells the maze from the space round it by rolling a ball, too big for any corridor, round its walls.
 * Unlike a convex hull, the ball follows a dented outline, so no route can cut across a bay.
 * Walls grow by `seal` cells, which closes the cracks in pen strokes and in faint lines.
 */
export function enclose(ink: Plane, corridor: number, seal: number, scale: number): Grid {
  const radius = Math.ceil(Math.min(BALL * corridor, Math.max(ink.width, ink.height) / 5));
  const room = radius + 2;
  const plane = framed(ink, room, FLOOR);
  const { values } = plane;
  const clearance = distancesTo(plane, WALL);
  const toBall = distancesTo(ballCentres(plane, clearance, radius * PIXEL), BALL_CENTRE);
  for (let cell = 0; cell < values.length; cell++) {
    if (clearance[cell] <= seal * PIXEL) values[cell] = WALL;
    else if (toBall[cell] <= radius * PIXEL) values[cell] = OUTSIDE;
  }
  fillRim(plane, OUTSIDE);
  // The ink's own rim counts towards the border.
  return { ...plane, border: room + 1, scale, clearance, corridor, seal };
}

function ballCentres({ width, height }: Plane, clearance: Uint16Array, radius: number): Plane {
  const centres = { width, height, values: new Uint8Array(clearance.length) };
  for (let cell = 0; cell < clearance.length; cell++)
    if (clearance[cell] > radius) centres.values[cell] = ROOMY;
  fillRim(centres, 0);
  floodsOf(centres, "sides")([width + 1], ROOMY, BALL_CENTRE);
  return centres;
}
