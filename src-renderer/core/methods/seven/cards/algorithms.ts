/** All that there is to learn by heart. */
import { inChunks } from "../../../teaching/card";

const FLIP = ["flip", "R' E' R2 E2 R'"] as const;
const FLIP_BACK = ["flip-back", "R E2 R2 E R"] as const;

// biome-ignore format: a table
export const ALGORITHMS = {
  rightLift: inChunks("right-lift", ["open", "R'"], ["slide", "D'"], ["close", "R"]),
  frontLift: inChunks("front-lift", ["open", "F"], ["slide", "D"], ["close", "F'"]),
  somersault: inChunks("somersault", ["over", "R2 D'"], ["back", "R2 D"], ["land", "R2"]),
  middleLift: inChunks("middle-lift", ["open", "M"], ["slide", "D2"], ["close", "M'"]),
  frontScoop: inChunks("front-scoop", ["open", "F"], ["slide", "E"], ["close", "F'"]),
  leftScoop: inChunks("left-scoop", ["open", "L"], ["slide", "E'"], ["close", "L'"]),
  rightScoop: inChunks("right-scoop", ["open", "R'"], ["slide", "E"], ["close", "R"]),
  goRight: inChunks("go-right", ["pair-up", "D' R' D R"], ["pair-in", "D F D' F'"]),
  goLeft: inChunks("go-left", ["pair-up", "D L D' L'"], ["pair-in", "D' F' D F"]),
  swap: inChunks("swap", ["sides-up", "L' U R U'"], ["sides-down", "L U R'"], ["line-up", "U2"]),
  twist: inChunks("twist", ["pair-out", "R U R'"], ["pair-home", "U R U2 R'"], ["line-up", "U2"]),
  cycle: inChunks("cycle", ["park", "F2 U"], ["trade", "L R' F2 L' R"], ["unpark", "U F2"]),
  flipNeighbours: inChunks("flip-neighbours", FLIP, ["next-edge", "U'"], FLIP_BACK, ["line-up", "U"]),
  flipOpposites: inChunks("flip-opposites", FLIP, ["next-edge", "U2"], FLIP_BACK, ["line-up", "U2"]),
} as const;
