// A solve remembers what it has been, so that an import can tell an old export of it from a change made elsewhere.
import { crc32 } from "node:zlib";
import { winsSessionWithId } from "../../../src-renderer/core/timer/contest";
import {
  addedMs,
  defaultSessionWithId,
  type Session,
  type Solve,
} from "../../../src-renderer/core/timer/solve";
import type { KeptSolve } from "../../../src-renderer/shared/formats/records";

type Revised = Pick<Solve, "ms" | "penalty" | "penaltyMs" | "comment">;

/** A comment is remembered by its checksum, so that a deleted one is gone. */
export const FACETS = {
  time: ({ ms }: Revised) => `time ${Math.floor(ms / 10)}`,
  penalty: (solve: Revised) => `penalty ${solve.penalty} ${addedMs(solve)}`,
  comment: ({ comment }: Revised) => `comment ${crc32(comment.normalize().replace(/\s+/g, ""))}`,
};

/** `after`, remembering how `before` differed. */
export function changed<Kept extends KeptSolve>(
  before: Revised & Pick<KeptSolve, "former">,
  after: Kept,
): Kept {
  const lost = Object.values(FACETS).flatMap((facet) =>
    facet(before) === facet(after) ? [] : facet(before),
  );
  const former = [...new Set([...(before.former ?? []), ...lost])];
  return former.length > 0 ? { ...after, former } : after;
}

export function firstMs({ ms, former }: KeptSolve): number {
  const first = former?.find((facet) => facet.startsWith("time "));
  return first ? Number(first.split(" ")[1]) * 10 : ms;
}

export function plainSolve({ former: _, ...solve }: KeptSolve): Solve {
  return solve;
}

/** The session of a solve whose session was never stored, or is lost. */
export function defaultSessionFor({ session: id, puzzle }: Pick<Solve, "session" | "puzzle">): Session {
  return defaultSessionWithId(id) ?? winsSessionWithId(id) ?? { id, name: "?", puzzle, kind: "real" };
}
