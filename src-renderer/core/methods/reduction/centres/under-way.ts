// A centre's card gives one example of a technique that suits any layers, so it is known by its shape.

import { schemeOfPieces } from "../../../cube/diagnosis/scheme";
import { FACES, type Face } from "../../../cube/face";
import { moveThrough, regrips, withoutRotations } from "../../../cube/hold";
import { relabel, unlettered } from "../../../cube/letters";
import { invertMoves, type Move } from "../../../cube/move";
import { applyMoves, sizeOf } from "../../../cube/state";
import { cutsCentres, playedByLayers, type Shift, shiftsOf } from "../../../teaching/layerwise";
import { movesInRole, movesOf } from "../../../teaching/solution";
import { rewound, type Situation, type UnderWay } from "../../../teaching/under-way";
import { headwayOf } from "../headway";
import { inScheme } from "../part";
import { type Grid, gridOf } from "./grid";
import { nextCentrePart, partFor } from "./next-part";
import type { Option } from "./options";
import { nextTarget } from "./target";
import { allVariantsOf, chunksOf, taughtVariantsOf } from "./techniques";

type Begun = Pick<UnderWay, "start" | "part" | "played">;

/** A technique in one hold, with its turns as they look on the cube before it is held so. */
interface Shape {
  readonly option: Option;
  readonly turns: readonly Move[];
}

/** A set-up and a commutator. */
const MOST_SHIFTS = 9;

const shapesBySize: Map<string, Shape[]>[] = [];

function keyOf({ axis, spins }: Shift): string {
  return `${axis} ${spins}`;
}

/** By the shift that they begin with. Those that need no regrip come first. */
function shapesOf(grid: Grid): Map<string, Shape[]> {
  const { size } = grid;
  const variants = allVariantsOf(grid);
  const shapes = new Map<string, Shape[]>();
  for (const regrip of regrips(size)) {
    for (const source of ["F", "D"] as const) {
      for (const variant of variants) {
        const moves = movesOf(chunksOf(variant, source === "D"));
        const turns = moves.map((move) => moveThrough(size, regrip.hold, move));
        const key = keyOf(shiftsOf(size, turns.slice(0, 1))[0]);
        if (!shapes.has(key)) shapes.set(key, []);
        shapes
          .get(key)
          ?.push({ option: { stance: { regrip, source, sourceTurns: 0, topTurns: 0 }, variant }, turns });
      }
    }
  }
  return shapes;
}

/** The last moves, from the most that one technique could hold down to the very last. */
function endingsOf(size: number, recent: readonly Move[]): (readonly Move[])[] {
  return recent
    .map((_, index) => recent.slice(index))
    .filter((moves) => {
      const shifts = shiftsOf(size, withoutRotations(size, moves));
      return shifts.length <= MOST_SHIFTS && shifts.some(cutsCentres);
    });
}

/** The part that the tutor would have shown, if the last moves are some or all of it. */
function tutorsOwn(grid: Grid, situation: Situation, firstColour: Face): Begun | undefined {
  const { size } = grid;
  const variants = taughtVariantsOf(grid);
  const earlier = endingsOf(size, situation.recent).map((moves) => ({
    moves,
    start: rewound(situation, moves.length).position,
  }));
  const readings = earlier.flatMap(({ moves, start }) => {
    const part = nextCentrePart(grid, variants, start, firstColour);
    const made = shiftsOf(size, withoutRotations(size, moves));
    const played = part && playedByLayers(size, withoutRotations(size, part.moves), made);
    if (!part || played === undefined) return [];
    const after = headwayOf(applyMoves(start, part.moves), firstColour);
    return { start, part, played: movesInRole(part, "hold").length + played, after };
  });
  // A piece of another technique can look like one of the tutor's, but then leaves something broken.
  const most = Math.max(...earlier.map(({ start }) => headwayOf(start, firstColour)));
  return readings
    .filter(({ after }) => after >= most)
    .sort((a, b) => a.after - b.after)
    .at(-1);
}

/** The best technique that the last moves begin, of those whose end mends what they broke and loses nothing. */
function playersOwn(grid: Grid, { position, recent }: Situation, firstColour: Face): Begun | undefined {
  const { size } = grid;
  shapesBySize[size] ??= shapesOf(grid);
  const now = headwayOf(position, firstColour);
  const readings = endingsOf(size, recent).flatMap((moves) => {
    const wayBack = withoutRotations(size, invertMoves(moves));
    const made = shiftsOf(size, invertMoves(wayBack));
    const start = applyMoves(position, wayBack);
    const before = headwayOf(start, firstColour);
    // One turn that breaks nothing is a technique in itself.
    if (made.length === 1 && now >= before) return [];
    return (shapesBySize[size].get(keyOf(made[0])) ?? []).flatMap(({ option, turns }) => {
      const played = playedByLayers(size, turns, made);
      if (played === undefined || played === turns.length) return [];
      const after = headwayOf(applyMoves(start, turns), firstColour);
      return after > now && after >= before
        ? { option, start, played, after, left: turns.length - played }
        : [];
    });
  });
  const [best] = readings.sort((a, b) => b.after - a.after || a.left - b.left);
  if (!best) return undefined;
  const { stance, variant } = best.option;
  const start = applyMoves(best.start, stance.regrip.rotations);
  const target = nextTarget(grid, start, firstColour);
  const held = { stance: { ...stance, regrip: regrips(size)[0] }, variant };
  const part = target && partFor(grid, { state: start, target }, held);
  // Mending what was broken is enough, but there must be a piece to point at.
  return part?.pieces.length ? { start, part, played: best.played } : undefined;
}

/** The centre technique that the player is part-way through, if any. */
export function centreTechniqueUnderWay(
  { position, recent }: Situation,
  firstColour: Face,
): Begun | undefined {
  const grid = gridOf(sizeOf(position));
  const scheme = schemeOfPieces(position);
  const lettered = { position: relabel(position, scheme), recent };
  const first = FACES[scheme.indexOf(firstColour)];
  const begun = tutorsOwn(grid, lettered, first) ?? playersOwn(grid, lettered, first);
  if (!begun || begun.played === begun.part.moves.length) return undefined;
  return { ...begun, start: unlettered(begun.start, scheme), part: inScheme(begun.part, scheme) };
}
