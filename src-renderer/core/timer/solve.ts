import { countTurns } from "../cube/move";
import { parsePrinted } from "../cube/notation";
import type { Size } from "../cube/state";
import type { Penalty } from "../game/attempt";
import { cubeEventId, EVENTS, type EventId, eventOf } from "./events";
import type { Cubes } from "./multi-blind";

/** A cube in the player's hands, or the one on the screen. */
export const KINDS = ["real", "virtual"] as const;
export type Kind = (typeof KINDS)[number];

export interface Session {
  readonly id: string;
  readonly name: string;
  readonly puzzle: EventId;
  readonly kind: Kind;
  /** csTimer's name for scrambles of only a part of the puzzle, such as `pll`. Such times are no bests of the event. */
  readonly subset?: string;
}

export interface Solve {
  readonly id: string;
  readonly session: string;
  /** Usually its session's, but csTimer lets one session hold several. */
  readonly puzzle: EventId;
  /** Milliseconds since 1970. Some imported solves have none. */
  readonly date?: number;
  /** Without the penalty. In Fewest Moves, a thousand for each move. */
  readonly ms: number;
  readonly penalty: Penalty;
  /** What the time penalties come to; two seconds for a "+2" that does not say. A DNF keeps it. */
  readonly penaltyMs?: number;
  /** How long the inspection took, where it was timed. */
  readonly inspectionMs?: number;
  /** Of a multi-blind attempt. */
  readonly cubes?: Cubes;
  readonly assisted: boolean;
  readonly scramble: string;
  readonly comment: string;
  /** When each phase but the last ended, in milliseconds from the start. */
  readonly phases: number[];
  /** The recorded moves, with spaces between; empty where there are none. */
  readonly moves: string;
  /** For each move, the milliseconds since the start, with spaces between. */
  readonly times: string;
  /** A smart cube lost some of the moves. */
  readonly incomplete?: boolean;
  /** The method that the player says it was, where the review took it for another. */
  readonly method?: string;
}

export const PENALTY_MS = 2000;
export const LONGEST_NAME = 200;

const DEFAULT_SESSIONS: ReadonlyMap<string, Session> = new Map(
  EVENTS.flatMap(({ id: puzzle, name, isPlayable }) =>
    KINDS.filter((kind) => kind === "real" || isPlayable).map((kind) => {
      const id = `${kind}-${puzzle}`;
      return [id, { id, name: name.en, puzzle, kind }];
    }),
  ),
);

/** Every event has a session that needs no making, and every cube one of each kind. */
export function defaultSessionWithId(id: string): Session | undefined {
  return DEFAULT_SESSIONS.get(id);
}

export function defaultSession(size: Size, kind: Kind): Session {
  return { id: `${kind}-${cubeEventId(size)}`, name: `${size}×${size}`, puzzle: cubeEventId(size), kind };
}

/** The cube on the screen is turned with open eyes and no hands. */
export function puzzlesFor(kind: Kind): readonly EventId[] {
  return EVENTS.filter((event) =>
    kind === "real" ? event.scramble && !event.isRetired : event.isPlayable,
  ).map(({ id }) => id);
}

export function addedMs({ penalty, penaltyMs }: Pick<Solve, "penalty" | "penaltyMs">): number {
  return penalty === "+2" ? (penaltyMs ?? PENALTY_MS) : 0;
}

export function timesOf({ times }: Pick<Solve, "times">): number[] {
  return times === "" ? [] : times.split(" ").map(Number);
}

/** As `countTurns` counts them. Of moves in another notation, all but the rotations. */
export function turnsOf({ moves, puzzle }: Pick<Solve, "moves" | "puzzle">): number {
  const { size } = eventOf(puzzle);
  const printed = size && parsePrinted(size, moves);
  return size && printed ? countTurns(size, printed) : (moves.match(/(?:^| )[^xyz ]/g)?.length ?? 0);
}

export function turnsPerSecond(turns: number, ms: number): string {
  return (ms > 0 ? (turns * 1000) / ms : 0).toFixed(2);
}

/** In whole hundredths, so that they add up to the time as it is shown. */
export function phaseDurations({ phases, ms }: Pick<Solve, "phases" | "ms">): number[] {
  const ends = [...phases, ms].map((end) => end - (end % 10));
  return ends.map((end, index) => end - (ends[index - 1] ?? 0));
}
