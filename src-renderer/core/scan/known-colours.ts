import { FACES, type Face } from "../cube/face";
import { type Light, lightOn, without } from "./cube/lighting";
import { tintDistance, tintOf } from "./cube/tint";
import type { SeenFace } from "./face";
import { cheapest, range, sum } from "./numbers";
import type { Rgb } from "./picture";

export interface ReadFace {
  /** Row by row, the way round that the face was shown. */
  readonly letters: readonly Face[];
  /** The cells that could as well have another colour. */
  readonly doubtful: readonly number[];
}

const EXPOSURES = [1, 0.7, 1.4, 0.45];
/** How many stickers' worth of belief there is that the light has not changed. */
const SAME_LIGHT = 1.5;
/** A sticker is doubtful unless its second colour is this many times as far off as its first. */
const CLEAR_RATIO = 1.5;

/** Reads one face of a cube whose six colours are known, in a light that may have changed since. */
export function readWithColours({ stickers }: SeenFace, colours: Readonly<Record<Face, Rgb>>): ReadFace {
  const seen = stickers.map(({ colour }) => colour);
  const rank = (light: Light) =>
    seen.map((colour) => {
      const tint = tintOf(without(light, colour));
      return FACES.map((letter) => ({ letter, distance: tintDistance(tint, tintOf(colours[letter])) })).sort(
        (a, b) => a.distance - b.distance,
      );
    });
  const refine = (light: Light): Light =>
    lightOn(
      seen,
      rank(light).map(([{ letter }]) => colours[letter]),
    );
  const misfit = (light: Light): number => {
    const change = tintDistance(tintOf(without(light, [150, 150, 150])), tintOf([150, 150, 150]));
    return sum(rank(light).map(([{ distance }]) => distance)) + SAME_LIGHT * change;
  };
  const ranked = rank(
    cheapest(
      EXPOSURES.map((exposure) => refine(refine([exposure, exposure, exposure]))),
      misfit,
    ),
  );
  return {
    letters: ranked.map(([{ letter }]) => letter),
    doubtful: range(seen.length).filter(
      (cell) => ranked[cell][1].distance < CLEAR_RATIO * ranked[cell][0].distance,
    ),
  };
}
