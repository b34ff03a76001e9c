import { sum } from "../../figures";
import { isBlownOut, medianColour, UNSEEN } from "../grid/sticker";
import { mean, range } from "../numbers";
import type { Rgb } from "../pixels";

/** Red, green and blue, each as a factor. */
export type Light = readonly number[];

/** A channel this bright has been cut off, and one this dark is mostly noise. */
const CLIPPED = 250;
const DARK = 70;
/** How firmly, in stickers, a face is believed to have the others' exposure and white balance. */
const EXPOSURE_BELIEF = 0.3;
const BALANCE_BELIEF = 1.5;

/** The light in which stickers that usually look like `usual` would look like `seen`. */
export function lightOn(seen: readonly Rgb[], usual: readonly Rgb[]): Light {
  const channels = range(3).map((channel) =>
    seen.map((colour, index) => {
      const level = usual[index][channel];
      const isClipped = Math.min(colour[channel], level) > CLIPPED;
      return {
        change: Math.log((colour[channel] + 8) / (level + 8)),
        weight: isClipped ? 0.2 : (level * level) / (level * level + DARK * DARK),
      };
    }),
  );
  const average = (samples: (typeof channels)[number], from: number, belief: number): number =>
    from +
    sum(samples.map(({ change, weight }) => (change - from) * weight)) /
      (sum(samples.map(({ weight }) => weight)) + belief);
  const exposure = average(channels.flat(), 0, EXPOSURE_BELIEF);
  return channels.map((samples) => Math.exp(average(samples, exposure, BALANCE_BELIEF)));
}

export function without(light: Light, [red, green, blue]: Rgb): Rgb {
  return [red / light[0], green / light[1], blue / light[2]];
}

/** The typical colour of each of the six groups. */
export function groupColours(colours: readonly Rgb[], groups: readonly number[]): Rgb[] {
  return range(6).map((group) => {
    const members = colours.filter((_, sticker) => groups[sticker] === group);
    return members.length > 0 ? medianColour(members) : UNSEEN.colour;
  });
}

/** The stickers of six faces as they would look in one light: a camera adjusts itself to each face. */
export function inOneLight(colours: readonly Rgb[], groups: readonly number[]): readonly Rgb[] {
  const area = colours.length / 6;
  let evened = colours;
  for (let round = 0; round < 3; round++) {
    const usual = groupColours(evened, groups);
    const lights = range(6).map((face) => {
      const seen = range(area)
        .map((cell) => face * area + cell)
        .filter((sticker) => groups[sticker] >= 0);
      return lightOn(
        seen.map((sticker) => colours[sticker]),
        seen.map((sticker) => usual[groups[sticker]]),
      );
    });
    const common = range(3).map((channel) => Math.exp(mean(lights.map((light) => Math.log(light[channel])))));
    const relative = lights.map((light) => light.map((factor, channel) => factor / common[channel]));
    evened = colours.map((colour, sticker) =>
      isBlownOut(colour) ? colour : without(relative[Math.floor(sticker / area)], colour),
    );
  }
  return evened;
}
