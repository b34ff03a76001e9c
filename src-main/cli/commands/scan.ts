import path from "node:path";
import { FACES } from "../../../src-renderer/core/cube/face";
import { SIZES, type Size } from "../../../src-renderer/core/cube/state";
import { join, type Text, verbatim } from "../../../src-renderer/core/language/text";
import type { Picture } from "../../../src-renderer/core/picture";
import { readFaces, type SeenFace } from "../../../src-renderer/core/scan/face";
import { overlap } from "../../../src-renderer/core/scan/likeness";
import {
  candidatesIn,
  commonSize,
  findsIn,
  gridsToRead,
  PHOTO_PIXELS,
} from "../../../src-renderer/core/scan/photos";
import { shrink } from "../../../src-renderer/core/scan/pixels";
import { isOfOneCube, type Scan, scanFaces } from "../../../src-renderer/core/scan/scan";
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

/** Each file's faces: one, or three round a corner. */
async function facesIn(files: readonly string[], given: Size | undefined): Promise<SeenFace[][]> {
  const photos: Picture[] = [];
  for (const file of files) photos.push(shrink(await readPicture(file), PHOTO_PIXELS));
  const finds = photos.map((photo) => findsIn(photo, photos.length));
  const size = given ?? commonSize(finds);
  const faces = photos.map((photo, index) => readFaces(photo, gridsToRead(finds[index], size)));
  const problems = files.flatMap((file, index) => {
    if (faces[index].length > 0) return [];
    const [other] = candidatesIn(finds[index]);
    return size && other?.confidence > 0.8
      ? scanText.otherSize(file, other.size, size)
      : scanText.noCube(file);
  });
  if (problems.length > 0) throw new Failure(join(problems, verbatim("\n")));
  return faces;
}

/** The cube, and a word on a picture that was left out for showing a face again. */
function scansOf(faces: readonly SeenFace[][], files: readonly string[]): { scans: Scan[]; repeat?: Text } {
  const scans = scanFaces(faces.flat());
  const earlierOf = (index: number): number =>
    faces.slice(0, index).findIndex((earlier) => overlap(faces[index], earlier));
  const again = scans && isOfOneCube(scans[0]) ? -1 : faces.findIndex((_, index) => earlierOf(index) >= 0);
  if (again < 0) {
    const count = faces.flat().length;
    if (scans) return { scans };
    throw count === FACES.length - 1
      ? new Failure(scanText.sixthIsOpen)
      : wrongUsage(scanText.needsSix(count));
  }
  const repeat = (faces[again].length > 1 ? scanText.notOpposite : scanText.sameFace)(
    files[earlierOf(again)],
    files[again],
  );
  const without = scanFaces(faces.toSpliced(again, 1).flat());
  if (!without) throw new Failure(repeat);
  return { scans: without, repeat };
}

function remarksOn([scan, ...others]: readonly Scan[]): Text[] {
  const area = scan.size ** 2;
  const stickers = scan.doubtful.map(
    (facelet) => `${FACES[Math.floor(facelet / area)]}${(facelet % area) + 1}`,
  );
  return [
    scan.mirrored && scanText.mirrored,
    others.some(({ mirrored }) => mirrored === scan.mirrored) && scanText.ambiguous,
    scan.unseen ? scanText.workedOut(scan.unseen) : stickers.length > 0 && scanText.doubtful(stickers),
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
    const { scans, repeat } = scansOf(await facesIn(files, given), files);
    const [{ state, size, solvable, doubtful, palette, mirrored }] = scans;
    if (repeat) terminal.warn(repeat);
    for (const remark of remarksOn(scans)) terminal.warn(remark);
    await terminal.print(
      args.has("json")
        ? JSON.stringify({ state, size, solvable, doubtful, colours: palette, mirrored })
        : state,
    );
    return STATUS.done;
  },
};
