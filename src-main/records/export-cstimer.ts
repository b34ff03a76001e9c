import { DNF, resultOf } from "../../src-renderer/core/timer/result";
import { addedMs, type Session, type Solve, turnsOf } from "../../src-renderer/core/timer/solve";
import type { AllRecords } from "../../src-renderer/shared/formats/records";
import { toComment, toMoves, toName, typeOf } from "./cstimer-words";

const inSeconds = (date: number | undefined): number | null =>
  date === undefined ? null : Math.floor(date / 1000);

function toEntry(solve: Solve): unknown[] {
  const penalty = resultOf(solve) === DNF ? -1 : addedMs(solve);
  const entry = [
    [penalty, solve.ms, ...solve.phases.toReversed()],
    toMoves(solve.scramble),
    toComment(solve),
    inSeconds(solve.date),
  ];
  if (solve.moves === "") return entry;
  const times = solve.times.split(" ");
  const timedMoves = toMoves(solve.moves)
    .split(" ")
    .map((move, index) => `${move}@${times[index]}`);
  return [...entry, [timedMoves.join(" "), solve.puzzle.replace(/^(\d{3})\w*/, "$1"), turnsOf(solve)]];
}

function describe(session: Session, solves: readonly Solve[], rank: number): object {
  const finished = solves.filter((solve) => resultOf(solve) !== DNF);
  const total = finished.reduce((sum, solve) => sum + solve.ms + addedMs(solve), 0);
  const phases = solves.reduce((most, solve) => Math.max(most, solve.phases.length + 1), 1);
  return {
    name: toName(session.name),
    opt: {
      scrType: typeOf(session),
      ...(phases > 1 && { phases }),
      ...(session.kind === "virtual" && { input: "v" }),
    },
    rank,
    stat: [
      solves.length,
      solves.length - finished.length,
      finished.length > 0 ? total / finished.length : -1,
    ],
    date: [inSeconds(solves[0]?.date), inSeconds(solves.at(-1)?.date)],
  };
}

/** The file that csTimer's "Import session(s) from other timers" takes. */
export function toCsTimerJson({ sessions, records }: AllRecords): string {
  const solvesOf = new Map(sessions.map(({ id }): [string, Solve[]] => [id, []]));
  for (const solve of records) solvesOf.get(solve.session)?.push(solve);
  const file: Record<string, unknown> = {};
  const described: Record<number, object> = {};
  sessions.forEach((session, index) => {
    const solves = solvesOf.get(session.id) ?? [];
    file[`session${index + 1}`] = solves.map(toEntry);
    described[index + 1] = describe(session, solves, index + 1);
  });
  return JSON.stringify({
    ...file,
    properties: { sessionData: JSON.stringify(described), sessionN: sessions.length },
  });
}
