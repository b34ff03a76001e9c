/** A mouse makes Dw as 2D and D, and hands make 2R as Rw and R'. So moves are compared layer by layer. */
import { AXIS_OF, type Axis } from "../cube/face";
import { type Move, slabOf, spinOf } from "../cube/move";

/** What a run of parallel turns comes to. */
export interface Shift {
  readonly axis: Axis;
  /** Quarter turns, from 0 to 3, of each layer along the axis. */
  readonly spins: readonly number[];
}

export function shiftsOf(size: number, moves: readonly Move[]): Shift[] {
  const shifts: Shift[] = [];
  for (const move of moves) {
    const { axis, low, high } = slabOf(size, move);
    const before = shifts.at(-1)?.axis === axis ? shifts.pop()?.spins : undefined;
    const spins = Array.from({ length: size }, (_, layer) => {
      const place = layer - (size - 1) / 2;
      return ((before?.[layer] ?? 0) + (place >= low && place <= high ? spinOf(move) + 4 : 0)) % 4;
    });
    if (spins.some(Boolean)) shifts.push({ axis, spins });
  }
  return shifts;
}

export function cutsCentres({ spins }: Shift): boolean {
  return spins.slice(1, -1).some(Boolean);
}

function isSame(a: Shift, b: Shift): boolean {
  return a.axis === b.axis && a.spins.every((spin, layer) => spin === b.spins[layer]);
}

/** Some of its layers, or half of a half turn. */
function isPartOf(part: Shift, { axis, spins }: Shift): boolean {
  return (
    part.axis === axis &&
    part.spins.every((spin, layer) => [0, spins[layer]].includes(spin) || spins[layer] === 2)
  );
}

/** Where in `moves` each shift's run of parallel turns ends. Most moves fail here, at little cost. */
function endsOfRuns(moves: readonly Move[], shifts: readonly Shift[]): number[] | undefined {
  const ends: number[] = [];
  let end = 0;
  for (const { axis } of shifts) {
    const from = end;
    while (end < moves.length && AXIS_OF[moves[end].face] === axis) end++;
    if (end === from) return undefined;
    ends.push(end);
  }
  return ends;
}

/** How many of `moves` the shifts make in full; nothing unless they are how those moves begin. */
export function playedByLayers(
  size: number,
  moves: readonly Move[],
  made: readonly Shift[],
): number | undefined {
  const ends = endsOfRuns(moves, made);
  if (!ends) return undefined;
  let played = 0;
  for (const [index, shift] of made.entries()) {
    const end = ends[index];
    const stages = Array.from({ length: end - played }, (_, more) =>
      shiftsOf(size, moves.slice(played, played + more + 1)).at(0),
    );
    const reached = 1 + stages.findLastIndex((stage) => stage && isSame(stage, shift));
    if (reached > 0 && played + reached === end) played = end;
    else if (index < made.length - 1) return undefined;
    else if (reached > 0) return played + reached;
    else {
      const begun = stages.findIndex((stage) => stage && isPartOf(shift, stage));
      return begun < 0 ? undefined : played + begun;
    }
  }
  return played;
}
