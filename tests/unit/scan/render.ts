import { FACES } from "../../../src-renderer/core/cube/face";
import { layerMove } from "../../../src-renderer/core/cube/move";
import { type Random, randomBelow, shuffled } from "../../../src-renderer/core/cube/random";
import { applyMoves, type State, solvedState } from "../../../src-renderer/core/cube/state";
import type { Picture, Point } from "../../../src-renderer/core/picture";
import { turnCells } from "../../../src-renderer/core/scan/cells";
import { holdsOf } from "../../../src-renderer/core/scan/cube/holding";
import {
  invert,
  perspectiveOnto,
  project,
  UNIT_SQUARE,
} from "../../../src-renderer/core/scan/grid/perspective";
import type { FaceReading } from "../../../src-renderer/core/scan/lone-face";
import { cheapest, range } from "../../../src-renderer/core/scan/numbers";
import { blankPicture, type Rgb } from "../../../src-renderer/core/scan/pixels";

/** In the order U R F D L B. */
export const PAINTS = {
  standard: [
    [235, 235, 230],
    [200, 30, 45],
    [25, 165, 80],
    [235, 215, 40],
    [245, 115, 30],
    [20, 75, 190],
  ],
  japanese: [
    [235, 235, 230],
    [200, 30, 45],
    [25, 165, 80],
    [20, 75, 190],
    [245, 115, 30],
    [235, 215, 40],
  ],
  candy: [
    [240, 130, 180],
    [235, 235, 230],
    [120, 55, 170],
    [50, 195, 220],
    [235, 215, 40],
    [25, 165, 80],
  ],
} as const satisfies Record<string, readonly Rgb[]>;

export const BODIES = ["black", "white", "stickerless"] as const;

export interface Look {
  readonly paints?: readonly Rgb[];
  readonly body?: (typeof BODIES)[number];
  /** From 0, a studio, to 1: noise, glare, tilt, shade and colour casts. */
  readonly harshness?: number;
  readonly width?: number;
  readonly height?: number;
}

export const between = (random: Random, low: number, high: number): number => low + random() * (high - low);

/** Another maker's shades of the same colours, under a lamp from warm to cold that the camera has not made up for. */
export function underAnyLamp(paints: readonly Rgb[], random: Random): Rgb[] {
  const warmth = between(random, -0.2, 0.3);
  const exposure = between(random, 0.6, 1.05);
  const lit = (channel: number, cast: number): number =>
    Math.max(0, channel + between(random, -20, 20)) * exposure * (1 + cast * warmth);
  return paints.map(([red, green, blue]) => [lit(red, 0.5), lit(green, 0), lit(blue, -1)]);
}

export function backdrop(random: Random, width: number, height: number): (point: Point) => readonly number[] {
  const dull = (): number[] => {
    const level = between(random, 40, 190);
    return range(3).map(() => level * between(random, 0.75, 1.25));
  };
  const table = dull();
  const things = range(9).map(() => {
    const angle = random() * Math.PI;
    const place = { x: random() * width, y: random() * height };
    return {
      ...place,
      cos: Math.cos(angle),
      sin: Math.sin(angle),
      long: between(random, 0.1, 0.4) * width,
      wide: between(random, 0.01, 0.1) * width,
      colour: dull(),
    };
  });
  return ({ x, y }) =>
    things.find(
      (t) =>
        Math.abs((x - t.x) * t.cos + (y - t.y) * t.sin) < t.long &&
        Math.abs((y - t.y) * t.cos - (x - t.x) * t.sin) < t.wide,
    )?.colour ?? table;
}

/** The colour at a place on a face, measured in cells; nothing beside the face. */
export function surface(
  letters: readonly string[],
  look: Look,
  { x, y }: Point,
): readonly number[] | undefined {
  const { paints = PAINTS.standard, body = "black" } = look;
  const size = Math.sqrt(letters.length);
  if (!(x >= 0 && y >= 0 && x < size && y < size)) return undefined;
  const cell = Math.floor(y) * size + Math.floor(x);
  const paint = paints[(FACES as readonly string[]).indexOf(letters[cell])];
  const across = Math.abs((x % 1) - 0.5);
  const down = Math.abs((y % 1) - 0.5);
  const hasLogo = letters[cell] === "U" && 2 * cell + 1 === letters.length;
  if (hasLogo && Math.hypot(across, down) < 0.24 && Math.sin(30 * (x + y)) > -0.3) return [30, 50, 140];
  const rounded = Math.hypot(Math.max(0, across - 0.33), Math.max(0, down - 0.33));
  if (body === "stickerless")
    return rounded < 0.15 ? paint : paint.map((channel) => channel * (rounded < 0.19 ? 0.6 : 0.15));
  if (rounded < 0.1) return paint;
  return body === "white" && rounded < 0.15 ? [225, 222, 210] : [22, 22, 24];
}

/** A photograph of one face on a cluttered table; of the table alone, if there are no letters. */
export function renderFace(letters: readonly string[], random: Random, look: Look = {}): Picture {
  const { harshness = 0.6, width = 320, height = 240 } = look;
  const sway = (amount: number): number => between(random, -amount, amount) * harshness;
  const side = between(random, 0.55, 0.68) * Math.min(width, height);
  const angle = sway(0.45);
  const middle = { x: width * (0.5 + sway(0.08)), y: height * (0.5 + sway(0.04)) };
  const corners = UNIT_SQUARE.map((corner) => {
    const x = (corner.x - 0.5 + sway(0.07)) * side;
    const y = (corner.y - 0.5 + sway(0.07)) * side;
    return {
      x: middle.x + x * Math.cos(angle) - y * Math.sin(angle),
      y: middle.y + x * Math.sin(angle) + y * Math.cos(angle),
    };
  });
  const toCells = invert(perspectiveOnto(corners, Math.sqrt(letters.length) || 1));
  const behind = backdrop(random, width, height);
  const exposure = 0.9 + sway(0.3);
  const light = [1 + sway(0.12), 1, 1 + sway(0.18)].map((factor) => factor * exposure);
  const shade = { x: sway(0.3) / side, y: sway(0.3) / side };
  const glare = {
    x: middle.x + sway(0.6) * side,
    y: middle.y + sway(0.6) * side,
    strength: random() * 110 * harshness,
  };

  const picture = blankPicture(width, height);
  const colourAt = (point: Point): readonly number[] =>
    surface(letters, look, project(toCells, point)) ?? behind(point);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = colourAt({ x: x + 0.25, y: y + 0.25 });
      const second = colourAt({ x: x + 0.75, y: y + 0.75 });
      const lit = 1 + (x - middle.x) * shade.x + (y - middle.y) * shade.y;
      const shine = glare.strength * Math.exp(-((x - glare.x) ** 2 + (y - glare.y) ** 2) / (0.2 * side) ** 2);
      for (let channel = 0; channel < 3; channel++) {
        picture.data[(y * width + x) * 4 + channel] =
          ((first[channel] + second[channel]) / 2) * light[channel] * lit + shine + sway(10);
      }
    }
  }
  return picture;
}

/** Each sticker's likeliest letter. */
export function lettersIn({ stickers }: FaceReading): string {
  return stickers.map((chances) => cheapest(FACES, (letter) => -chances[letter])).join("");
}

export function facesOf(state: State): string[][] {
  const area = state.length / 6;
  return range(6).map((face) => [...state.slice(face * area, (face + 1) * area)]);
}

/** Six photographs, in any order and any way round. */
export function renderCube(state: State, random: Random, look: Look = {}): Picture[] {
  return shuffled(random, facesOf(state)).map((letters) =>
    renderFace(turnCells(letters, randomBelow(random, 4)), random, look),
  );
}

export function scrambled(size: number, random: Random, moves = 25 * size): State {
  const turn = () => {
    const depth = 1 + randomBelow(random, Math.floor(size / 2));
    return layerMove(size, FACES[randomBelow(random, 6)], 1, depth, 1 + randomBelow(random, 3));
  };
  return applyMoves(solvedState(size), range(moves).map(turn));
}

/** Whether two states are one cube, however it is held and whichever letters its colours have. */
export function isSameCube(state: State, other: State): boolean {
  const pattern = (letters: readonly string[]): string =>
    letters.map((letter) => letters.indexOf(letter)).join();
  if (state.length !== other.length) return false;
  return holdsOf(Math.sqrt(state.length / 6)).some(
    ({ from }) => pattern(from.map((facelet) => other[facelet])) === pattern([...state]),
  );
}
