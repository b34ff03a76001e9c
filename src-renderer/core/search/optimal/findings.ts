import { lengthOf, sameMove } from "../../cube/move";
import { formatMoves, parsePrinted } from "../../cube/notation";
import { applyMoves, isSolved, type State, sizeOf } from "../../cube/state";
import { TURNS } from "../two-phase/turns";
import type { Standing } from "./scoreboard";

/** What searches have found out about one cube, in a form that can be stored. */
export interface Finding {
  readonly state: State;
  /** The shortest solution so far, as printed. */
  readonly moves: string;
  readonly atLeast: number;
}

/** Shorter lengths are ruled out in a moment, with or without the large table. */
export const SLOW_LENGTH = 16;
/** So many are kept of the slow findings, and as many of the quick ones, which thus never push a slow one out. */
const KEPT = 100;

export function findingOf(state: State, { moves, atLeast }: Standing): Finding {
  return { state, moves: formatMoves(sizeOf(state), moves), atLeast };
}

/** Nothing, unless the moves are face turns that solve the cube, and no fewer than the bound. */
export function standingIn({ state, moves: printed, atLeast }: Finding): Standing | undefined {
  const moves = parsePrinted(sizeOf(state), printed);
  if (!moves?.every((move) => TURNS.some((turn) => sameMove(turn, move)))) return undefined;
  return isSolved(applyMoves(state, moves)) && atLeast <= moves.length ? { moves, atLeast } : undefined;
}

/** The shorter solution, or else the first, and the higher of the bounds that it does not disprove. */
export function joined(size: number, first: Standing, second: Standing = first): Standing {
  const { moves } = lengthOf(size, second.moves) < lengthOf(size, first.moves) ? second : first;
  const bounds = [first.atLeast, second.atLeast].filter((bound) => bound <= lengthOf(size, moves));
  return { moves, atLeast: Math.max(0, ...bounds) };
}

/** One for each cube, in the order given, as many as are kept. */
export function mergedFindings(findings: readonly Finding[]): Finding[] {
  const standings = new Map<State, Standing>();
  for (const finding of findings) {
    const { state } = finding;
    const standing = standingIn(finding);
    if (standing) standings.set(state, joined(sizeOf(state), standing, standings.get(state)));
  }
  const all = Array.from(standings, ([state, standing]) => findingOf(state, standing));
  return [true, false].flatMap((isSlow) =>
    all.filter(({ atLeast }) => atLeast >= SLOW_LENGTH === isSlow).slice(0, KEPT),
  );
}
