import { winsSessionWithId } from "../../src-renderer/core/timer/contest";
import type { Solve } from "../../src-renderer/core/timer/solve";
import { toCsTimerJson } from "./export-cstimer";
import { toCsv } from "./export-csv";
import { IMPORT_MEGABYTES, MOST_IMPORTED_LINES } from "./import/limits";
import { withStandardMoves } from "./standard-moves";
import type { RecordIndex } from "./store/record-index";
import { plainSolve } from "./store/revisions";

export type ExportFormat = "csv" | "csTimer";

/** More than a row's numbers and ids take. */
const ROW_BYTES = 350;

/** Each part is small enough to be imported. */
function* inParts(solves: Iterable<Solve>, longestName: string): Generator<Solve[]> {
  let part: Solve[] = [];
  let [lines, bytes] = [0, 0];
  for (const solve of solves) {
    const words = `${longestName}${solve.comment}${solve.scramble}`;
    const ownLines = words.split(/[\r\n]/).length;
    const ownBytes =
      ROW_BYTES + Buffer.byteLength(JSON.stringify(words)) + solve.moves.length + solve.times.length;
    if (lines + ownLines > MOST_IMPORTED_LINES || bytes + ownBytes > IMPORT_MEGABYTES * 2 ** 20) {
      yield part;
      [part, lines, bytes] = [[], 0, 0];
    }
    part.push(solve);
    lines += ownLines;
    bytes += ownBytes;
  }
  yield part;
}

/** The contents of the files, of which there is nearly always one, and how many assisted solves they lack. */
export function exportRecords(
  index: RecordIndex,
  format: ExportFormat,
): { files: Uint8Array[]; leftOut: number } {
  const isOurs = format === "csv";
  const sessions = index.sessions().filter(({ id }) => isOurs || !winsSessionWithId(id));
  let leftOut = 0;
  function* solves(): Generator<Solve> {
    for (const solve of index.everySolve()) {
      if (!isOurs && winsSessionWithId(solve.session)) continue;
      // csTimer has no mark for them, and would take one for a best.
      if (isOurs || !solve.assisted) yield withStandardMoves(plainSolve(solve));
      else leftOut++;
    }
  }
  const longestName = sessions.map(({ name }) => name).sort((a, b) => b.length - a.length)[0] ?? "";
  const write = isOurs ? toCsv : toCsTimerJson;
  const files = Array.from(inParts(solves(), longestName), (records) =>
    new TextEncoder().encode(write({ sessions, records })),
  );
  return { files, leftOut };
}
