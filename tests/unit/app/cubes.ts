import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";

export const SOLVED = solvedState(3);
export const after = (moves, size = 3, from = solvedState(size)) => applyMoves(from, algorithm(moves, size));
export const SCRAMBLED = after("D2 F' L2 B U R' F2 D' B2 L U2 R F D' L' B' U R2 F' D");
