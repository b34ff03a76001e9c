import { distanceBetween, type Point } from "../../picture";
import { otherSideOf, type Patch } from "./patches";
import { fitPerspective, invert, type Match, type Perspective, project } from "./perspective";

/** A patch, and the whole-numbered cell that it fills. */
export interface Member {
  readonly cell: Point;
  readonly patch: Patch;
}

/** Patches in rows and columns. It may cover a part of a face, or more than one. */
export interface Lattice {
  /** From cells to pixels. */
  readonly perspective: Perspective;
  readonly members: readonly Member[];
}

/** How far, in cells, a patch may lie from the middle of its cell. */
const MOST_OFFSET = 0.27;
const MOST_SIDE_RATIO = 1.5;
/** Beyond this, no lattice is a face: the search stops rather than cover a tiled wall. */
const MOST_MEMBERS = 70;

function areAlike(side: number, other: number): boolean {
  return side < other * MOST_SIDE_RATIO && other < side * MOST_SIDE_RATIO;
}

/** For each cell that `isWanted`, the patch that fits it best. */
export function membersOf(
  perspective: Perspective,
  patches: readonly Patch[],
  isWanted: (cell: Point) => boolean,
): Member[] {
  const toCells = invert(perspective);
  const best = new Map<number, Member & { readonly offset: number }>();
  for (const patch of patches) {
    const place = project(toCells, patch);
    const cell = { x: Math.round(place.x), y: Math.round(place.y) };
    const offset = distanceBetween(place, cell);
    if (!(offset < MOST_OFFSET) || !isWanted(cell)) continue;
    const key = cell.y * 1000 + cell.x;
    if (offset < (best.get(key)?.offset ?? 1)) best.set(key, { cell, patch, offset });
  }
  return [...best.values()];
}

/** Every other sticker along the diagonals makes a lattice too, which leaves the rest at its cells' corners. */
function isDiagonal({ perspective, members }: Lattice, patches: readonly Patch[]): boolean {
  const corners = members.map(({ cell }) => project(perspective, { x: cell.x + 0.5, y: cell.y + 0.5 }));
  const taken = corners.filter((corner) =>
    patches.some((patch) => distanceBetween(patch, corner) < 0.25 * patch.side),
  );
  return taken.length >= 0.25 * members.length;
}

function isWithin(reach: number, { x, y }: Point, members: readonly Member[]): boolean {
  for (const { cell } of members)
    if (Math.abs(cell.x - x) <= reach && Math.abs(cell.y - y) <= reach) return true;
  return false;
}

/** Grows outwards from two neighbours, fitting the perspective anew to each ring of patches. */
function grow(first: Patch, second: Patch, patches: readonly Patch[]): Lattice {
  const across = { x: second.x - first.x, y: second.y - first.y };
  const down = otherSideOf(first, second);
  const hint: Match = {
    from: { x: 0, y: 1 },
    to: { x: first.x + down.x, y: first.y + down.y },
    weight: 0.01,
  };
  const pitch = distanceBetween(first, second);
  const side = (first.side + second.side) / 2;
  const near = patches.filter(
    (patch) => areAlike(patch.side, side) && distanceBetween(patch, first) < 10 * pitch,
  );

  let perspective: Perspective = [across.x, down.x, first.x, across.y, down.y, first.y, 0, 0, 1];
  let members: Member[] = [
    { cell: { x: 0, y: 0 }, patch: first },
    { cell: { x: 1, y: 0 }, patch: second },
  ];
  for (let reach = 1; reach <= 2 && members.length < MOST_MEMBERS; ) {
    const found = membersOf(perspective, near, (cell) => isWithin(reach, cell, members));
    if (found.length <= members.length) {
      reach++;
      continue;
    }
    members = found;
    const matches = members.map(({ cell, patch }) => ({ from: cell, to: patch }));
    perspective = fitPerspective([...matches, hint], 4 * pitch * pitch);
    reach = 1;
  }
  return { perspective, members };
}

/** The pairs that may be neighbouring stickers, with their distance in sides. The largest patches come first. */
function* neighbours(patches: readonly Patch[]): Generator<[first: Patch, second: Patch, spacing: number]> {
  for (const [index, first] of patches.entries()) {
    for (let later = index + 1; later < patches.length; later++) {
      const second = patches[later];
      if (!areAlike(first.side, second.side)) break;
      const spacing = (2 * distanceBetween(first, second)) / (first.side + second.side);
      if (spacing >= 0.85 && spacing <= 1.75) yield [first, second, spacing];
    }
  }
}

/**
 * Lattices of three patches or more. A tiled wall or a keyboard has no end of them, so the search stops
 * when the members that it has gathered add up to `effort`.
 */
export function latticesOf(patches: readonly Patch[], effort: number): Lattice[] {
  const lattices: Lattice[] = [];
  /** The cell that a patch has in each lattice. */
  const cells: Map<Patch, Point>[] = [];
  const areJoined = (first: Patch, second: Patch): boolean =>
    cells.some((cellOf) => {
      const [one, other] = [cellOf.get(first), cellOf.get(second)];
      return one && other && distanceBetween(one, other) < 1.5;
    });
  let spent = 0;
  for (const [first, second, spacing] of neighbours(patches)) {
    if (spent > effort) break;
    if (areJoined(first, second)) continue;
    const lattice = grow(first, second, patches);
    const { members } = lattice;
    spent += members.length;
    const alike = patches.filter(({ side }) => areAlike(side, first.side));
    if (members.length < 3 || isDiagonal(lattice, alike)) continue;
    if (members.length < MOST_MEMBERS) lattices.push(lattice);
    if (members.length >= 4 && spacing <= 1.4)
      cells.push(new Map(members.map(({ patch, cell }) => [patch, cell])));
  }
  return lattices;
}
