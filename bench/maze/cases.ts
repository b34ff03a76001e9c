import { readFileSync } from "node:fs";
import path from "node:path";
import Papa from "papaparse";
import { readPicture } from "../../src-main/cli/picture";
import type { Ends } from "../../src-renderer/core/maze/ends";
import { distanceBetween, type Picture, type Point } from "../../src-renderer/core/picture";
import { isRightRoute, MARKS_AT_WALLS, SCENES, UNSEEN_SCENES } from "../../tests/unit/maze/scenes";
import { onWhite } from "./alterations";

export interface Case {
  readonly kind: string;
  readonly isUnseen: boolean;
  readonly picture: Picture;
  /** Absent if the ends are to be found unaided. */
  readonly clicks?: Ends;
  isRight(route: readonly Point[]): boolean;
}

/** The reader was tuned on seeds below these. */
const SEEDS = [201, 202];
/** A route's end may miss the labelled one by this share of the picture, or by a pixel or two. */
const MISS = 0.03;
/** A route along the corridors' middles, as a share of the shortest one, which hugs the corners. */
const LENGTH = { least: 0.8, most: 1.45 };

export function* generated(): Generator<Case> {
  for (const [kind, make] of Object.entries({ ...SCENES, ...MARKS_AT_WALLS, ...UNSEEN_SCENES })) {
    for (const seed of SEEDS) {
      const scene = make(seed);
      const { picture, clicks } = scene;
      yield {
        kind,
        isUnseen: kind in UNSEEN_SCENES,
        picture,
        clicks,
        isRight: (route) => isRightRoute(scene, route),
      };
    }
  }
}

type Row = Record<"file" | "ends" | "entrance" | "exit" | "shortest", string>;

function pointOf(typed: string): Point {
  const [x, y] = typed.split(",").map(Number);
  return { x, y };
}

function lengthOf(route: readonly Point[]): number {
  return route.slice(1).reduce((sum, point, index) => sum + distanceBetween(point, route[index]), 0);
}

export async function* listedIn(folder: string): AsyncGenerator<Case> {
  const index = readFileSync(path.join(folder, "index.tsv"), "utf8");
  for (const row of Papa.parse<Row>(index, { header: true, delimiter: "\t", skipEmptyLines: true }).data) {
    const picture = onWhite(await readPicture(path.join(folder, row.file)));
    const ends = { entrance: pointOf(row.entrance), exit: pointOf(row.exit) };
    const miss = Math.max(2, MISS * Math.max(picture.width, picture.height));
    const isRight = (route: readonly Point[]): boolean => {
      const tips = [route[0], route[route.length - 1]];
      const share = lengthOf(route) / Number(row.shortest);
      const joinsEnds = Object.values(ends).every((end) =>
        tips.some((tip) => distanceBetween(tip, end) <= miss),
      );
      return joinsEnds && share >= LENGTH.least && share <= LENGTH.most;
    };
    yield {
      kind: row.file,
      isUnseen: false,
      picture,
      clicks: row.ends === "clicked" ? ends : undefined,
      isRight,
    };
  }
}
