import path from "node:path";
import { FACES } from "../../../src-renderer/core/cube/face";
import { SIZES, type Size } from "../../../src-renderer/core/cube/state";
import { join, type Text, verbatim } from "../../../src-renderer/core/language/text";
import type { Picture } from "../../../src-renderer/core/picture";
import { readFace, type SeenFace } from "../../../src-renderer/core/scan/face";
import { repeatAmong } from "../../../src-renderer/core/scan/likeness";
import { commonSize, gridOfSize, gridsInPhoto, PHOTO_PIXELS } from "../../../src-renderer/core/scan/photos";
import { shrink } from "../../../src-renderer/core/scan/pixels";
import { type Scan, scanCube } from "../../../src-renderer/core/scan/scan";
import { scanText } from "../../../src-renderer/shared/i18n/scan";
import type { Command } from "../command";
import { Failure, STATUS, wrongUsage } from "../failure";
import { readPicture } from "../picture";

/** Files named after the faces, such as U.jpg, are taken in the state string's order, whatever the shell's was. */
function inOrder(files: readonly string[]): readonly string[] {
  const named = FACES.flatMap(
    (face) => files.find((file) => path.parse(file).name.toUpperCase() === face) ?? [],
  );
  return named.length === files.length ? named : files;
}

async function facesIn(files: readonly string[], given: Size | undefined): Promise<SeenFace[]> {
  const photos: Picture[] = [];
  for (const file of files) photos.push(shrink(await readPicture(file), PHOTO_PIXELS));
  const grids = photos.map(gridsInPhoto);
  const size = given ?? commonSize(grids);
  const faces: SeenFace[] = [];
  const problems: Text[] = [];
  files.forEach((file, index) => {
    const grid = size && gridOfSize(grids[index], size);
    const [other] = grids[index];
    if (grid) faces.push(readFace(photos[index], grid));
    else
      problems.push(
        size && other?.confidence > 0.8 ? scanText.otherSize(file, other.size, size) : scanText.noCube(file),
      );
  });
  if (problems.length > 0) throw new Failure(join(problems, verbatim("\n")));
  return faces;
}

function remarksOn(
  [scan, ...others]: readonly Scan[],
  faces: readonly SeenFace[],
  files: readonly string[],
): Text[] {
  const area = scan.size ** 2;
  const stickers = scan.doubtful.map(
    (facelet) => `${FACES[Math.floor(facelet / area)]}${(facelet % area) + 1}`,
  );
  const repeat = scan.solvable && scan.repaired === 0 ? undefined : repeatAmong(faces);
  return [
    scan.mirrored && scanText.mirrored,
    others.some(({ mirrored }) => mirrored === scan.mirrored) && scanText.ambiguous,
    repeat && scanText.sameFace(files[repeat.first], files[repeat.second]),
    stickers.length > 0 && scanText.doubtful(stickers),
    !scan.solvable && scanText.impossible,
  ].flatMap((remark) => remark || []);
}

export const scan: Command = {
  options: ["size", "json"],
  mostFiles: Number.POSITIVE_INFINITY,
  async run(args, terminal) {
    const given = args.choice("size", SIZES);
    const files = inOrder(args.words.slice(1));
    if (files.length === 0 || files.length > FACES.length) throw wrongUsage(scanText.needsSix(files.length));
    // What is wrong with a picture is said first, so that a single one can be tried out.
    const faces = await facesIn(files, given);
    if (faces.length < FACES.length) throw wrongUsage(scanText.needsSix(files.length));

    const scans = scanCube(faces);
    const [{ state, size, solvable, doubtful, palette, mirrored }] = scans;
    for (const remark of remarksOn(scans, faces, files)) terminal.warn(remark);
    await terminal.print(
      args.has("json")
        ? JSON.stringify({ state, size, solvable, doubtful, colours: palette, mirrored })
        : state,
    );
    return STATUS.done;
  },
};
