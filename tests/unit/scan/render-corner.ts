// Photographs of a cube from a corner, by casting rays at it.
import { Euler, Quaternion, Vector3 } from "three";
import { FACES } from "../../../src-renderer/core/cube/face";
import { faceTowards, NET_NEIGHBOURS, normalOf } from "../../../src-renderer/core/cube/geometry";
import { type Random, randomBelow } from "../../../src-renderer/core/cube/random";
import { type State, sizeOf } from "../../../src-renderer/core/cube/state";
import type { Picture } from "../../../src-renderer/core/picture";
import { blankPicture } from "../../../src-renderer/core/scan/pixels";
import { backdrop, between, facesOf, type Look, surface } from "./render";

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The cube, 1 wide, seen from about the corner that `signs` points to: any way up, off centre, and lit from one side. */
export function renderCorner(
  state: State,
  signs: readonly number[],
  random: Random,
  look: Look = {},
): Picture {
  const { harshness = 0.6, width = 400, height = 300 } = look;
  const sway = (amount: number): number => between(random, -amount, amount) * harshness;
  const size = sizeOf(state);
  const towardsEye = new Vector3(...signs.map((sign) => sign * (1 + sway(0.45)))).normalize();
  const distance = between(random, 3, 8);
  const eye = towardsEye.clone().multiplyScalar(distance).toArray();
  const focus = between(random, 0.3, 0.46) * Math.min(width, height) * distance;
  const aside = (length: number): number => (sway(0.1) * length) / focus;
  const attitude = new Quaternion()
    .setFromUnitVectors(new Vector3(0, 0, 1), towardsEye)
    .multiply(new Quaternion().setFromEuler(new Euler(0, 0, random() * 2 * Math.PI)))
    .multiply(new Quaternion().setFromEuler(new Euler(aside(height), aside(width), 0)));
  const [right, down, ahead] = [
    [1, 0, 0],
    [0, -1, 0],
    [0, 0, -focus],
  ].map((axis) => new Vector3(...axis).applyQuaternion(attitude).toArray());

  const exposure = 0.95 + sway(0.25);
  const lamp = [1 + sway(0.12), 1, 1 + sway(0.18)].map((factor) => factor * exposure);
  const faces = signs.map((sign, axis) => {
    const face = faceTowards([0, 1, 2].map((other) => (other === axis ? sign : 0)));
    const lit = 1 - random() * 0.5 * harshness;
    return {
      letters: facesOf(state)[FACES.indexOf(face)],
      across: normalOf(NET_NEIGHBOURS[face].right),
      below: normalOf(NET_NEIGHBOURS[face].below),
      light: lamp.map((factor) => factor * lit * (1 + sway(0.05))),
      shade: [sway(0.25), sway(0.25)],
      sheen: random() * 22 * harshness,
    };
  });
  const behind = backdrop(random, width, height);
  const colourAt = (x: number, y: number): readonly number[] => {
    const ray = ahead.map(
      (part, axis) => part + (x - width / 2) * right[axis] + (y - height / 2) * down[axis],
    );
    for (const [axis, { letters, across, below, light, shade, sheen }] of faces.entries()) {
      const reach = (signs[axis] / 2 - eye[axis]) / ray[axis];
      const hit = [eye[0] + reach * ray[0], eye[1] + reach * ray[1], eye[2] + reach * ray[2]];
      const [u, v] = [dot(hit, across), dot(hit, below)];
      const paint = surface(letters, look, { x: (u + 0.5) * size, y: (v + 0.5) * size });
      if (paint)
        return paint.map(
          (part, channel) => part * light[channel] * (1 + u * shade[0] + v * shade[1]) + sheen,
        );
    }
    return behind({ x, y });
  };

  const glare = {
    x: width / 2 + sway(0.25) * height,
    y: height * (0.5 + sway(0.25)),
    strength: random() * 100 * harshness,
  };
  const picture = blankPicture(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [first, second] = [colourAt(x + 0.1, y + 0.2), colourAt(x + 0.9, y + 0.8)];
      const shine =
        glare.strength * Math.exp(-((x - glare.x) ** 2 + (y - glare.y) ** 2) / (0.08 * height) ** 2);
      for (let channel = 0; channel < 3; channel++)
        picture.data[(y * width + x) * 4 + channel] =
          (first[channel] + second[channel]) / 2 + shine + sway(10);
    }
  }
  return picture;
}

/** Two photographs, from any two opposite corners. */
export function renderPair(state: State, random: Random, look: Look = {}): Picture[] {
  const signs = [0, 1, 2].map(() => 1 - 2 * randomBelow(random, 2));
  return [signs, signs.map((sign) => -sign)].map((corner) => renderCorner(state, corner, random, look));
}
