import { centreLines } from "./centre-lines";
import { type EndsVerdict, judgeEnds } from "./ends";
import type { Grid } from "./grid";
import { corridorWidth, eraseMarks, inkOf } from "./ink";
import { evenlyLit } from "./lighting";
import { enclose } from "./outside";
import type { Plane } from "./picture";
import { regionsOf } from "./regions";
import { eraseSurrounds } from "./surrounds";
import { edgeTone, enlarged, lightToDark, negative, type Shade, twoTonesOf } from "./tone";

/** The player's say in what counts as wall. */
export interface WallSettings {
  readonly shade: Shade | "auto";
  /** From -1, only the strongest ink, to 1, even the faintest. */
  readonly sensitivity: number;
  readonly sealCracks: boolean;
}

export const AUTOMATIC: WallSettings = { shade: "auto", sensitivity: 0, sealCracks: true };

export interface Maze {
  readonly grid: Grid;
  /** 1 for the cells along the middle of the corridors. */
  readonly lines: Uint8Array;
  readonly openings: readonly number[];
  readonly verdict: EndsVerdict;
  readonly shade: Shade;
}

export type NoMaze = { readonly fault: "blank" | "no-walls" | "no-corridors" | "not-a-drawing" };

export type ReadingStage = "walls" | "ends" | "corridors";

type Survey = Omit<Maze, "lines">;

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

export function readMaze(
  tones: Plane,
  settings: WallSettings = AUTOMATIC,
  onStage: (stage: ReadingStage) => void = () => {},
): Maze | NoMaze {
  onStage("walls");
  const [likeliest, other] = settings.shade === "auto" ? likelyShades(tones) : [settings.shade];
  let survey = surveyAs(likeliest, tones, settings);
  onStage("ends");
  if (other && !hasWayThrough(survey)) {
    const second = surveyAs(other, tones, settings);
    if (hasWayThrough(second) && ("fault" in survey || second.verdict.kind === "found")) survey = second;
  }
  if ("fault" in survey) return survey;
  onStage("corridors");
  return { ...survey, lines: centreLines(survey.grid, survey.openings) };
}

function hasWayThrough(survey: Survey | NoMaze): survey is Survey {
  return "verdict" in survey && ["found", "guessed-pair"].includes(survey.verdict.kind);
}

/** Walls are usually the thinner of the two shades and, when the two are alike, the darker. */
function likelyShades(tones: Plane): Shade[] {
  const { dark, light } = twoTonesOf(tones);
  const ratio = lightToDark(tones, (dark + light) / 2);
  if (ratio > 2) return ["dark"];
  return ratio < 0.5 ? ["light", "dark"] : ["dark", "light"];
}

function surveyAs(shade: Shade, original: Plane, settings: WallSettings): Survey | NoMaze {
  const tones = evenlyLit(shade === "dark" ? original : negative(original));
  const { dark, light, purity } = twoTonesOf(tones);
  if (light - dark < LEAST_CONTRAST) return { fault: "blank" };

  const inkAt = (source: Plane, cut: number): Plane => {
    const { sensitivity } = settings;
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
  if (!eraseMarks(ink, corridor)) return { fault: "no-walls" };

  const seal = settings.sealCracks && isWide ? Math.floor(corridor / CORRIDORS_PER_SEAL) : 0;
  const grid = enclose(ink, corridor, seal, scale);
  const regions = regionsOf(grid);
  if (regions.length === 0 || regions[0].area < corridor ** 2) return { fault: "no-corridors" };

  const verdict = judgeEnds(grid, regions);
  const isShaded = purity < DRAWN && verdict.kind !== "found";
  const isSmudge = purity < CRISP && regions[0].area < SHORTEST_MAZE * corridor ** 2;
  // A player who names the walls' shade has said that this is a maze.
  if ((isShaded || isSmudge) && settings.shade === "auto") return { fault: "not-a-drawing" };
  return { grid, verdict, shade, openings: regions.flatMap((region) => region.openings) };
}
