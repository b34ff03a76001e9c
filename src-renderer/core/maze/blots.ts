import { type Box, boxOf, extentOf, gapBetween, heightOf, marginsIn, unionOf, widthOf } from "./box";
import { WALL } from "./grid";
import type { Plane } from "./plane";

/** In corridors. The pieces of one maze stand no further apart; a frame round the page stands further off. */
const NEAR = 1.5;
const FRAME_MARGIN = 3;
/** A plain loop is taken for the maze only if its outline is this many times as long as any other. */
const LOOP_HANDICAP = 6;

/** A connected piece of ink. */
export interface Blot extends Box {
  readonly seed: number;
  readonly area: number;
  /** The length of its edge. */
  readonly outline: number;
  readonly hasHoles: boolean;
}

export function blotOf(cells: Int32Array, { width, values }: Plane): Blot {
  let rowRuns = 0;
  let columnRuns = 0;
  // Where runs of neighbouring rows touch. A blot without holes has one fewer of these than it has runs.
  let joints = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (values[cell - width] !== WALL) columnRuns++;
    if (values[cell - 1] === WALL) continue;
    rowRuns++;
    if (values[cell - width] === WALL || values[cell - width - 1] === WALL) joints++;
    if (values[cell + width - 1] === WALL) joints++;
  }
  const outline = 2 * (rowRuns + columnRuns);
  // A large maze has millions of blots, and an object made by spreading is slower and larger.
  const { left, top, right, bottom } = boxOf(cells, width);
  return {
    left,
    top,
    right,
    bottom,
    seed: cells[0],
    area: cells.length,
    outline,
    hasHoles: joints >= rowRuns,
  };
}

/** A loop with no walls branching from it. */
function isPlainLoop(blot: Blot): boolean {
  return blot.hasHoles && blot.outline < 4.6 * (widthOf(blot) + heightOf(blot));
}

/** The blot with the longest outline, which no title or picture matches. A page of text has many, all small. */
function chiefOf(blots: readonly Blot[]): Blot | undefined {
  const claimOf = (blot: Blot): number => blot.outline / (isPlainLoop(blot) ? LOOP_HANDICAP : 1);
  const chief = blots.reduce((most, blot) => (claimOf(blot) > claimOf(most) ? blot : most));
  const peers = blots.filter((blot) => blot.outline > chief.outline / 3);
  const spread = extentOf(unionOf(peers));
  return peers.some((blot) => extentOf(blot) >= spread / 4) ? chief : undefined;
}

/** A picture has closed shapes or solid ones, and is smaller than the maze. */
function isPicture(blot: Blot, chief: Blot): boolean {
  const isSolid = blot.area / blot.outline > (2 * chief.area) / chief.outline;
  return (
    (blot.hasHoles || isSolid) && extentOf(blot) < 0.7 * extentOf(chief) && blot.outline < chief.outline / 2
  );
}

function adjoining(chief: Blot, blots: readonly Blot[], corridor: number): Set<Blot> {
  const long = blots.filter((blot) => extentOf(blot) >= extentOf(chief) / 3 && !isPicture(blot, chief));
  const walls = new Set([chief]);
  // A set's loop reaches the members that are added on the way.
  for (const wall of walls) {
    for (const blot of long) if (gapBetween(wall, blot) < NEAR * corridor) walls.add(blot);
  }
  return walls;
}

/** The long walls of the maze, and the frames drawn round its page. Nothing, if no blot could be a wall. */
export function sortBlots(
  blots: readonly Blot[],
  corridor: number,
): { walls: Set<Blot>; frames: Set<Blot> } | undefined {
  const chief = blots.length > 0 ? chiefOf(blots) : undefined;
  if (!chief) return undefined;
  const wallsWithout = (left: Set<Blot>): Set<Blot> =>
    adjoining(
      chief,
      blots.filter((blot) => !left.has(blot)),
      corridor,
    );
  const loops = blots.filter((blot) => isPlainLoop(blot) && Math.min(...marginsIn(blot, chief)) > 0);
  const inner = unionOf([...wallsWithout(new Set(loops))]);
  const frames = new Set(
    loops.filter((loop) => Math.max(...marginsIn(loop, inner)) > FRAME_MARGIN * corridor),
  );
  return { walls: wallsWithout(frames), frames };
}
