import type { Text } from "../../../src-renderer/core/language/text";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { dateInAnyUnit } from "./json-fields";

const NUMERIC_DATE = /^(\d{1,4}) ?[-/.年년] ?(\d{1,2}) ?[-/.月월] ?(\d{1,4})[日일.]?(?:[T,\s]+(.*))?$/;
const TIME_OF_DAY = /(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?(?:[.,](\d{1,3}))?/;
const WITH_ZONE = /^(\d{4}-\d\d-\d\d)[T ]([\d:.]+) ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)$/;
/** Seconds or milliseconds since 1970, from 2001 to 2065. */
const SINCE_1970 = /^[12]\d{9}(?:\d{3})?(?:[.,]\d+)?$/;
const PACKED_DATE = /^(20\d\d)(0\d|1[012])([0-3]\d)$/;
/** 3 März 2024, 3 de marzo de 2024, March 3rd, 2024; perhaps after a weekday. */
const WITH_MONTH =
  /^(?:\p{L}+\.?,? )??(?:(\d\d?)\p{L}*\.?[ /-](?:de )?([\p{L}\p{M}]{3,})\.?|([\p{L}\p{M}]{3,})\.? (\d\d?)\p{L}*),?[ /-](?:de )?(\d{4}|\d\d)(?![\d:])(?:\D*?([上下]?午?\d.*)|\D*)$/u;
const MONTH_LANGUAGES = "en de fr es it pt nl pl ru uk sv da nb fi cs hu ro tr id".split(" ");

let monthNames: (readonly [name: string, month: number])[] | undefined;

/** From 1; NaN for a word that begins no month's name. */
function monthNamed(word: string): number {
  monthNames ??= MONTH_LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { day: "numeric", month: "long" });
    return Array.from({ length: 12 }, (_, month) => {
      const name = format.formatToParts(new Date(2000, month, 15)).find(({ type }) => type === "month");
      return [name?.value.toLowerCase() ?? "", month + 1] as const;
    });
  });
  const start = word.toLowerCase();
  return monthNames.find(([name]) => name.startsWith(start))?.[1] ?? Number.NaN;
}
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

function readNamedDate(cell: string): number {
  const match = WITH_MONTH.exec(cell);
  if (!match) return Number.NaN;
  const [, dayBefore, monthAfter, monthBefore, dayAfter, year, time = ""] = match;
  // The platform knows the zones, but finds a date in almost anything.
  if (/\b(?:GMT|UTC)\b/.test(time) && Date.parse(cell) > 0) return Date.parse(cell);
  return localDate(Number(year), monthNamed(monthAfter ?? monthBefore), Number(dayBefore ?? dayAfter), time);
}

function readDate(cell: string, dayFirst: boolean): number {
  const [, day, clock, hours, minutes = "00"] = WITH_ZONE.exec(cell) ?? [];
  if (day) return Date.parse(`${day}T${clock}${hours ? `${hours}:${minutes}` : "Z"}`);
  if (SINCE_1970.test(cell)) return dateInAnyUnit(cell.replace(",", ".")) ?? Number.NaN;
  if (SERIAL_DATE.test(cell)) {
    const seconds = Math.round(Number(cell.replace(",", ".")) * 86_400);
    return new Date(1899, 11, 30, 0, 0, seconds).getTime();
  }
  const match = NUMERIC_DATE.exec(cell) ?? PACKED_DATE.exec(cell);
  if (!match) return readNamedDate(cell);
  const [first, second, third] = match.slice(1, 4).map(Number);
  const time = match[4] ?? "";
  if (match[1].length === 4) return localDate(first, second, third, time);
  return dayFirst ? localDate(third, second, first, time) : localDate(third, first, second, time);
}

const plainly = (cell: string): string => cell.normalize("NFKC").trim().replace(/\s+/g, " ");

/** Whichever of day and month comes first; NaN for no date. */
export function readAnyDate(cell: string): number {
  return readDate(plainly(cell), true) || readDate(plainly(cell), false);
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
      const plain = plainly(cell);
      if (/^(?:n\/a|-)?$/i.test(plain)) return undefined;
      const date = readDate(plain, dayFirst);
      return date >= 0 ? date : Number.NaN;
    },
    assumption: isAssumed ? importText.assumedDateOrder(dayFirst) : undefined,
  };
}
