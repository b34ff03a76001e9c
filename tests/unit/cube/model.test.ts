import { puzzles } from "cubing/puzzles";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  compose,
  cubiesAfter,
  fromCubies,
  randomCubies,
  toCubies,
} from "../../../src-renderer/core/cube/cubies";
import { OPPOSITE } from "../../../src-renderer/core/cube/face";
import { moveThrough, regrips, withoutRotations } from "../../../src-renderer/core/cube/hold";
import {
  invertMoves,
  isRotation,
  lengthOf,
  simplify,
  slabMove,
  slabOf,
  spinOf,
} from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves, movesByName, parsePrinted } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { applyMoves, isSolved, SIZES, solvedState } from "../../../src-renderer/core/cube/state";
import { fromSaved, SAVED_GAME } from "../../../src-renderer/shared/formats/saved-game";
import { readLabelled } from "../../../src-renderer/shared/formats/stored-format";
import { anyMoves, anySizeAndMoves } from "../arbitraries";

const after = (size, moves) => applyMoves(solvedState(size), moves);
const forAllMoves = (check) => fc.assert(fc.property(anySizeAndMoves, ([size, moves]) => check(size, moves)));

describe("against the cubing package", () => {
  // Its slots and their faces, in its own order.
  const orbits = {
    CORNERS: "UFR URB UBL ULF DRF DFL DLB DBR",
    EDGES: "UF UR UB UL DF DR DB DL FR FL BR BL",
    CENTERS: "U L F R B D",
  };
  const facelets = {
    UFR: [8, 20, 9],
    URB: [2, 11, 45],
    UBL: [0, 47, 36],
    ULF: [6, 38, 18],
    DRF: [29, 15, 26],
    DFL: [27, 24, 44],
    DLB: [33, 42, 53],
    DBR: [35, 51, 17],
    UF: [7, 19],
    UR: [5, 10],
    UB: [1, 46],
    UL: [3, 37],
    DF: [28, 25],
    DR: [32, 16],
    DB: [34, 52],
    DL: [30, 43],
    FR: [23, 12],
    FL: [21, 41],
    BR: [48, 14],
    BL: [50, 39],
    U: [4],
    L: [40],
    F: [22],
    R: [13],
    B: [49],
    D: [31],
  };

  test("every 3×3 sticker ends where it has it", async () => {
    const puzzle = await puzzles["3x3x3"].kpuzzle();
    fc.assert(
      fc.property(anyMoves(3), (moves) => {
        const { patternData } = puzzle.defaultPattern().applyAlg(formatMoves(3, moves));
        const stickers = [];
        for (const [orbit, list] of Object.entries(orbits)) {
          const names = list.split(" ");
          names.forEach((slot, index) => {
            const piece = names[patternData[orbit].pieces[index]];
            facelets[slot].forEach((facelet, side) => {
              stickers[facelet] = piece[(side + patternData[orbit].orientation[index]) % piece.length];
            });
          });
        }
        expect(after(3, moves)).toBe(stickers.join(""));
      }),
      { numRuns: 500 },
    );
  });

  test.each([4, 5, 6, 7])("a %i-layer sequence brings the same number of stickers home", async (size) => {
    const puzzle = await puzzles[`${size}x${size}x${size}`].kpuzzle();
    const labelled = String.fromCharCode(...Array(6 * size * size).keys());
    const layers = ({ face, first, last }) =>
      first === last ? `${first}${face}` : `${first}-${last}${face}w`;
    const spelt = (move) =>
      isRotation(size, move) ? formatMoves(size, [move]) : layers(move) + ["", "", "2", "'"][move.turns];
    fc.assert(
      fc.property(anyMoves(size, 5), (moves) => {
        const { transformationData } = puzzle.algToTransformation(moves.map(spelt).join(" "));
        let theirs = 0;
        for (const [orbit, { permutation, orientationDelta }] of Object.entries(transformationData)) {
          const stickers = orbit.startsWith("CORNER") ? 3 : orbit.startsWith("EDGE") ? 2 : 1;
          const home = permutation.filter(
            (from, to) => from === to && (stickers === 1 || !orientationDelta[to]),
          );
          theirs += stickers * home.length;
        }
        const moved = applyMoves(labelled, moves);
        expect([...moved].filter((label, index) => label === labelled[index]).length).toBe(theirs);
      }),
    );
  });
});

test("R gives the documented state", () => {
  expect(after(3, algorithm("R"))).toBe("UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
});

test("a cube is solved however it is held", () => {
  expect(regrips(3).map(({ rotations }) => isSolved(after(3, rotations)))).toEqual(Array(24).fill(true));
  expect(isSolved(after(3, algorithm("M")))).toBe(false);
});

test("a half turn counts 1, a slice 2 and a rotation 0", () => {
  expect(lengthOf(3, algorithm("R2 M x Rw"))).toBe(4);
});

test("turns merge across parallel layers", () => {
  expect(formatMoves(3, simplify(algorithm("R L R U U' L' F F2")))).toBe("R2 F'");
});

test("inverting, simplifying and printing keep a sequence's meaning", () => {
  forAllMoves((size, moves) => {
    expect(after(size, [...moves, ...invertMoves(moves)])).toBe(solvedState(size));
    expect(after(size, simplify(moves))).toBe(after(size, moves));
    expect(parsePrinted(size, formatMoves(size, moves))).toEqual(moves);
    expect(moves.map((move) => slabMove(size, slabOf(size, move), spinOf(move)))).toEqual(moves);
  });
});

test("a move made in any hold is the same turn of the same layers", () => {
  forAllMoves((size, moves) => {
    for (const { hold, rotations } of regrips(size)) {
      const restated = moves.map((move) => moveThrough(size, hold, move));
      expect(after(size, [...restated, ...rotations])).toBe(after(size, [...rotations, ...moves]));
    }
    const rotations = moves.filter((move) => isRotation(size, move));
    expect(after(size, [...withoutRotations(size, moves), ...rotations])).toBe(after(size, moves));
  });
});

test("pieces and stickers describe the same cube", () => {
  const random = seededRandom(1);
  const moves = algorithm("R U F' D2 L B");
  for (let round = 0; round < 200; round++) {
    const cubies = randomCubies(random);
    expect(toCubies(fromCubies(cubies))).toEqual(cubies);
    expect(fromCubies(compose(cubies, cubiesAfter(moves)))).toBe(applyMoves(fromCubies(cubies), moves));
  }
});

test.each(SIZES)("every printed move of size %i turns the same layers in cubing.js", async (size) => {
  const puzzle = await puzzles[`${size}x${size}x${size}`].kpuzzle();
  for (const [name, { face, first, last, turns }] of movesByName(size)) {
    // One layer at a time is the spelling on which all programs agree.
    const layers = Array.from({ length: last - first + 1 }, (_, index) => first + index).map((depth) =>
      depth === size ? `${OPPOSITE[face]}${4 - turns}` : `${depth > 1 ? depth : ""}${face}${turns}`,
    );
    const [printed, meant] = [name, layers.join(" ")].map((text) => puzzle.algToTransformation(text));
    expect(printed.isIdentical(meant), name).toBe(true);
  }
});

test("M, E and S in a stored game are all the inner layers, and are printed as such", () => {
  expect(formatMoves(4, parsePrinted(4, "M E' S2"))).toBe("2-3Lw 2-3Dw' 2-3Fw2");
  const history = [{ by: "player", moves: "M R" }];
  const game = { size: 5, start: solvedState(5), history, cursor: 2, elapsedMs: 0, assisted: false };
  const { value } = readLabelled(SAVED_GAME, { format: "mofang-game", version: 2, ...game });
  expect(fromSaved(value).position).toBe(after(5, algorithm("2L 3R' 2R' R", 5)));
});
