// Arrows and face letters, drawn over any view through its projection.
import { AXIS_OF, FACES, type Face } from "../core/cube/face";
import { along, cross, normalOf, spin, unitVector, type Vector } from "../core/cube/geometry";
import type { Hold } from "../core/cube/hold";
import { isRotation, type Move, slabOf, spinOf } from "../core/cube/move";
import { BODY_COLOUR, type Projection, type Touch } from "./scene";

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

type Shape = readonly Touch[];

function straightArrows(projection: Projection, move: Move): Shape[] {
  const { size } = projection;
  const { axis, low, high } = slabOf(size, move);
  // One broad arrow for the whole cube leaves the pieces in sight.
  const isWhole = isRotation(size, move);
  const layers = isWhole ? [0] : Array.from({ length: high - low + 1 }, (_, offset) => low + offset);
  const width = isWhole ? size * 0.42 : Math.min(0.9, size * 0.24);
  return FACES.filter((face) => AXIS_OF[face] !== axis && projection.shows(face)).flatMap((face) => {
    const heading = cross(unitVector(axis, Math.sign(spinOf(move))), normalOf(face));
    return layers.map((layer) =>
      (move.turns === 2 ? TWO_HEADS : ONE_HEAD).map(([forward, sideways]) => ({
        face,
        point: along(
          along(faceCentre(size, face), heading, forward * size),
          unitVector(axis),
          layer + sideways * width,
        ),
      })),
    );
  });
}

/** Angles are in quarter turns, sideways in arrow widths. */
const CURVE = mirrored([
  ...Array.from({ length: 13 }, (_, step) => [-1.2 + step / 7, 0.17] as const),
  [0.51, 0.5],
  [1.15, 0],
]);

/** An arc over the top of the front face. */
function curvedArrow(size: number, move: Move): Shape {
  const direction = Math.sign(spinOf(move));
  return CURVE.map(([angle, sideways]) => ({
    face: "F",
    point: spin([0, size * (0.29 + 0.3 * sideways), size / 2], AXIS_OF.F, angle * direction),
  }));
}

/**
 * Arrows along the turning layers, or round the front face for its quarter turns. In an `icon` the top and
 * the side are too narrow to read, so any layer parallel to the front gets the round arrow.
 */
export function paintArrows(
  context: CanvasRenderingContext2D,
  projection: Projection,
  move: Move,
  { icon = false } = {},
): void {
  const isRound =
    move.turns !== 2 && (icon ? AXIS_OF[move.face] === AXIS_OF.F : move.face === "F" && move.first === 1);
  context.beginPath();
  for (const shape of isRound ? [curvedArrow(projection.size, move)] : straightArrows(projection, move)) {
    shape.map(projection.project).forEach(({ x, y }, index) => {
      context[index === 0 ? "moveTo" : "lineTo"](x, y);
    });
    context.closePath();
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
