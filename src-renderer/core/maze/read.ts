import type { Point } from "../picture";
import { centreLines } from "./centre-lines";
import { type Ends, endsFor } from "./ends";
import { crossesFaintWall } from "./faint-walls";
import { cellAt } from "./grid";
import type { Sight } from "./sight";
import { type Maze, type Routes, solve } from "./solve";
import { type NoMaze, type Survey, surveyOf, type WallReading } from "./survey";
import { lightToDark, type Shade, twoTonesOf } from "./tone";

/** The player's say in what counts as wall. */
export interface WallSettings extends Omit<WallReading, "shade"> {
  readonly shade: Shade | "auto";
}

export const AUTOMATIC: WallSettings = { shade: "auto", sensitivity: 0, sealCracks: true };

export type ReadingStage = "walls" | "ends" | "corridors" | "route";

/** The reading that was settled on and, if both ends are known and no wall parts them, the routes. */
export interface Solution {
  readonly maze: Maze;
  readonly ends?: Ends;
  readonly routes?: Routes;
  /** Some walls are as faint as the floor is dark, so the routes may pass through them. */
  readonly isUnsure?: boolean;
}

type Solved = Required<Omit<Solution, "isUnsure">>;

/** How far the sensitivity is moved for a second look. */
const SECOND_LOOK = 0.5;
/** Walls of this share of a corridor's width could be the corridors. */
const ALIKE = 0.7;
/** The steps by which walls are made bolder while a route crosses a faint one. */
const BOLDER = 0.125;
/** Where more steps are needed, other walls have faded altogether. */
const MOST_STEPS = 2;
/** Routes whose lengths differ by less than this factor are the same route. */
const SAME_LENGTH = 1.03;

/** From 0, for no maze, to 4, for one whose ends are plain. */
function meritOf(survey: Survey | NoMaze): number {
  if ("fault" in survey) return 0;
  if (survey.doubt) return 1;
  const { kind } = survey.verdict;
  if (kind === "found" || kind === "marked") return 4;
  return kind === "guessed-pair" ? 3 : 2;
}

function isMarked(survey: Survey | NoMaze): survey is Survey {
  return "verdict" in survey && !survey.doubt && ["marked", "guessed-marks"].includes(survey.verdict.kind);
}

/** Walls are usually the thinner of the two shades and, when the two are alike, the darker. */
function likelyShades({ tones }: Sight): Shade[] {
  const { dark, light } = twoTonesOf(tones);
  const ratio = lightToDark(tones, (dark + light) / 2);
  if (ratio > 2) return ["dark"];
  return ratio < 0.5 ? ["light", "dark"] : ["dark", "light"];
}

/** Reads a picture in as many ways as it takes, and keeps the readings, so that moving an end costs only the searches. */
export class MazeReader {
  readonly #mazes = new Map<string, Maze | NoMaze>();
  #best?: Maze | NoMaze;

  constructor(
    private readonly sight: Sight,
    private readonly settings: WallSettings = AUTOMATIC,
    private readonly onStage: (stage: ReadingStage) => void = () => {},
  ) {}

  /** The way between the `chosen` ends or, without them, between the picture's own. */
  solve(chosen?: Partial<Ends>): Solution | NoMaze {
    this.#best ??= this.#traced(this.#bestSurvey());
    const maze = this.#best;
    if ("fault" in maze) return maze;
    // A player who names an end or the walls' shade has said that this is a maze.
    if (maze.doubt && !chosen && this.settings.shade === "auto") return maze.doubt;
    const { entrance, exit } = endsFor(chosen, maze.verdict);
    if (!entrance || !exit) return { maze };

    const ends = { entrance, exit };
    for (const candidate of this.#candidates(maze, ends)) {
      this.onStage("route");
      const routes = solve(candidate, ends);
      if (routes) return this.#clearOfFaintWalls({ maze: candidate, ends, routes });
    }
    return { maze, ends };
  }

  /** Makes the walls bolder until the route crosses none, or the way closes. */
  #clearOfFaintWalls(first: Solved): Solution {
    if (this.settings.sensitivity !== 0) return first;
    const isFaulty = ({ maze, routes }: Solved): boolean =>
      crossesFaintWall(this.sight.tones, maze, routes.shortest);
    const lengths = [first.routes.shortest.length];
    let last = first;
    while (isFaulty(last)) {
      const sensitivity = last.maze.reading.sensitivity + BOLDER;
      const maze = sensitivity < 1 ? this.#maze({ ...last.maze.reading, sensitivity }) : undefined;
      const routes = maze && "grid" in maze && solve(maze, first.ends);
      if (!routes) break;
      last = { maze: { ...maze, verdict: first.maze.verdict }, ends: first.ends, routes };
      lengths.push(routes.shortest.length);
    }
    // The finest corridors darken wherever they fall between pixels. There, a route that bolder walls leave alone is sound.
    const hasHeld = lengths.length > 1 && Math.max(...lengths) < SAME_LENGTH * Math.min(...lengths);
    if (first.maze.grid.scale > 1 && hasHeld) return first;
    return isFaulty(last) || lengths.length > 1 + MOST_STEPS ? { ...last, isUnsure: true } : last;
  }

  #bestSurvey(): Survey | NoMaze {
    this.onStage("walls");
    const { shade } = this.settings;
    const [likeliest, other] = shade === "auto" ? likelyShades(this.sight) : [shade];
    const first = { ...this.settings, shade: likeliest };
    let best = surveyOf(this.sight, first);
    this.onStage("ends");
    if (other && isMarked(best) && best.openings.length > 2) {
      // A closed maze read in reverse is full of openings, and its marks lie at the tips of the walls.
      const reversed = surveyOf(this.sight, { ...first, shade: other });
      if (isMarked(reversed) && reversed.openings.length <= 2) return reversed;
    }
    for (const change of this.#secondLooks(best, other)) {
      if (meritOf(best) >= 3) break;
      const next = surveyOf(this.sight, { ...first, ...change });
      // Any maze is better than none; one that is already there gives way only to plain openings.
      const isPlain = meritOf(next) === 4 && "verdict" in next && next.verdict.kind === "found";
      if (isPlain || (meritOf(best) < 2 && meritOf(next) > meritOf(best))) best = next;
    }
    return best;
  }

  #secondLooks(first: Survey | NoMaze, otherShade: Shade | undefined): Partial<WallReading>[] {
    const isLost = "fault" in first || first.doubt !== undefined;
    const mayRetone = this.settings.sensitivity === 0 && (isLost || !first.isCrisp);
    return [
      isLost && mayRetone && { smoothGrain: true },
      otherShade && { shade: otherShade },
      // The gaps on either side of an arrow or a letter are as narrow as cracks.
      this.settings.sealCracks && (isLost || first.figures.length > 0) && { sealCracks: false },
      mayRetone && { sensitivity: SECOND_LOOK },
      mayRetone && isLost && { sensitivity: -SECOND_LOOK },
    ].flatMap((change) => change || []);
  }

  /** The readings in which to look for a route. */
  *#candidates(first: Maze, { entrance, exit }: Ends): Generator<Maze> {
    const { reading } = first;
    const isOnInk = ({ grid }: Maze, end: Point): boolean => grid.clearance[cellAt(grid, end)] === 0;
    // Where walls are as thick as corridors and no openings show which is which, the ends do.
    const isInDoubt = this.settings.shade === "auto" && meritOf(first) < 4 && !first.doubt;
    if (isInDoubt && isOnInk(first, entrance) && isOnInk(first, exit)) {
      const shade = likelyShades(this.sight).find((shade) => shade !== reading.shade);
      const reversed = shade && this.#maze({ ...reading, shade });
      if (reversed && "grid" in reversed && reversed.grid.corridor > ALIKE * first.grid.corridor)
        yield reversed;
    }
    yield first;
    const unsealed =
      reading.sealCracks && first.grid.seal > 0 && this.#maze({ ...reading, sealCracks: false });
    if (unsealed && "grid" in unsealed) yield unsealed;
  }

  #maze(reading: WallReading): Maze | NoMaze {
    const key = JSON.stringify(reading);
    const maze = this.#mazes.get(key) ?? this.#traced(surveyOf(this.sight, reading));
    this.#mazes.set(key, maze);
    return maze;
  }

  #traced(survey: Survey | NoMaze): Maze | NoMaze {
    if ("fault" in survey) return survey;
    this.onStage("corridors");
    return { ...survey, lines: centreLines(survey.grid, survey.openings) };
  }
}
