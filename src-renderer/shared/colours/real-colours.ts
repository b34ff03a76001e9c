// The colours of the player's real cube.
import * as v from "valibot";
import type { Palette } from "../../core/cube/colour";
import { FACES, type Face, mapFaces } from "../../core/cube/face";
import { paletteSchema } from "../formats/stored-format";
import { channelsOf, type Hexes, PAINTS, type Scheme, type SchemeId, schemeFor } from "./schemes";

const channel = v.pipe(v.number(), v.finite());

export const realColoursEntries = {
  palette: paletteSchema,
  colours: v.optional(v.object(mapFaces(() => v.pipe(v.tuple([channel, channel, channel]), v.readonly())))),
};

export interface RealColours {
  readonly palette: Palette;
  /** Red, green and blue from 0 to 255, as a scan saw each letter. */
  readonly colours?: Readonly<Record<Face, readonly [number, number, number]>>;
}

/** From 0 to 1. Cameras see orange as nearly red and yellow as nearly orange; on screen they must stay apart. */
const MOST_DRIFT = 0.08;

function hexOf(channels: readonly number[]): string {
  const pairs = channels.map((level) => Math.round(255 * level).toString(16));
  return `#${pairs.map((pair) => pair.padStart(2, "0")).join("")}`;
}

/** A colour as bright and strong as the paint of its name, and as near to the photographed hue as that name allows. */
function freshened(seen: readonly number[], paint: string): string {
  const painted = channelsOf(paint);
  const brightest = Math.max(...seen);
  const darkest = Math.min(...seen);
  if (brightest - darkest <= 0.15 * Math.abs(brightest)) return paint;
  const high = Math.max(...painted);
  const low = Math.min(...painted);
  const stretched = seen.map((level) => low + ((high - low) * (level - darkest)) / (brightest - darkest));
  return hexOf(
    stretched.map((level, at) =>
      Math.min(painted[at] + MOST_DRIFT, Math.max(painted[at] - MOST_DRIFT, level)),
    ),
  );
}

/** Photographs are murky and tinted by the lamp. The cube's white tells the lamp's colour. */
function hexesAsSeen(palette: Palette, colours: NonNullable<RealColours["colours"]>): Hexes {
  const white = FACES.find((face) => palette[face] === "white");
  return mapFaces((face) => {
    const balanced = colours[face].map((level, at) => level / Math.max(1, white ? colours[white][at] : 1));
    return freshened(balanced, PAINTS[palette[face]]);
  });
}

/** The scheme for the colour-blind keeps its own paints. */
export function realScheme(chosen: SchemeId, { palette, colours }: RealColours): Scheme {
  const named = schemeFor(
    chosen,
    mapFaces((face) => PAINTS[palette[face]]),
    palette,
  );
  return colours && !named.marked ? { ...named, hexes: hexesAsSeen(palette, colours) } : named;
}
