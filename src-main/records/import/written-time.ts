import { readMs, readTiming, type Timing } from "../../../src-renderer/core/timer/result";
import { withoutExponent } from "./table";

const MINUTES = "m|min|mins|分|分钟|分鐘|분|мин";
const SECONDS = "s|sec|secs|seconds?|sek|seg|秒|초|с|сек";
/** 1m 23.45s, 1分23秒45 and 1'23"45. */
const WITH_UNITS = new RegExp(
  `^(?:(\\d+) ?(?:${MINUTES}|'|′) ?)?(\\d+(?:[.,]\\d+)?) ?(?:${SECONDS}|"|''|′′)?\\.? ?(\\d\\d\\d?)?$`,
  "i",
);

function readWrittenMs(text: string): number | undefined {
  // A spreadsheet keeps a duration as a part of a day.
  if (/^0[.,]00\d{3,}$/.test(text)) return Math.round(Number(text.replace(",", ".")) * 8_640_000) * 10;
  const plain = readMs(text);
  if (plain !== undefined) return plain;
  const [, minutes, seconds, fraction] =
    WITH_UNITS.exec(text.trim().replace(/^(\d+(?:[.,]\d+)?) \d/, "")) ?? [];
  if (seconds === undefined || (fraction && /[.,]/.test(seconds))) return undefined;
  return readMs(`${minutes ? `${minutes}:` : ""}${seconds}${fraction ? `.${fraction}` : ""}`);
}

/** A result as people write it: also with units, in the brackets of one that an average drops, or marked after. */
export function readWrittenTime(cell: string): Timing | undefined {
  const plain = withoutExponent(cell)
    .normalize("NFKC")
    .trim()
    .replace(/^\((.*)\)$/, "$1")
    .replace(/^(.+?) ?\(?DNF\)?$/i, "DNF($1)")
    .replace(/ ?\(?\+2\)?$/, "+2")
    .replace(/^DNS$/i, "DNF");
  return readTiming(plain, readWrittenMs);
}
