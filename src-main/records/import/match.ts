// Which of a file's solves are here already. No two timers share an id, and each export rounds in its own way.
import { type SolveRow, STATE, scrambleMark } from "../store/tables";
import type { ImportedSolve } from "./imported";

type Marks = Pick<SolveRow, "puzzle" | "date" | "ms" | "scramble"> & {
  readonly id?: string;
  readonly isWholeScramble?: boolean;
};
export type Known = Omit<SolveRow, "body" | "checksum">;

export interface Match {
  readonly known: Known;
  /** It is that solve whatever its time, so a time that differs was corrected. */
  readonly mayBeRetimed: boolean;
}

interface Rule {
  /** Solves that may be the same have the same key; nothing where the rule does not apply. */
  key(solve: Marks): string | undefined;
  fits(theirs: Marks, ours: Marks): boolean;
  readonly mayBeRetimed?: boolean;
  /** It holds only in a session that other rules have shown to be here. */
  readonly needsCompany?: boolean;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** Time zones differ by whole quarters of an hour. */
const QUARTER = 15 * MINUTE;

/** A scramble of so many characters does not come twice by chance. */
const WHOLE_SCRAMBLE = 20;

const hundredths = ({ ms }: Marks): number => Math.floor(ms / 10);
const tenths = (solve: Marks): number => Math.round(hundredths(solve) / 10);
const second = ({ date }: Marks): number => Math.floor((date ?? 0) / 1000);
const hasSeconds = (solve: Marks): boolean => second(solve) % 60 !== 0;

/** A spreadsheet rounds a time of a minute or more to tenths. */
function timesAgree(a: Marks, b: Marks): boolean {
  const isRounded = ({ ms }: Marks): boolean => ms >= MINUTE && ms % 100 === 0;
  return hundredths(a) === hundredths(b) || ([a, b].some(isRounded) && tenths(a) === tenths(b));
}

/** What a clock on the wall showed, which is the same twice in the hour that daylight saving repeats. */
function onTheWall({ date }: Marks): number {
  return (date ?? 0) - new Date(date ?? 0).getTimezoneOffset() * MINUTE;
}

/** A spreadsheet cuts the seconds. A date that names no zone may be of another, which only a scramble can show. */
function datesAgree(theirs: Marks, ours: Marks): boolean {
  const areExact = hasSeconds(theirs) && hasSeconds(ours);
  const unit = areExact ? 1000 : MINUTE;
  const apart = Math.abs(Math.floor(onTheWall(theirs) / unit) - Math.floor(onTheWall(ours) / unit)) * unit;
  if (apart === 0) return areExact || theirs.scramble !== 0 || theirs.puzzle === ours.puzzle;
  return theirs.isWholeScramble === true && apart % QUARTER === 0 && apart <= 26 * HOUR;
}

/** Surest first. */
const RULES: readonly Rule[] = [
  {
    key: ({ id }) => id,
    fits: (a, b) => a.scramble === b.scramble && second(a) === second(b),
    mayBeRetimed: true,
  },
  {
    key: (solve) =>
      solve.date === null ? undefined : `${solve.scramble} ${hundredths(solve)} ${second(solve)}`,
    fits: datesAgree,
  },
  {
    key: (solve) =>
      solve.date === null
        ? undefined
        : `${solve.scramble} ${tenths(solve)} ${Math.floor((solve.date % QUARTER) / MINUTE)}`,
    fits: (a, b) => timesAgree(a, b) && datesAgree(a, b),
  },
  {
    key: (solve) => (solve.scramble === 0 ? undefined : `${solve.scramble} ${hundredths(solve)}`),
    fits: (a, b) => a.date === null || b.date === null,
  },
  {
    key: (solve) =>
      solve.scramble !== 0 && hasSeconds(solve) ? `${solve.scramble} ${second(solve)}` : undefined,
    fits: (a, b) => a.isWholeScramble === true && a.puzzle === b.puzzle,
    mayBeRetimed: true,
    needsCompany: true,
  },
];

function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return groups;
}

const isBare = ({ date, scramble }: Marks): boolean => date === null && scramble === 0;
/** So many times in a row are not the same by chance. */
const RUN = 4;
/** So many solves in a row may have been deleted or changed in a list that then goes on. */
const GAP = 2;

/** A bare time is known by its neighbours. Gives the pairs of a place in `list` and a solve of `lists`. */
function* runsIn(list: readonly Marks[], lists: readonly (readonly Known[])[]): Generator<[number, Known]> {
  const runAt = (solves: readonly Marks[], at: number, length = RUN): string =>
    solves
      .slice(at, at + length)
      .map(hundredths)
      .join();
  const starts = new Map<string, [readonly Known[], number]>();
  for (const here of lists)
    for (let at = here.length - RUN; at >= 0; at--) starts.set(runAt(here, at), [here, at]);
  // A list too short for a run is known only from its beginning.
  const beginsAlike = (here: readonly Known[]): boolean => {
    const length = Math.min(here.length, list.length, RUN);
    return here[0].puzzle === list[0].puzzle && runAt(here, 0, length) === runAt(list, 0, length);
  };
  let [here, next] = [lists.find(beginsAlike) ?? [], 0];
  for (let at = 0, misses = 0; at < list.length; at++) {
    const time = hundredths(list[at]);
    const skipped =
      misses > GAP ? -1 : here.slice(next, next + GAP + 1).findIndex((known) => hundredths(known) === time);
    const found = skipped >= 0 ? ([here, next + skipped] as const) : starts.get(runAt(list, at));
    misses = found ? 0 : misses + 1;
    if (!found) continue;
    [here, next] = [found[0], found[1] + 1];
    yield [at, here[found[1]]];
  }
}

function marksOf({ id, puzzle, date, ms, scramble }: ImportedSolve): Marks {
  return {
    id,
    puzzle,
    date: date ?? null,
    ms,
    scramble: scrambleMark(scramble),
    isWholeScramble: scramble.length >= WHOLE_SCRAMBLE,
  };
}

/**
 * For each solve of each session, the one here that it is. None is given twice, so a file may hold two solves that
 * look alike. `here` has the standing ones first, each session's in their order.
 */
export function match(
  sessions: readonly (readonly ImportedSolve[])[],
  here: readonly Known[],
): (Match | undefined)[][] {
  const matches = sessions.map((solves) => solves.map((): Match | undefined => undefined));
  if (here.length === 0) return matches;
  const marks = sessions.map((solves) => solves.map(marksOf));
  const free = new Set(here);
  const open = (session: number): number[] =>
    [...marks[session].keys()].filter((at) => !matches[session][at]);
  for (const { key, fits, mayBeRetimed = false, needsCompany } of RULES) {
    let groups: Map<string, Known[]> | undefined;
    marks.forEach((solves, session) => {
      if (needsCompany && !matches[session].some(Boolean)) return;
      for (const at of open(session)) {
        const wanted = key(solves[at]);
        if (wanted === undefined) continue;
        groups ??= groupedBy([...free].reverse(), key);
        const group = groups.get(wanted) ?? [];
        const place = group.findLastIndex((known) => fits(solves[at], known));
        if (place < 0) continue;
        const [known] = group.splice(place, 1);
        free.delete(known);
        matches[session][at] = { known, mayBeRetimed };
      }
    });
  }
  marks.forEach((solves, session) => {
    const places = open(session).filter((at) => isBare(solves[at]));
    if (places.length === 0) return;
    const bare = [...free].filter(isBare).sort((a, b) => a.place - b.place);
    // Our own exports lack what was deleted here.
    for (const candidates of [bare, bare.filter(({ state }) => state === STATE.standing)]) {
      const lists = [...groupedBy(candidates, ({ session }) => session).values()];
      for (const [at, known] of runsIn(
        places.map((place) => solves[place]),
        lists,
      ))
        if (!matches[session][places[at]] && free.delete(known))
          matches[session][places[at]] = { known, mayBeRetimed: false };
    }
  });
  return matches;
}
