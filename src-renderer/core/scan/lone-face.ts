import type { Palette } from "../cube/colour";
import { FACES, type Face, mapFaces } from "../cube/face";
import { sum } from "../figures";
import { expectColour, fitColours, type Sample, type Spread, sampleOf } from "./colour-fit";
import { expectName } from "./cube/names";
import type { SeenFace } from "./face";
import { cheapest, mean, range } from "./numbers";
import type { Rgb } from "./pixels";

/** One way to read a face. Alone in an unknown light, a face's reds could all be orange, so there are several. */
export interface FaceReading {
  /** From 0 to 1, which the likeliest has. */
  readonly odds: number;
  /** Row by row, the chance of each letter. */
  readonly stickers: readonly Readonly<Record<Face, number>>[];
}

export interface KnownColours {
  readonly palette: Palette;
  /** As they were photographed, if the cube was scanned. */
  readonly colours?: Readonly<Record<Face, Rgb>>;
}

/** How far a colour may be from a scan of it. */
const FROM_SCAN: Spread = [0.08, 0.05, 0.1];
const MOST_SAMPLES = 9;
const BEAM = 40;
const MOST_READINGS = 16;
const LEAST_ODDS = 0.001;

function meanOf(samples: readonly Sample[]): Sample {
  return {
    shade: range(3).map((axis) => mean(samples.map(({ shade }) => shade[axis]))),
    roughness: mean(samples.map(({ roughness }) => roughness)),
  };
}

/** A big face's stickers, with the most alike joined until few enough are left to try each letter on. */
function fewSamples(stickers: readonly Sample[]): Sample[] {
  let groups = stickers.map((sticker) => [sticker]);
  while (groups.length > MOST_SAMPLES) {
    const shades = groups.map((group) => meanOf(group).shade);
    const pairs = range(groups.length).flatMap((one) => range(one).map((other) => [one, other]));
    const [one, other] = cheapest(
      pairs,
      ([a, b]) =>
        sum(shades[a].map((part, axis) => (part - shades[b][axis]) ** 2)) /
        (1 / groups[a].length + 1 / groups[b].length),
    );
    groups = groups.with(other, [...groups[other], ...groups[one]]).toSpliced(one, 1);
  }
  return groups.map(meanOf);
}

function chancesOf(costs: readonly number[]): Record<Face, number> {
  const odds = costs.map((cost) => Math.exp(Math.min(...costs) - cost));
  return mapFaces((letter) => odds[FACES.indexOf(letter)] / sum(odds));
}

/** The ways to read one face of a cube whose colours are known, if only by name. The likeliest comes first. */
export function readingsOf(face: SeenFace, { palette, colours }: KnownColours): FaceReading[] {
  const expected = FACES.map((letter) =>
    colours ? expectColour(colours[letter], FROM_SCAN) : expectName(palette[letter]),
  );
  const tried = (sorted: readonly (readonly Sample[])[]) => ({ sorted, fit: fitColours(expected, sorted) });
  const stickers = face.stickers.map(sampleOf);
  let beam = [tried(FACES.map(() => []))];
  for (const sample of fewSamples(stickers)) {
    beam = beam
      .flatMap(({ sorted }) => sorted.map((known, colour) => tried(sorted.with(colour, [...known, sample]))))
      .sort((a, b) => a.fit.cost - b.fit.cost)
      .slice(0, BEAM);
  }
  return beam
    .slice(0, MOST_READINGS)
    .map(({ fit }) => ({
      odds: Math.exp(beam[0].fit.cost - fit.cost),
      stickers: stickers.map((sticker) => chancesOf(range(6).map((colour) => fit.costOf(sticker, colour)))),
    }))
    .filter(({ odds }) => odds > LEAST_ODDS);
}
