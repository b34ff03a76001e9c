/** What the moves mean on which people disagree. */
export interface Dialect {
  /** `r` is Rw, or the inner slice 2R as on many 4×4 sheets. */
  readonly lowercase: "wide" | "slice";
  /** On a 5×5 or 7×7, `M` is every inner layer, or the middle one alone as in Twizzle. */
  readonly middle: "all" | "one";
}

export const USUAL_DIALECT: Dialect = { lowercase: "wide", middle: "all" };

/** A move in the text that the other choice would read differently. */
export type Doubt = keyof Dialect;

export function otherReading(dialect: Dialect, doubt: Doubt): Dialect {
  return doubt === "lowercase"
    ? { ...dialect, lowercase: dialect.lowercase === "wide" ? "slice" : "wide" }
    : { ...dialect, middle: dialect.middle === "all" ? "one" : "all" };
}
