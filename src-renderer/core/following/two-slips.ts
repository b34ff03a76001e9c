// Pairs of slips. There are millions, so they are sifted 32 at a time: a later slip only permutes the stickers of the
// cube that an earlier one leaves, and a bit set for each facelet and letter tells which earlier slips put it there.
import { FACES } from "../cube/face";
import { invertMoves } from "../cube/move";
import { applyMoves } from "../cube/state";
import { type Candidate, type Followed, MADE_EARLY } from "./slips";

/** Stickers seen in one grip: the letters that each may have, and the facelets on which they lie in each possible grip. */
export interface Pattern {
  readonly letters: readonly (readonly number[])[];
  readonly placings: readonly (readonly number[])[];
}

const MOST_MOVES_BACK = 50;
/** It makes two slips, all told, about a sixth as likely as one. */
const SECOND_SLIP = 0.004;
/** Where this many fit, more must be shown before any is worth weighing. */
const MOST_PAIRS = 2000;

/** For each facelet and letter in turn, a bit for each of the cubes that has it there. */
function bitSetsOf(cubes: readonly Candidate[], words: number): Int32Array {
  const bits = new Int32Array(cubes[0].state.length * FACES.length * words);
  cubes.forEach(({ state }, cube) => {
    for (let facelet = 0; facelet < state.length; facelet++) {
      const letter = (FACES as readonly string[]).indexOf(state[facelet]);
      bits[(facelet * FACES.length + letter) * words + (cube >> 5)] |= 1 << cube;
    }
  });
  return bits;
}

/** The pairs among some single slips, which are in the order of their moves and have all reached the same one. */
function pairsAmong(
  singles: readonly Candidate[],
  { moves }: Followed,
  patterns: readonly Pattern[],
): Candidate[] {
  const words = Math.ceil(singles.length / 32);
  const bits = bitSetsOf(singles, words);
  const { reached, state: someState } = singles[0];
  const numbered = String.fromCharCode(...Array(someState.length).keys());
  const pairs: Candidate[] = [];
  let before = { at: -1, earlier: 0, cube: numbered, later: [0] };

  for (const [index, second] of singles.entries()) {
    const [{ at, instead }] = second.slips;
    if (at !== before.at) {
      const later = Array.from(applyMoves(numbered, moves.slice(at + 1, reached)), (each) =>
        each.charCodeAt(0),
      );
      before = {
        at,
        earlier: index,
        cube: applyMoves(numbered, invertMoves(moves.slice(at, reached))),
        later,
      };
    }
    const slipped = applyMoves(before.cube, instead);
    const sources = before.later.map((source) => slipped.charCodeAt(source));
    const fitting = (word: number, { letters, placings }: Pattern, among: number): number => {
      let any = 0;
      for (const facelets of placings) {
        let left = among;
        for (let seen = 0; left !== 0 && seen < facelets.length; seen++) {
          let allowed = 0;
          for (const letter of letters[seen])
            allowed |= bits[(sources[facelets[seen]] * FACES.length + letter) * words + word];
          left &= allowed;
        }
        any |= left;
      }
      return any;
    };
    for (let word = 0; 32 * word < before.earlier; word++) {
      let left = -1 >>> Math.max(0, 32 * (word + 1) - before.earlier);
      for (const pattern of patterns) if (left !== 0) left = fitting(word, pattern, left);
      for (; left !== 0; left &= left - 1) {
        const first = singles[32 * word + 31 - Math.clz32(left & -left)];
        const state = String.fromCharCode(...sources.map((source) => first.state.charCodeAt(source)));
        const weight = SECOND_SLIP * first.weight * second.weight;
        if (pairs.push({ slips: [...first.slips, ...second.slips], reached, state, weight }) === MOST_PAIRS)
          return pairs;
      }
    }
  }
  return pairs;
}

/** The cubes that two slips on different moves leave, and that show every pattern with no sticker misread. */
export function pairsFitting(
  followed: Followed,
  candidates: readonly Candidate[],
  patterns: readonly Pattern[],
): Candidate[] {
  return [followed.made, followed.made + 1].flatMap((reached) => {
    const singles = candidates
      .filter((each) => each.reached === reached && each.slips[0]?.at >= reached - MOST_MOVES_BACK)
      .toReversed();
    const pairs = singles.length > 0 ? pairsAmong(singles, followed, patterns) : [];
    // Each of the two has been weighed down for being early, and the pair is early only once.
    return reached > followed.made
      ? pairs.map((pair) => ({ ...pair, weight: pair.weight / MADE_EARLY }))
      : pairs;
  });
}
