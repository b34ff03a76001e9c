/** What the course remembers of a learner, and when it brings each case back. */

export interface CaseRecord {
  /** How often in a row it went well on a day when it was due. */
  readonly streak: number;
  /** A day number. */
  readonly due: number;
  /** How often it has needed a hint or gone wrong. */
  readonly stumbles: number;
}

export interface CourseRecord {
  /** The ids of the lessons that are finished. */
  readonly lessons: readonly string[];
  /** By a card's `keyOf`. */
  readonly cases: Readonly<Record<string, CaseRecord>>;
}

export const NEW_LEARNER: CourseRecord = { lessons: [], cases: {} };

/** Days until a case comes back, by its streak. */
const INTERVALS = [1, 1, 3, 7, 16, 35, 90];
/** About three minutes' work. */
const LONGEST_REVIEW = 6;

export function withLesson(record: CourseRecord, id: string): CourseRecord {
  return record.lessons.includes(id) ? record : { ...record, lessons: [...record.lessons, id] };
}

/** The trainer keeps one too. */
type Schedule = Pick<CourseRecord, "cases">;

function withCase<Kept extends Schedule>(record: Kept, key: string, entry: CaseRecord): Kept {
  return { ...record, cases: { ...record.cases, [key]: entry } };
}

/** Done with no hint and no slip. Before it is due that proves little: it only takes away the mark of a stumble. */
export function withSuccess<Kept extends Schedule>(record: Kept, key: string, today: number): Kept {
  const { streak = 0, due = today, stumbles = 0 } = record.cases[key] ?? {};
  if (due > today) return streak > 0 ? record : withCase(record, key, { streak: 1, due, stumbles });
  const longer = Math.min(streak + 1, INTERVALS.length - 1);
  return withCase(record, key, { streak: longer, due: today + INTERVALS[longer], stumbles });
}

export function withStumble<Kept extends Schedule>(record: Kept, key: string, today: number): Kept {
  const stumbles = (record.cases[key]?.stumbles ?? 0) + 1;
  return withCase(record, key, { streak: 0, due: today + INTERVALS[0], stumbles });
}

export function isShaky(record: CourseRecord, key: string): boolean {
  return record.cases[key]?.streak === 0;
}

/** Which of `keys` to go over today: the shakiest, and then those that have waited longest. */
export function dueCases({ cases }: CourseRecord, keys: readonly string[], today: number): string[] {
  return keys
    .filter((key) => cases[key]?.due <= today)
    .sort(
      (a, b) =>
        cases[a].streak - cases[b].streak ||
        cases[b].stumbles - cases[a].stumbles ||
        cases[a].due - cases[b].due,
    )
    .slice(0, LONGEST_REVIEW);
}

/** A restored backup adds to what is here. Of two records of a case, the one due later is kept. */
export function merged(here: CourseRecord, restored: CourseRecord): CourseRecord {
  const newer = Object.entries(restored.cases).filter(([key, { due }]) => !(here.cases[key]?.due >= due));
  return {
    lessons: [...new Set([...here.lessons, ...restored.lessons])],
    cases: { ...here.cases, ...Object.fromEntries(newer) },
  };
}
