import { fromCubies, randomCubies } from "../../../src-renderer/core/cube/cubies";
import { FACES } from "../../../src-renderer/core/cube/face";
import { algorithm, movesByName } from "../../../src-renderer/core/cube/notation";
import { randomBelow, shuffled } from "../../../src-renderer/core/cube/random";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";

export const after = (moves, size = 3) => applyMoves(solvedState(size), algorithm(moves, size));
export const pick = (random, items) => items[randomBelow(random, items.length)];
export const painted = (state, sticker, letter) =>
  state.slice(0, sticker) + letter + state.slice(sticker + 1);
export const spelt = (state, symbols) => Array.from(state, (letter) => symbols[FACES.indexOf(letter)]);
export const relettered = (random, state) => spelt(state, shuffled(random, FACES)).join("");

export function randomState(random, size) {
  if (size <= 3) return fromCubies(randomCubies(random), size);
  const moves = [...movesByName(size).values()];
  return applyMoves(
    solvedState(size),
    Array.from({ length: 120 }, () => pick(random, moves)),
  );
}

/** Moves each of these stickers to the place of the next. */
export function cycled(state, stickers) {
  return stickers.reduce((result, at, index) => painted(result, at, state[stickers.at(index - 1)]), state);
}

export function withWrongSticker(random, state) {
  const sticker = randomBelow(random, state.length);
  return painted(
    state,
    sticker,
    pick(
      random,
      FACES.filter((face) => face !== state[sticker]),
    ),
  );
}

export function withRotatedFace(random, state) {
  const area = state.length / 6;
  const start = randomBelow(random, 6) * area;
  const turned = applyMoves(
    state.slice(start, start + area).repeat(6),
    algorithm(pick(random, ["U", "U2", "U'"])),
  );
  return state.slice(0, start) + turned.slice(0, area) + state.slice(start + area);
}

export function withSwappedStickers(random, state) {
  return cycled(state, shuffled(random, [...Array(state.length).keys()]).slice(0, 2));
}

export function withExchangedFaces(random, state) {
  const faces = state.match(new RegExp(`.{${state.length / 6}}`, "g"));
  const [a, b] = shuffled(random, [0, 1, 2, 3, 4, 5]);
  return faces.with(a, faces[b]).with(b, faces[a]).join("");
}
