import { puzzles } from "cubing/puzzles";
import { FACES } from "../../../src-renderer/core/cube/face";
import { regrips } from "../../../src-renderer/core/cube/hold";
import { movesByName } from "../../../src-renderer/core/cube/notation";
import { pick } from "../diagnosis/cubes";

/** Any layers, the whole cube too. */
export function anyMoves(random, size, length) {
  const moves = [...movesByName(size).values()];
  return Array.from({ length }, () => pick(random, moves));
}

/** Whether these moves leave the cubing package's cube solved. It shares nothing with our model. */
export async function leavesSolved(size, moves) {
  const puzzle = await puzzles[`${size}x${size}x${size}`].kpuzzle();
  const layers = ({ face, first, last }) => {
    if (last - first === size - 1) return `${face}v`;
    return first === last ? first + face : `${first}-${last}${face}w`;
  };
  const spelt = (list) => list.map((move) => layers(move) + move.turns).join(" ");
  // It tells apart the centre pieces of one colour, so each is named after the face whose turn moves it.
  const turned = FACES.map((face) => puzzle.defaultPattern().applyAlg(face).patternData);
  const faceOf = (orbit, piece) =>
    FACES[turned.findIndex((data) => data[orbit].pieces[piece] !== piece)] ?? piece;
  const look = (list) =>
    JSON.stringify(
      Object.entries(puzzle.defaultPattern().applyAlg(spelt(list)).patternData).map(
        ([orbit, { pieces, orientation }]) =>
          orbit.startsWith("CENTERS") ? pieces.map((piece) => faceOf(orbit, piece)) : [pieces, orientation],
      ),
    );
  const end = look(moves);
  return regrips(size).some(({ rotations }) => look(rotations) === end);
}

const sizeOf = (state) => Math.sqrt(state.length / 6);
const isUniform = (letters) => new Set(letters).size === 1;

function rowsOf(state, face) {
  const size = sizeOf(state);
  return Array.from({ length: size }, (_, row) => [
    ...state.slice((face * size + row) * size).slice(0, size),
  ]);
}

const columnsOf = (rows) => rows.map((_, column) => rows.map((row) => row[column]));
const centreRows = (state, face) =>
  rowsOf(state, face)
    .slice(1, -1)
    .map((row) => row.slice(1, -1));

/** The colours of the centres that are whole. */
export function wholeCentres(state) {
  return FACES.map((_, face) => centreRows(state, face).flat())
    .filter(isUniform)
    .map(([letter]) => letter);
}

/** How many of the 24 rims of the faces have one colour. */
export function wholeRims(state) {
  return FACES.flatMap((_, face) => [rowsOf(state, face), columnsOf(rowsOf(state, face))])
    .flatMap((lines) => [lines[0], lines.at(-1)])
    .filter((line) => isUniform(line.slice(1, -1))).length;
}
