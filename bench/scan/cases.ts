import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import Papa from "papaparse";
import { readPicture } from "../../src-main/cli/picture";
import type { Colour } from "../../src-renderer/core/cube/colour";
import { FACES } from "../../src-renderer/core/cube/face";
import { seededRandom } from "../../src-renderer/core/cube/random";
import { SIZES, type State } from "../../src-renderer/core/cube/state";
import type { Picture } from "../../src-renderer/core/picture";
import { STANDARD_COLOURS } from "../../src-renderer/core/scan/cube/names";
import { range } from "../../src-renderer/core/scan/numbers";
import { PHOTO_PIXELS } from "../../src-renderer/core/scan/photos";
import { shrink } from "../../src-renderer/core/scan/pixels";
import { BODIES, facesOf, PAINTS, renderFace, scrambled } from "../../tests/unit/scan/render";

export interface Cases {
  /** The photos lie as in the net. */
  readonly cubes: AsyncIterable<{
    name: string;
    state: State;
    photos: Picture[];
    colours: readonly Colour[];
  }>;
  /** One face each, or without a size, no cube. `colours` are the stickers' initials, row by row. */
  readonly singles: AsyncIterable<{ name: string; size?: number; colours?: string; photo: Picture }>;
}

const CANDY: readonly Colour[] = ["pink", "white", "purple", "cyan", "yellow", "green"];

function rowsIn(folder: string, sources: RegExp): Record<string, string>[] {
  const index = path.join(folder, "index.tsv");
  if (!existsSync(index)) return [];
  const { data } = Papa.parse<Record<string, string>>(readFileSync(index, "utf8"), {
    header: true,
    delimiter: "\t",
    skipEmptyLines: true,
  });
  return data.filter(({ source = "" }) => sources.test(source));
}

export function photographed(folder: string, sources: RegExp): Cases {
  const read = async (...parts: string[]): Promise<Picture> =>
    shrink(await readPicture(path.join(folder, ...parts)), PHOTO_PIXELS);
  async function* cubes(): Cases["cubes"] {
    for (const { id, state } of rowsIn(folder, sources))
      yield {
        name: id,
        state,
        colours: STANDARD_COLOURS,
        photos: await Promise.all(FACES.map((face) => read(id, `${face}.jpg`))),
      };
  }
  async function* singles(): Cases["singles"] {
    for (const { file, kind, size, colours } of rowsIn(path.join(folder, "singles"), sources))
      if (kind !== "corner")
        yield { name: file, size: Number(size) || undefined, colours, photo: await read("singles", file) };
  }
  return { cubes: cubes(), singles: singles() };
}

/** Every size, body and set of paints, in the harshest light that the renderer has. */
export function rendered(seed: number): Cases {
  const random = seededRandom(seed);
  async function* cubes(): Cases["cubes"] {
    for (const [scheme, paints] of Object.entries(PAINTS)) {
      for (const body of BODIES) {
        for (const size of SIZES) {
          const state = scrambled(size, random);
          const photos = facesOf(state).map((letters) =>
            renderFace(letters, random, { paints, body, harshness: 1 }),
          );
          yield {
            name: `${size}×${size}, ${body}, ${scheme}`,
            state,
            colours: scheme === "candy" ? CANDY : STANDARD_COLOURS,
            photos,
          };
        }
      }
    }
  }
  async function* singles(): Cases["singles"] {
    for (const number of range(40)) yield { name: `table ${number}`, photo: renderFace([], random) };
  }
  return { cubes: cubes(), singles: singles() };
}
