/** Triggers are the short runs that the fingers learn as one motion. Algorithms are remembered in them. */
import { type Algorithm, type Chunk, UNNAMED } from "../teaching/card";

/** The longest first. */
export const TRIGGERS = {
  sune: "R U R' U R U2 R'",
  antisune: "R U2 R' U' R U' R'",
  sexy: "R U R' U'",
  "reverse-sexy": "U R U' R'",
  "left-sexy": "L' U' L U",
  "wide-sexy": "Rw U R' U'",
  sledgehammer: "R' F R F'",
  hedgeslammer: "F R' F' R",
  push: "R U R'",
  pull: "R U' R'",
  "double-flick": "R U2 R'",
} as const;

export type TriggerId = keyof typeof TRIGGERS;

const NAMES = Object.keys(TRIGGERS) as TriggerId[];
const LONGEST_UNNAMED = 4;

export function chunkOf(moves: string): Chunk {
  return { id: NAMES.find((id) => TRIGGERS[id] === moves) ?? UNNAMED, moves };
}

/** Reads the tables' spelling: bars between the chunks, and `r` for `Rw`. */
export function grouped(id: string, written: string): Algorithm {
  const printed = written.replace(/[rlfud]/g, (letter) => `${letter.toUpperCase()}w`);
  return { id, chunks: printed.split(" | ").map(chunkOf) };
}

/** Finds the triggers in printed moves. */
export function inTriggers(id: string, printed: string): Algorithm {
  const named = NAMES.map((name) => TRIGGERS[name]).join("|");
  const unnamed = new RegExp(`(\\S+ ?){1,${LONGEST_UNNAMED}}`, "g");
  const runs = printed
    .split(new RegExp(`(?<=^| )(${named})(?= |$)`))
    .flatMap((run, index) => (index % 2 === 1 ? run : (run.match(unnamed) ?? [])));
  return { id, chunks: runs.map((run) => chunkOf(run.trim())) };
}
