import { type Box, extentOf } from "./box";
import { eraseClutter } from "./clutter";
import { type EndsVerdict, judgeEnds } from "./ends";
import type { Grid } from "./grid";
import { corridorWidth, inkOf } from "./ink";
import { liftMarks } from "./lift-marks";
import { evenlyLit } from "./lighting";
import { judgeMarks } from "./marked-ends";
import { enclose } from "./outside";
import type { Plane } from "./plane";
import { regionsOf } from "./regions";
import type { Sight } from "./sight";
import { eraseSurrounds } from "./surrounds";
import { edgeTone, enlarged, negative, type Shade, smoothed, twoTonesOf } from "./tone";

/** One way to read a picture. */
export interface WallReading {
  readonly shade: Shade;
  /** From -1, only the strongest ink, to 1, even the faintest. */
  readonly sensitivity: number;
  readonly sealCracks: boolean;
  readonly smoothGrain?: boolean;
}

/** What a reading makes of a picture. */
export interface Survey {
  readonly reading: WallReading;
  readonly grid: Grid;
  readonly openings: readonly number[];
  /** In pixels: the marks, letters and pictures in and round the maze. */
  readonly figures: readonly Box[];
  /** Those of them that are coloured. */
  readonly marks: readonly Box[];
  readonly verdict: EndsVerdict;
  /** Whether the picture has so few tones that the sensitivity changes nothing. */
  readonly isCrisp: boolean;
  /** Why this may be no maze at all. */
  readonly doubt?: NoMaze;
}

export type NoMaze = { readonly fault: "blank" | "no-walls" | "no-corridors" | "not-a-drawing" };

const LEAST_CONTRAST = 20;
/** Corridors this many cells wide can spare a little to walls made bolder. */
const WIDE = 7;
/** How far from the ink's tone to the paper's such walls reach. */
const BOLD = 0.62;
/** A crack is narrower than about a fifth of a corridor. */
const CORRIDORS_PER_SEAL = 10;
/** Fine, blurred pictures up to this many pixels are read enlarged. */
const MOST_TO_ENLARGE = 1_000_000;
const ENLARGEMENT = 3;
const CRISP = 0.95;
/** Photos of things other than drawings are less two-toned than this. */
const DRAWN = 0.78;
/** In corridor widths. The gaps between the shapes of a photo add up to less. */
const SHORTEST_MAZE = 8;
/** More islands than this are the walls of a maze with loops. */
const MOST_FIGURES = 60;

export function surveyOf(sight: Sight, reading: WallReading): Survey | NoMaze {
  const seen = reading.smoothGrain ? smoothed(sight.tones) : sight.tones;
  const tones = evenlyLit(reading.shade === "dark" ? seen : negative(seen));
  const { dark, light, purity } = twoTonesOf(tones);
  if (light - dark < LEAST_CONTRAST) return { fault: "blank" };

  const inkAt = (source: Plane, cut: number): Plane => {
    const { sensitivity } = reading;
    const ink = inkOf(source, cut + 0.9 * sensitivity * (sensitivity > 0 ? light - cut : cut));
    eraseSurrounds(ink);
    return ink;
  };

  let ink = inkAt(tones, (dark + light) / 2);
  let corridor = corridorWidth(ink);
  let scale = 1;
  if (corridor === 0) return { fault: "no-corridors" };
  const isWide = corridor >= WIDE;
  if (isWide) {
    // The soft edge of a thin line is wall too, or the line would leak where it falls between pixels.
    ink = inkAt(tones, dark + BOLD * (light - dark));
  } else if (purity < CRISP && corridor < 4 && tones.values.length <= MOST_TO_ENLARGE) {
    scale = ENLARGEMENT;
    ink = inkAt(enlarged(tones, scale), edgeTone(tones));
    corridor = corridorWidth(ink);
  }

  const marks = liftMarks(ink, sight.marks, corridor, scale);
  const covers = marks.map(({ cover }) => cover);
  const clutter = eraseClutter(ink, corridor, covers);
  const inPixels = ({ left, top, right, bottom }: Box): Box => ({
    left: (left - 1) / scale,
    top: (top - 1) / scale,
    right: (right - 1) / scale,
    bottom: (bottom - 1) / scale,
  });
  const sizeable = clutter?.islands.filter((island) => extentOf(island) > corridor / 3) ?? [];
  const islands = sizeable.length > MOST_FIGURES ? [] : sizeable.map(inPixels);

  const seal = reading.sealCracks && isWide ? Math.floor(corridor / CORRIDORS_PER_SEAL) : 0;
  const grid = enclose(ink, corridor, seal, scale);
  const regions = regionsOf(grid, islands);
  if (regions.length === 0 || regions[0].area < corridor ** 2)
    return { fault: clutter ? "no-corridors" : "no-walls" };

  const plain = judgeEnds(grid, regions);
  const verdict = judgeMarks(grid, regions, plain, marks, islands);
  const isShaded = purity < DRAWN && plain.kind !== "found";
  const isSmudge = purity < CRISP && regions[0].area < SHORTEST_MAZE * corridor ** 2;
  const shading: NoMaze | undefined = isShaded || isSmudge ? { fault: "not-a-drawing" } : undefined;
  return {
    reading,
    grid,
    verdict,
    openings: regions.flatMap((region) => region.openings),
    figures: [...marks, ...islands, ...(clutter?.beside.map(inPixels) ?? [])],
    marks,
    isCrisp: purity >= CRISP,
    doubt: clutter ? shading : { fault: "no-walls" },
  };
}
