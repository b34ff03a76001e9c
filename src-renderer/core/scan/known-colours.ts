import type { Palette } from "../cube/colour";
import { FACES, type Face, mapFaces } from "../cube/face";
import { type Light, lightOn, without } from "./cube/lighting";
import { PHOTOGRAPHED } from "./cube/names";
import { type Tint, tintDistance, tintOf } from "./cube/tint";
import type { SeenFace } from "./face";
import { brightnessOf, saturationOf } from "./grid/sticker";
import { cheapest, mean, range } from "./numbers";
import type { Rgb } from "./picture";

export interface ReadFace {
  /** Row by row, the way round that the face was shown. */
  readonly letters: readonly Face[];
  /** The cells that could as well have another colour. */
  readonly doubtful: readonly number[];
}

type Colours = Readonly<Record<Face, Rgb>>;
/** A sticker's six possible letters, the nearest first. */
type Ranking = readonly { readonly letter: Face; readonly distance: number }[];

const EXPOSURES = [1, 0.7, 1.4, 0.45];
/** How much a change of light counts against a reading, beside its stickers' mean distance. */
const SAME_LIGHT = 0.4;
/** A sticker is doubtful unless its second colour is this many times as far off as its first. */
const CLEAR_RATIO = 1.5;
/** A name says less than a scan, so its second colour must be farther off by this much again. */
const NAME_MARGIN = 0.2;

function rank(seen: readonly Rgb[], colours: Colours, placeOf: (colour: Rgb) => Tint): Ranking[] {
  return seen.map((colour) =>
    FACES.map((letter) => ({
      letter,
      distance: tintDistance(placeOf(colour), placeOf(colours[letter])),
    })).sort((a, b) => a.distance - b.distance),
  );
}

function readingOf(rankings: readonly Ranking[], margin = 0): ReadFace {
  return {
    letters: rankings.map(([{ letter }]) => letter),
    doubtful: range(rankings.length).filter(
      (cell) => rankings[cell][1].distance < CLEAR_RATIO * rankings[cell][0].distance + margin,
    ),
  };
}

/** Reads one face of a cube that has been scanned, in a light that may have changed since. */
export function readWithColours({ stickers }: SeenFace, colours: Colours): ReadFace {
  const seen = stickers.map(({ colour }) => colour);
  const rankIn = (light: Light): Ranking[] =>
    rank(
      seen.map((colour) => without(light, colour)),
      colours,
      tintOf,
    );
  const refine = (light: Light): Light =>
    lightOn(
      seen,
      rankIn(light).map(([{ letter }]) => colours[letter]),
    );
  const misfit = (light: Light): number => {
    const change = tintDistance(tintOf(without(light, [150, 150, 150])), tintOf([150, 150, 150]));
    return mean(rankIn(light).map(([{ distance }]) => distance)) + SAME_LIGHT * change;
  };
  const lights = EXPOSURES.map((exposure) => refine(refine([exposure, exposure, exposure])));
  return readingOf(rankIn(cheapest(lights, misfit)));
}

/** Vivid colours lie on the rim of a wheel, by their hue alone; white lies in its middle, and black below that. */
function onWheel(colour: Rgb): Tint {
  const [red, green, blue] = colour;
  const hue = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const radius = Math.min(1, (saturationOf(colour) / 0.5) ** 2);
  return [
    radius * Math.cos(hue),
    radius * Math.sin(hue),
    (1 - radius) * Math.min(0, brightnessOf(colour) / 90 - 1),
  ];
}

/** Reads one face of a cube whose colours are known only by name. Makes and cameras differ in all but hue. */
export function readWithNames({ stickers }: SeenFace, palette: Palette): ReadFace {
  const typical = mapFaces((letter) => PHOTOGRAPHED[palette[letter]]);
  return readingOf(
    rank(
      stickers.map(({ colour }) => colour),
      typical,
      onWheel,
    ),
    NAME_MARGIN,
  );
}
