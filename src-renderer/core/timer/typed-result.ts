import { type EventId, eventOf } from "./events";
import { MOST_MOVES, movesResult } from "./fewest-moves";
import { CUBE_COUNTS } from "./multi-blind";
import { readMs, readTiming, readTypedTime, type Timing } from "./result";

function readMoveCount(text: string): Timing | undefined {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  return count > 0 && count <= MOST_MOVES ? movesResult(count) : undefined;
}

/** 8/10 54:32, where 5432 will do for the time. */
function readCubes(text: string): Timing | undefined {
  const [, solved, attempted, time = ""] = /^(\d+) ?\/ ?(\d+)[ ,]+(?:in )?(.+)$/.exec(text) ?? [];
  const cubes = { solved: Number(solved), attempted: Number(attempted) };
  const timing = readTiming(time, (clock) => readMs(clock.replace(/^(\d{1,2})(\d\d)$/, "$1:$2")));
  const { fewest, most } = CUBE_COUNTS;
  const isPossible = cubes.attempted >= Math.max(fewest, cubes.solved) && cubes.attempted <= most;
  return timing && timing.ms > 0 && isPossible ? { ...timing, cubes } : undefined;
}

/** A result of that event, as a player types it or as `formatInFull` writes it. */
export function readTypedResult(text: string, puzzle: EventId): Timing | undefined {
  const { score } = eventOf(puzzle);
  const plain = text.normalize("NFKC").trim();
  if (!score || /^DNF$/i.test(plain)) return readTypedTime(plain);
  const failed = /^DNF ?\((.*)\)$/i.exec(plain)?.[1];
  const timing = (score === "moves" ? readMoveCount : readCubes)(failed ?? plain);
  return timing && failed ? { ...timing, penalty: "dnf" } : timing;
}
