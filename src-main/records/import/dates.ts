import type { Text } from "../../../src-renderer/core/language/text";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";

const NUMERIC_DATE = /^(\d{1,4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,4})[日.]?(?:[T,\s]+(.*))?$/;
const TIME_OF_DAY = /(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?(?:[.,](\d{1,3}))?/;
const WITH_ZONE = /^\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|[+-]\d\d:?\d\d)$/;
/** A spreadsheet's date is a number of days since 30 December 1899. */
const SERIAL_DATE = /^\d{5}(?:[.,]\d+)?$/;

/** NaN where there is no such day or time. */
function localDate(year: number, month: number, day: number, time: string): number {
  const clock = TIME_OF_DAY.exec(time);
  if (!clock && time !== "") return Number.NaN;
  const [, hours = "0", minutes = "0", seconds = "0", fraction = "0"] = clock ?? [];
  const isAfternoon = /p\.? ?m|下午/i.test(time);
  const isTwelveHour = isAfternoon || /a\.? ?m|上午/i.test(time);
  const hour = isTwelveHour ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours);
  const fullYear = year < 100 ? 2000 + year : year;
  const date = new Date(fullYear, month - 1, day, hour, Number(minutes), Number(seconds));
  return date.getMonth() === month - 1 ? date.getTime() + Number(fraction.padEnd(3, "0")) : Number.NaN;
}

function readDate(cell: string, dayFirst: boolean): number {
  if (WITH_ZONE.test(cell)) return Date.parse(cell);
  if (SERIAL_DATE.test(cell)) {
    const seconds = Math.round(Number(cell.replace(",", ".")) * 86_400);
    return new Date(1899, 11, 30, 0, 0, seconds).getTime();
  }
  const match = NUMERIC_DATE.exec(cell);
  // Only a date that names its month is left to the platform, which finds a date in almost anything.
  if (!match) return /[a-z]{3}.*\d\d/i.test(cell) ? Date.parse(cell) : Number.NaN;
  const [first, second, third] = match.slice(1, 4).map(Number);
  const time = match[4] ?? "";
  if (match[1].length === 4) return localDate(first, second, third, time);
  return dayFirst ? localDate(third, second, first, time) : localDate(third, first, second, time);
}

export interface DateReader {
  /** Nothing for a cell that says there is no date, and NaN for one that cannot be read. */
  read(cell: string): number | undefined;
  readonly assumption?: Text;
}

/** Reads a column of dates as any spreadsheet writes them. The whole column shows whether 1/2 is in February. */
export function dateReader(cells: readonly string[], usuallyDayFirst: boolean): DateReader {
  const yearLast = cells.flatMap((cell) => {
    const match = /^\s*(\d\d?)([-/.]) ?(\d\d?)\2/.exec(cell);
    return match ? { first: Number(match[1]), second: Number(match[3]), hasDots: match[2] === "." } : [];
  });
  const showsDayFirst = yearLast.some(({ first, hasDots }) => first > 12 || hasDots);
  const isShown = showsDayFirst || yearLast.some(({ second }) => second > 12);
  const dayFirst = isShown ? showsDayFirst : usuallyDayFirst;
  const isAssumed = !isShown && yearLast.some(({ first, second }) => first !== second);
  return {
    read(cell) {
      const plain = cell.trim().replace(/\s+/g, " ");
      if (/^(?:n\/a|-)?$/i.test(plain)) return undefined;
      const date = readDate(plain, dayFirst);
      return date >= 0 ? date : Number.NaN;
    },
    assumption: isAssumed ? importText.assumedDateOrder(dayFirst) : undefined,
  };
}
