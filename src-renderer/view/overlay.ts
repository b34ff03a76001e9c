// Arrows and face letters, drawn over any view through its projection.
import { FACES } from "../core/cube/face";
import { along, normalOf } from "../core/cube/geometry";
import type { Hold } from "../core/cube/hold";
import type { Move } from "../core/cube/move";
import { ARROW_COLOUR, ARROW_EDGE_COLOUR, arrowsFor } from "./arrows/arrows";
import { BODY_COLOUR, type Point, type Projection, UNPAINTED_COLOUR } from "./scene";

const ICON_WEIGHT = 1.3;

function trace(context: CanvasRenderingContext2D, outlines: readonly (readonly Point[])[]): void {
  context.beginPath();
  for (const outline of outlines) {
    context.moveTo(outline[0].x, outline[0].y);
    for (const { x, y } of outline) context.lineTo(x, y);
    context.closePath();
  }
}

/** An `icon` gets thicker arrows. */
export function paintArrows(
  context: CanvasRenderingContext2D,
  projection: Projection,
  move: Move,
  { icon = false } = {},
): void {
  const { arrows, standIn } = arrowsFor(projection, move, icon ? ICON_WEIGHT : 1);
  const line = Math.max(1, projection.cubeWidth / 170);
  context.save();
  context.lineJoin = "round";
  trace(context, standIn);
  context.fillStyle = UNPAINTED_COLOUR;
  context.fill();
  context.strokeStyle = BODY_COLOUR;
  context.lineWidth = 2 * line;
  context.stroke();

  trace(
    context,
    arrows.map(({ outline }) => outline),
  );
  // The shadow lifts the arrows off the cube. Its measures ignore the context's scale.
  context.shadowColor = "rgb(0 0 0 / 45%)";
  context.shadowBlur = 5 * line * devicePixelRatio;
  context.shadowOffsetY = 2 * line * devicePixelRatio;
  context.strokeStyle = ARROW_EDGE_COLOUR;
  context.lineWidth = 3.4 * line;
  context.stroke();
  context.shadowColor = "transparent";
  // A thin line of the arrow's own colour rounds its corners.
  context.fillStyle = context.strokeStyle = ARROW_COLOUR;
  context.lineWidth = line;
  context.fill();
  context.stroke();
  context.restore();
}

/** Each letter names a place, such as the front, whichever face the player has turned there. */
export function paintLetters(context: CanvasRenderingContext2D, projection: Projection, hold: Hold): void {
  const radius = Math.max(10, projection.cubeWidth / 15);
  context.font = `600 ${radius * 1.25}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const place of FACES.filter((other) => projection.shows(hold[other]))) {
    const face = hold[place];
    const { x, y } = projection.project({
      face,
      point: along([0, 0, 0], normalOf(face), projection.size / 2),
    });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = `${BODY_COLOUR}d9`;
    context.fill();
    context.fillStyle = "#ffffff";
    context.fillText(place, x, y + radius * 0.07);
  }
}
