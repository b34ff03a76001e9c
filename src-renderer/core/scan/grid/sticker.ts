import type { Picture, Point } from "../../picture";
import { median, quantile, range } from "../numbers";
import { colourAt, contains, type Rgb } from "../pixels";
import { type Perspective, project } from "./perspective";

export interface Sticker {
  readonly colour: Rgb;
  /** How much its colour varies, as a share of its brightness: a logo, glare or a misplaced cell. */
  readonly unevenness: number;
}

/** Stands for a sticker that is in no picture; it is too uneven to count for any colour. */
export const UNSEEN: Sticker = { colour: [128, 128, 128], unevenness: 100 };

export function isUnseen({ unevenness }: Sticker): boolean {
  return unevenness === UNSEEN.unevenness;
}

/** Offsets from the middle of a cell, in cells: `count` by `count` of them, out to `reach`. */
function square(count: number, reach: number): Point[] {
  const steps = range(count).map((step) => reach * ((2 * step) / (count - 1) - 1));
  return steps.flatMap((y) => steps.map((x) => ({ x, y })));
}

const INSIDE = square(6, 0.25);
const WHOLE_CELL = square(24, 0.46);
const RING: readonly Point[] = range(36).map((index) => {
  const radius = index % 2 === 0 ? 0.27 : 0.34;
  return { x: radius * Math.cos((index * Math.PI) / 18), y: radius * Math.sin((index * Math.PI) / 18) };
});

export function brightnessOf(colour: Rgb): number {
  return Math.max(colour[0], colour[1], colour[2]);
}

/** 0 for grey, towards 1 for a pure colour. */
export function saturationOf(colour: Rgb): number {
  return (brightnessOf(colour) - Math.min(colour[0], colour[1], colour[2])) / (brightnessOf(colour) + 10);
}

/** So bright that more light would not change it. */
export function isBlownOut(colour: Rgb): boolean {
  return Math.min(...colour) > 215 && brightnessOf(colour) > 248;
}

export function medianColour(colours: readonly Rgb[]): Rgb {
  const channel = (index: number): number => median(colours.map((colour) => colour[index]));
  return [channel(0), channel(1), channel(2)];
}

/** The largest difference in any channel, as a share of the first colour's brightness. */
export function contrast(a: Rgb, b: Rgb): number {
  return (
    Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2])) / (brightnessOf(a) + 30)
  );
}

function coloursAround(
  picture: Picture,
  perspective: Perspective,
  cell: Point,
  offsets: readonly Point[],
): Rgb[] {
  return offsets
    .map(({ x, y }) => project(perspective, { x: cell.x + x, y: cell.y + y }))
    .filter((point) => contains(picture, point))
    .map((point) => colourAt(picture, point));
}

function stickerOf(colours: readonly Rgb[]): Sticker {
  const colour = medianColour(colours);
  return {
    colour,
    unevenness: quantile(
      colours.map((other) => contrast(colour, other)),
      0.8,
    ),
  };
}

/** Nothing, if most of the cell lies outside the picture. */
export function stickerAt(picture: Picture, perspective: Perspective, cell: Point): Sticker | undefined {
  const colours = coloursAround(picture, perspective, cell, INSIDE);
  return colours.length < INSIDE.length / 3 ? undefined : stickerOf(colours);
}

/** The colour round a logo. Print is darker than the sticker, so the lighter half of the rim is taken. */
export function stickerRoundLogo(
  picture: Picture,
  perspective: Perspective,
  cell: Point,
): Sticker | undefined {
  const lightness = ([red, green, blue]: Rgb): number => red + green + blue;
  const rim = coloursAround(picture, perspective, cell, RING).sort((a, b) => lightness(b) - lightness(a));
  return rim.length < RING.length ? undefined : stickerOf(rim.slice(0, RING.length / 2));
}

/** A blown-out sticker still shows its hue where it fades into the body: white and yellow differ there. */
export function hueAtRim(picture: Picture, perspective: Perspective, cell: Point, colour: Rgb): Rgb {
  const fading = coloursAround(picture, perspective, cell, WHOLE_CELL).filter(
    (rim) => brightnessOf(rim) > 110 && brightnessOf(rim) < 240 && saturationOf(rim) < 0.4,
  );
  if (fading.length < 8) return colour;
  const rim = medianColour(fading);
  // Only half is believed, since the neighbours' colours bleed into the rim.
  const blend = (channel: number): number =>
    (colour[channel] + (rim[channel] * brightnessOf(colour)) / brightnessOf(rim)) / 2;
  return [blend(0), blend(1), blend(2)];
}
