// Arrows and face letters, drawn over any view through its projection.
import { AXIS_OF, FACES, type Face } from "../core/cube/face";
import { along, cross, normalOf, unitVector, type Vector } from "../core/cube/geometry";
import type { Hold } from "../core/cube/hold";
import { type Move, slabOf, spinOf } from "../core/cube/move";
import { BODY_COLOUR, type Projection } from "./scene";

type Outline = readonly (readonly [forward: number, sideways: number])[];

function mirrored(half: Outline): Outline {
  return [...half, ...half.toReversed().map(([forward, sideways]) => [forward, -sideways] as const)];
}

/** Forward is in cube widths, sideways in arrow widths. A half turn has two heads. */
const ONE_HEAD = mirrored([
  [-0.38, 0.17],
  [0.16, 0.17],
  [0.16, 0.5],
  [0.4, 0],
]);
const TWO_HEADS = mirrored([
  [-0.38, 0.17],
  [0.02, 0.17],
  [0.02, 0.5],
  [0.19, 0.17],
  [0.19, 0.5],
  [0.42, 0],
]);

function faceCentre(size: number, face: Face): Vector {
  return along([0, 0, 0], normalOf(face), size / 2);
}

/** An arrow along each turning layer, on every face in sight that the layer crosses. */
export function paintArrows(context: CanvasRenderingContext2D, projection: Projection, move: Move): void {
  const { size } = projection;
  const { axis, low, high } = slabOf(size, move);
  const pole = unitVector(axis);
  const width = Math.min(0.9, size * 0.24);
  context.beginPath();
  for (const face of FACES.filter((other) => AXIS_OF[other] !== axis && projection.shows(other))) {
    const heading = cross(unitVector(axis, Math.sign(spinOf(move))), normalOf(face));
    for (let layer = low; layer <= high; layer++) {
      (move.turns === 2 ? TWO_HEADS : ONE_HEAD).forEach(([forward, sideways], index) => {
        const point = along(
          along(faceCentre(size, face), heading, forward * size),
          pole,
          layer + sideways * width,
        );
        const { x, y } = projection.project({ face, point });
        context[index === 0 ? "moveTo" : "lineTo"](x, y);
      });
      context.closePath();
    }
  }
  context.lineJoin = "round";
  context.lineWidth = Math.max(2, projection.cubeWidth / 45);
  context.strokeStyle = BODY_COLOUR;
  context.stroke();
  context.fillStyle = "#ffffff";
  context.fill();
}

/** Each letter names a place, such as the front, whichever face the player has turned there. */
export function paintLetters(context: CanvasRenderingContext2D, projection: Projection, hold: Hold): void {
  const radius = Math.max(10, projection.cubeWidth / 15);
  context.font = `600 ${radius * 1.25}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const place of FACES.filter((other) => projection.shows(hold[other]))) {
    const face = hold[place];
    const { x, y } = projection.project({ face, point: faceCentre(projection.size, face) });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = `${BODY_COLOUR}d9`;
    context.fill();
    context.fillStyle = "#ffffff";
    context.fillText(place, x, y + radius * 0.07);
  }
}
