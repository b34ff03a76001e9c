import { type Algorithm, inChunks } from "../../../teaching/card";

const TRIGGER = ["trigger", "R U R' U'"] as const;

/** All that there is to learn by heart. The last is only for a cube whose top edges were placed first. */
// biome-ignore format: a table
export const ALGORITHMS = {
  trigger: inChunks("trigger", TRIGGER),
  sendRight: inChunks("send-right", ["meet", "U R U' R'"], ["insert", "U' F' U F"]),
  sendLeft: inChunks("send-left", ["meet", "U' L' U L"], ["insert", "U F U' F'"]),
  topCross: inChunks("top-cross", ["front-open", "F"], TRIGGER, ["front-close", "F'"]),
  sune: inChunks("sune", ["sune-out", "R U R'"], ["sune-home", "U R U2 R'"]),
  aPerm: inChunks("a-perm", ["a-there", "R' F R' B2"], ["a-back", "R F' R' B2"], ["a-close", "R2"]),
  uPerm: inChunks("u-perm", ["u-start", "R U'"], ["u-climb", "R U R U"], ["u-return", "R U' R' U' R2"]),
  doubleSune: inChunks("double-sune", ["sune-right", "R U R' U R U2 R'"], ["sune-left", "L' U' L U' L' U2 L"]),
} as const;

/** The cross is made of turns that anyone can see the point of. */
export function obvious(...chunks: readonly (readonly [id: string, moves: string])[]): Algorithm {
  return { ...inChunks(chunks[0][0], ...chunks), isObvious: true };
}
