/**
 * How often "Mine looks different" names the right cube after a simulated slip, or two.
 * Usage: tsx bench/slips.ts [SLIPS_PER_ROW] [SEED] [PATTERN]
 * PATTERN picks rows by their names.
 */
import { readFileSync } from "node:fs";
import { STANDARD_PALETTE } from "../src-renderer/core/cube/colour";
import { normalise } from "../src-renderer/core/cube/diagnosis/normalise";
import { FACES, type Face } from "../src-renderer/core/cube/face";
import { regrips } from "../src-renderer/core/cube/hold";
import { invertMove, layerMove, type Move } from "../src-renderer/core/cube/move";
import { movesByName } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom, shuffled } from "../src-renderer/core/cube/random";
import { applyMoves, SIZES, type Size, type State, solvedState } from "../src-renderer/core/cube/state";
import {
  cubeKey,
  type Finding,
  findSlips,
  isSettled,
  mostTellingFace,
  type Shown,
  stickersOn,
} from "../src-renderer/core/following/find-slip";
import type { Followed } from "../src-renderer/core/following/slips";
import { methodFor } from "../src-renderer/core/methods";
import { FRAME_PIXELS, lookAt } from "../src-renderer/core/scan/frames";
import { type FaceReading, readingsOf } from "../src-renderer/core/scan/lone-face";
import { solveShort } from "../src-renderer/core/search/short";
import { ShortTables } from "../src-renderer/core/search/short-tables";
import { BODIES, PAINTS, renderFace, underAnyLamp } from "../tests/unit/scan/render";

const MOST_MOVES_LATER = 10;
/** Rendering is slow, so fewer slips are filmed. */
const FILMED_SHARE = 0.4;
const MOST_TRIES = 10;
const SLIPS_PER_SOLUTION = 20;
const [slipsPerRow = 500, seed = 2027] = process.argv.slice(2, 4).map(Number);
const rows = new RegExp(process.argv[4] ?? "");
/** Seeded anew for each row, so that a row's figures do not depend on which others are run. */
let random = seededRandom(seed);
const tables = new ShortTables(
  (file) => readFileSync(new URL(`../out/tables/${file}`, import.meta.url)).buffer as ArrayBuffer,
);

const pick = <T>(items: readonly T[]): T => items[randomBelow(random, items.length)];

/** Skipped, reversed, doubled, on the wrong face, or with the cube held wrongly from there on. */
function slipOn(size: Size, move: Move): Move[] {
  const otherFace = pick(FACES.filter((face) => face !== move.face));
  return pick([
    [],
    [invertMove(move)],
    [move, move],
    [layerMove(size, otherFace, move.first, move.last, move.turns)],
    [...pick(regrips(size).slice(1)).rotations, move],
  ]);
}

/** A slip that changes nothing, such as a reversed half turn, is drawn again. */
function slipIn(
  size: Size,
  start: State,
  moves: readonly Move[],
  count: number,
): { followed: Followed; real: State } {
  const later = (than: number): number => than + 1 + randomBelow(random, MOST_MOVES_LATER + 1);
  const first = randomBelow(random, moves.length);
  const slips = count === 1 ? [first] : [first, later(first)];
  const made = Math.min(moves.length, later(slips[count - 1]));
  const done = moves.slice(0, made).map((move, at) => (slips.includes(at) ? slipOn(size, move) : [move]));
  const keyAfter = (list: readonly (readonly Move[])[]): string => cubeKey(applyMoves(start, list.flat()));
  const isHarmless = slips.some(
    (at) => at >= made || keyAfter(done) === keyAfter(done.with(at, [moves[at]])),
  );
  return isHarmless
    ? slipIn(size, start, moves, count)
    : { followed: { start, moves, made }, real: applyMoves(start, done.flat()) };
}

function facesOf(state: State, shown: readonly Face[]): string {
  return FACES.map((face) =>
    stickersOn(state, face).replace(/./g, (letter) => (shown.includes(face) ? letter : "?")),
  ).join("");
}

/** Gives what has been shown so far: two faces at first, and one more at each later call. Nothing when all are shown. */
type Show = (findings?: readonly Finding[]) => Shown | undefined;

function painting(real: State): Show {
  const faces: Face[] = ["F", "U"];
  return (findings) => {
    const next =
      findings &&
      mostTellingFace(
        findings,
        FACES.filter((face) => !faces.includes(face)),
      );
    if (findings && !next) return undefined;
    if (next) faces.push(next);
    return { painted: facesOf(real, faces) };
  };
}

function paintingWithMistake(real: State): Show {
  const area = real.length / 6;
  const at = pick([0, 2 * area]) + randomBelow(random, area);
  return painting(real.slice(0, at) + pick(FACES.filter((face) => face !== real[at])) + real.slice(at + 1));
}

/** Rendered faces of a cube whose colours are known only by name. A face with no grid is held up anew. */
function filming(real: State, size: Size): Show {
  const look = { paints: underAnyLamp(PAINTS.standard, random), body: pick(BODIES), harshness: 1 };
  const film = (face: Face, tries = 0): FaceReading[] => {
    const { rotations } = pick(regrips(size).filter(({ hold }) => hold.F === face));
    const frame = renderFace([...stickersOn(applyMoves(real, rotations), "F")], random, look);
    const seen = lookAt(frame, FRAME_PIXELS[0], size).found?.faces[0];
    if (seen?.size === size) return readingsOf(seen, { palette: STANDARD_PALETTE });
    return tries < MOST_TRIES ? film(face, tries + 1) : [];
  };
  const faces = shuffled(random, FACES);
  const filmed: FaceReading[][] = [];
  const addOne = (): boolean => {
    const face = faces.pop();
    const readings = face && film(face);
    return readings !== undefined && (readings.length > 0 ? filmed.push(readings) > 0 : addOne());
  };
  addOne();
  return () => (addOne() ? { filmed } : undefined);
}

async function solutionOf(size: Size, method: string): Promise<{ start: State; moves: readonly Move[] }> {
  const turns = [...movesByName(size).values()];
  const scramble = Array.from({ length: 30 * size }, () => pick(turns));
  const { state: start } = normalise(applyMoves(solvedState(size), scramble), STANDARD_PALETTE);
  // The big cubes' search is cut short to save time. A clock that stands still makes the others repeatable.
  const options = size > 3 ? { now: () => performance.now(), improveMs: 300 } : { now: () => 0 };
  const { moves } =
    method === "short"
      ? solveShort(start, await tables.load(size), options)
      : methodFor({ id: "seven", size }).solve(start);
  return { start, moves };
}

function printRow(cells: readonly string[]): void {
  console.log(cells.map((cell, column) => (column === 0 ? cell.padEnd(32) : cell.padStart(13))).join(""));
}

async function measure(
  size: Size,
  method: string,
  way: string,
  showing: typeof filming,
  count: number,
  slips = 1,
): Promise<void> {
  const name = `${size}×${size} ${method}, ${way}`;
  if (!rows.test(name)) return;
  random = seededRandom(seed);
  const tally = { byTwo: 0, askedMore: 0, answer: 0, microseconds: 0 };
  let solution = await solutionOf(size, method);
  for (let trial = 1; trial <= count; trial++) {
    if (trial % SLIPS_PER_SOLUTION === 0) solution = await solutionOf(size, method);
    const { followed, real } = slipIn(size, solution.start, solution.moves, slips);
    const isRight = ([first]: readonly Finding[]): number =>
      Number(first !== undefined && cubeKey(first.state) === cubeKey(real));
    const show = showing(real, size);
    const first = show() ?? {};
    const before = process.cpuUsage();
    let findings = findSlips(followed, first);
    tally.microseconds += process.cpuUsage(before).user;
    tally.byTwo += isRight(findings);
    const isOpen = (): boolean => findings.length > 0 && !isSettled(findings);
    tally.askedMore += Number(isOpen());
    while (isOpen()) {
      const more = show(findings);
      if (!more) break;
      findings = findSlips(followed, more);
    }
    tally.answer += isRight(findings);
  }
  const shares = [tally.answer, tally.byTwo, tally.askedMore].map(
    (part) => `${((100 * part) / count).toFixed(1)}%`,
  );
  printRow([name, `${count}`, ...shares, (tally.microseconds / 1000 / count).toFixed(0)]);
}

printRow(["", "slips", "first answer", "by two faces", "asked more", "processor ms"]);
for (const method of ["short", "lesson"]) {
  await measure(3, method, "painted", painting, slipsPerRow);
  await measure(3, method, "camera", filming, Math.ceil(FILMED_SHARE * slipsPerRow));
  await measure(3, method, "one mispainted", paintingWithMistake, slipsPerRow);
}
for (const size of SIZES.filter((each) => each !== 3)) {
  const count = Math.ceil(slipsPerRow / (size === 2 ? 1 : 10));
  await measure(size, "short", "painted", painting, count);
  await measure(size, "lesson", "painted", painting, count);
  await measure(size, "lesson", "camera", filming, Math.ceil(FILMED_SHARE * count));
}
for (const size of [2, 3, 4] as const) {
  for (const method of ["short", "lesson"])
    await measure(size, method, "two slips", painting, Math.ceil(slipsPerRow / 5), 2);
}
console.log(
  `Peak memory, with the solvers' tables: ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
);
