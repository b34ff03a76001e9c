import * as v from "valibot";
import { dateSchema } from "../../../src-renderer/shared/formats/records";

/** Timers keep some JSON inside strings. */
export function parsedIfText(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return undefined;
  }
}

export function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : {};
}

export function textOf(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** NaN for anything but a number, or a number in a string. */
export function numberOf(value: unknown): number {
  return textOf(value).trim() === "" ? Number.NaN : Number(value);
}

/** Longer than any solve, and short enough for sums to stay exact. */
const LONGEST_MS = 1e11;

export function isDuration(ms: number): boolean {
  return ms >= 0 && ms <= LONGEST_MS;
}

/** From milliseconds since 1970, or an ISO date. */
export function dateOf(value: unknown): number | undefined {
  const number = numberOf(value);
  const date = Number.isNaN(number) ? Date.parse(textOf(value)) : Math.round(number);
  return date > 0 && v.is(dateSchema, date) ? date : undefined;
}

/** As milliseconds this is in 1973, and as seconds in the year 5138. */
const FIRST_IN_MS = 1e11;

/** As `dateOf`, for a field that converters between timers fill with seconds or milliseconds alike. */
export function dateInAnyUnit(value: unknown): number | undefined {
  return dateOf(numberOf(value) < FIRST_IN_MS ? numberOf(value) * 1000 : value);
}
