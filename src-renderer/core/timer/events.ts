import type { Size } from "../cube/state";
import { type Text, text, verbatim } from "../language/text";

/** The WCA's id of an event, such as `333` or `pyram`; for anything else, what another timer called it. */
export type EventId = string;

export interface TimedEvent {
  readonly id: EventId;
  readonly name: Text;
  /** The cube that it is done on, where it is one cube that we have. */
  readonly size?: Size;
  /** Ranked by the best single, the mean of 3, or the average of 5. */
  readonly ranking: "single" | "mean" | "average";
  /** What a result is of, where it is not just a time. */
  readonly score?: "moves" | "cubes";
  readonly hasInspection: boolean;
  /** Memorising is part of the time, and is split off as its first phase. */
  readonly isBlindfolded?: boolean;
  /** How it is scrambled, if it is: as a cube, as a cube that may lie any way, or by cubing.js. */
  readonly scramble?: "cube" | "blindfolded" | "library";
  /** What cubing.js calls the puzzle, where the picture is that library's. */
  readonly drawing?: string;
  /** Competitions no longer hold it, so it is offered only to those who have a session of it. */
  readonly isRetired?: boolean;
  /** It can be solved on the screen. */
  readonly isPlayable?: boolean;
  /** csTimer's scramble type, and then what other timers call it. */
  readonly otherIds: readonly string[];
}

function event(id: EventId, name: Text, otherIds: readonly string[], rest?: Partial<TimedEvent>): TimedEvent {
  return { id, name, otherIds, ranking: "average", hasInspection: true, ...rest };
}

function cube(size: Size, csTimerType: string, ranking: TimedEvent["ranking"] = "average"): TimedEvent {
  const rest = { size, ranking, scramble: "cube", isPlayable: true } as const;
  return event(cubeEventId(size), verbatim(`${size}×${size}`), [csTimerType], rest);
}

function otherPuzzle(id: EventId, name: Text, drawing: string, otherIds: readonly string[]): TimedEvent {
  return event(id, name, otherIds, { scramble: "library", drawing });
}

const BLINDFOLDED = {
  ranking: "single",
  hasInspection: false,
  isBlindfolded: true,
  scramble: "blindfolded",
} as const;

/** The one table. */
// biome-ignore format: a row for each event
export const EVENTS: readonly TimedEvent[] = [
  cube(2, "222so"),
  cube(3, "333"),
  cube(4, "444wca"),
  cube(5, "555wca"),
  cube(6, "666wca", "mean"),
  cube(7, "777wca", "mean"),
  event("333oh", text("3×3 One-Handed", "三阶单手", "三階單手"), [], { size: 3, scramble: "cube" }),
  event("333bf", text("3×3 Blindfolded", "三阶盲拧", "三階盲解"), ["333ni", "333bl"], { ...BLINDFOLDED, size: 3 }),
  event("444bf", text("4×4 Blindfolded", "四阶盲拧", "四階盲解"), ["444bld"], { ...BLINDFOLDED, size: 4 }),
  event("555bf", text("5×5 Blindfolded", "五阶盲拧", "五階盲解"), ["555bld"], { ...BLINDFOLDED, size: 5 }),
  event("333mbf", text("3×3 Multi-Blind", "三阶多盲", "三階多顆盲解"), ["r3ni"], { ...BLINDFOLDED, score: "cubes" }),
  event("333fm", text("3×3 Fewest Moves", "三阶最少步", "三階最少步數"), [], { size: 3, ranking: "mean", score: "moves", hasInspection: false, scramble: "library" }),
  event("333ft", text("3×3 With Feet", "三阶脚拧", "三階腳解"), [], { size: 3, scramble: "cube", isRetired: true }),
  otherPuzzle("clock", text("Clock", "魔表", "魔錶"), "clock", ["clkwca"]),
  otherPuzzle("minx", text("Megaminx", "五魔方", "五魔方"), "megaminx", ["mgmp", "mega"]),
  otherPuzzle("pyram", text("Pyraminx", "金字塔", "金字塔"), "pyraminx", ["pyrso", "pyra"]),
  otherPuzzle("skewb", text("Skewb", "斜转", "斜轉"), "skewb", ["skbso"]),
  otherPuzzle("sq1", verbatim("Square-1"), "square1", ["sqrs"]),
  otherPuzzle("fto", text("Octahedron (FTO)", "转面八面体", "轉面八面體"), "fto", ["ftoso"]),
];

const BY_ID = new Map(EVENTS.map((each) => [each.id, each]));

/** An event that is not in the table can still be timed, under the name that it came with. */
export function eventOf(id: EventId): TimedEvent {
  return BY_ID.get(id) ?? event(id, verbatim(id), []);
}

/** How many solves make the figure that competitions rank by. */
export function rankedCount(id: EventId): 1 | 3 | 5 {
  return ({ single: 1, mean: 3, average: 5 } as const)[eventOf(id).ranking];
}

export function cubeEventId(size: Size): EventId {
  return String(size).repeat(3);
}
