import type { Text } from "../../../src-renderer/core/language/text";
import type { EventId } from "../../../src-renderer/core/timer/events";
import { PENALTY_MS, type Session, type Solve } from "../../../src-renderer/core/timer/solve";
import type { KeptSolve } from "../../../src-renderer/shared/formats/records";
import { eventNamed } from "../puzzle-names";
import { commonestPuzzle, puzzleOfScramble } from "./scramble-shape";

/** A solve as a file has it, before it is given a session. Only our own files know its id. */
export type ImportedSolve = Omit<KeptSolve, "id" | "session"> & { readonly id?: string };

export interface ImportedSession extends Omit<Session, "id"> {
  /** Only our own files know one. */
  readonly id?: string;
  /** Oldest first. */
  readonly solves: ImportedSolve[];
}

/** What a file holds. */
export interface Imported {
  /** The program that wrote it, if one did. */
  readonly source?: string;
  readonly sessions: readonly ImportedSession[];
  /** Each names a line, or a solve, that could not be read, and why. */
  readonly problems: readonly Text[];
  /** How something that could be read in two ways was read. */
  readonly assumption?: Text;
}

/** What a file's content does not tell. */
export interface Origin {
  /** For a session that has no name: the file's. */
  readonly name: string;
  /** For times that name no puzzle. */
  readonly puzzle?: EventId;
  /** Whether this computer's spreadsheets write 1 February as 1/2. */
  readonly dayFirst: boolean;
}

export const PLAIN_SOLVE: Omit<ImportedSolve, "puzzle" | "ms"> = {
  penalty: "none",
  assisted: false,
  scramble: "",
  comment: "",
  phases: [],
  moves: "",
  times: "",
};

export function penaltyOfMs(added: number): Pick<Solve, "penalty" | "penaltyMs"> {
  if (added === 0) return { penalty: "none" };
  return added === PENALTY_MS ? { penalty: "+2" } : { penalty: "+2", penaltyMs: added };
}

/** `pattern` finds each move and its milliseconds. */
export function timedMoves(text: string, pattern: RegExp): Pick<Solve, "moves" | "times"> {
  const timed = [...text.matchAll(pattern)];
  return { moves: timed.map(([, move]) => move).join(" "), times: timed.map(([, , time]) => time).join(" ") };
}

export function phaseEndsOf(durations: readonly number[]): number[] {
  let end = 0;
  return durations.slice(0, -1).map((duration) => {
    end += duration;
    return end;
  });
}

/** For a file that names no puzzle: what its scrambles show, or else its name. */
export function likeliestPuzzle(scrambles: readonly string[], { name, puzzle }: Origin): EventId {
  const named = name
    .split(/[\s_.,-]+/)
    .flatMap((word) => eventNamed(word) ?? [])
    .at(-1);
  const stated = puzzle ?? named;
  return commonestPuzzle(scrambles, stated) ?? stated ?? "333";
}

export function oneSession(
  solves: readonly Omit<ImportedSolve, "puzzle">[],
  origin: Origin,
): ImportedSession {
  const puzzle = likeliestPuzzle(
    solves.map(({ scramble }) => scramble),
    origin,
  );
  const own = solves.map((solve) => ({
    ...solve,
    puzzle: puzzleOfScramble(solve.scramble, puzzle) ?? puzzle,
  }));
  return { name: origin.name, puzzle, kind: "real", solves: own };
}

/** Gathers solves into sessions, in the order in which the sessions are first met. */
export class SessionGatherer {
  readonly #byKey = new Map<string, ImportedSession>();

  add(
    session: Omit<ImportedSession, "solves">,
    solve: ImportedSolve,
    key = session.id ?? session.name,
  ): void {
    const fullKey = `${session.puzzle} ${session.kind} ${key}`;
    const gathered = this.#byKey.get(fullKey) ?? { ...session, solves: [] };
    this.#byKey.set(fullKey, gathered);
    gathered.solves.push(solve);
  }

  inFileOrder(): ImportedSession[] {
    return [...this.#byKey.values()];
  }

  inDateOrder(): ImportedSession[] {
    return this.inFileOrder().map((session) => ({
      ...session,
      solves: session.solves.toSorted((a, b) => (a.date ?? 0) - (b.date ?? 0)),
    }));
  }
}
