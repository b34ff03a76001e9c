import type { Text } from "../../../src-renderer/core/language/text";
import type { Session } from "../../../src-renderer/core/timer/solve";
import type { KeptSolve } from "../../../src-renderer/shared/formats/records";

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
  /** The program that wrote it. */
  readonly source: string;
  readonly sessions: readonly ImportedSession[];
  /** Each names a line, or a solve, that could not be read, and why. */
  readonly problems: readonly Text[];
  /** How something that could be read in two ways was read. */
  readonly assumption?: Text;
}

/** What a file's content does not tell. */
export interface Origin {
  readonly fileName: string;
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
