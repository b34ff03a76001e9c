/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** A small counter-based generator with 128 bits of state: enough to reach every 3×3 position. */
export function seededRandom(...seed: readonly number[]): Random {
  let [a = 0, b = 0x9e3779b9, c = 0x243f6a88, counter = 1] = seed;
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  // Neighbouring seeds need a few rounds to drift apart.
  for (let round = 0; round < 16; round++) next();
  return next;
}

export function randomBelow(random: Random, limit: number): number {
  return Math.floor(random() * limit);
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = randomBelow(random, index + 1);
    [result[index], result[other]] = [result[other], result[index]];
  }
  return result;
}
