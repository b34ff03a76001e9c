// The inverse's distances jump about from turn to turn, so their remainders cannot be followed. But half
// turns join all the entries of a cell, and change a distance by one at most. So a cell with no remainder
// of 8 has only 9, 10 and `FAR`, or else nothing above 7, and such near cells are few enough to list.
// (These are the numbers for a `far` of 11.)
import { imageOf, type Tables } from "../two-phase/tables";
import { TURN_COUNT } from "../two-phase/turns";
import { ROWS } from "./large-table";
import { CELL_WORDS, LOW_BITS, type PruningTable, rowOf, wordsOf } from "./pruning-table";

/** Nonzero if the word has an entry whose bits `toFull` sets both. */
function fullIn(word: number, toFull: number): number {
  return (word ^ toFull) & ((word ^ toFull) >> 1) & LOW_BITS;
}

/** 1 if a cell, given as its words, has no remainder of 8 and not only those of 10. */
export function looksExact(first: number, second: number, third: number, far: number): number {
  const eights = (3 - (far % 3)) * LOW_BITS;
  const tens = ((far - 1) % 3) * LOW_BITS;
  const hasNoEight = (fullIn(first, eights) | fullIn(second, eights) | fullIn(third, eights)) === 0;
  return Number(hasNoEight) & Number(((first ^ tens) | (second ^ tens) | (third ^ tens)) !== 0);
}

/** 1 for each row with a cell that only looks exact. Such a cell has an entry of 6 or less. */
export function doubtfulRows({ twistImages }: Tables, table: PruningTable): Uint8Array {
  const { links, twistMoveTable, twists, far } = table;
  const near = new Set([0]);
  for (let distance = 0; distance < far - 5; distance++) {
    for (const cell of [...near]) {
      for (let turn = 0; turn < TURN_COUNT; turn++) {
        const link = links[Math.floor(cell / twists) * TURN_COUNT + turn];
        near.add(
          rowOf(link) * twists +
            imageOf(twistImages, twistMoveTable[(cell % twists) * TURN_COUNT + turn], link),
        );
      }
    }
  }
  const words = wordsOf(table);
  const rows = new Uint8Array(ROWS);
  for (const cell of near) {
    const word = cell * CELL_WORDS;
    rows[Math.floor(cell / twists)] |= looksExact(words[word], words[word + 1], words[word + 2], far);
  }
  return rows;
}
