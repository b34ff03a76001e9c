import { CORNERS, EDGES, type Piece } from "../cubies";
import { FACES, type Face } from "../face";
import { edgeFacelets, slotFacelets } from "../geometry";

export interface Slot {
  readonly faces: readonly Face[];
  readonly stickers: readonly number[];
}

/** Slots whose pieces can change places with one another, and with no others. */
export interface Orbit {
  readonly slots: readonly Slot[];
  /** In how many ways a piece can lie in a slot. */
  readonly ways: number;
  /** The piece that shows these faces' colours, in the order of a slot's stickers. */
  readonly pieces: ReadonlyMap<string, Piece>;
}

export interface Anatomy {
  readonly corners: Orbit;
  /** The middle edges; only odd sizes have them. */
  readonly edges?: Orbit;
  /** The other edges of a big cube. They cannot flip, so the order of their colours tells twins apart. */
  readonly wings: readonly Orbit[];
  /** In the order of the faces; only odd sizes have them. */
  readonly fixedCentres: readonly number[];
  /** Sets of 24 stickers, each of which holds four of every colour. */
  readonly movableCentres: readonly (readonly number[])[];
}

function orbitOf(slots: readonly Slot[], ways: number): Orbit {
  const pieces = new Map<string, Piece>();
  slots.forEach(({ faces }, home) => {
    for (let orientation = 0; orientation < ways; orientation++) {
      const cut = faces.length - orientation;
      pieces.set([...faces.slice(cut), ...faces.slice(0, cut)].join(""), { home, orientation });
    }
  });
  return { slots, ways, pieces };
}

/** Where a sticker's cell goes when its face turns a quarter clockwise. */
export function turnCell(size: number, cell: number): number {
  return (cell % size) * size + size - 1 - Math.floor(cell / size);
}

/** The 24 facelets that a sticker in this cell of a face can reach. */
function reachable(size: number, row: number, column: number): number[] {
  const cells = [row * size + column];
  while (cells.length < 4) cells.push(turnCell(size, cells[cells.length - 1]));
  return FACES.flatMap((_, face) => cells.map((cell) => face * size * size + cell));
}

function wingOrbit(size: number, depth: number): Orbit {
  const bothWays = EDGES.flatMap((faces) => [faces, faces.toReversed()]);
  return orbitOf(
    bothWays.map((faces) => ({ faces, stickers: edgeFacelets(size, faces, depth) })),
    1,
  );
}

function dissect(size: number): Anatomy {
  const slotsOf = (kind: typeof CORNERS): Slot[] =>
    kind.map((faces) => ({ faces, stickers: slotFacelets(size, faces) }));
  const inner = (end: number): number[] => Array.from({ length: end - 1 }, (_, index) => index + 1);
  const [rows, columns] = [inner(Math.floor(size / 2)), inner(Math.ceil(size / 2))];
  const isOdd = size % 2 === 1;
  return {
    corners: orbitOf(slotsOf(CORNERS), 3),
    edges: isOdd ? orbitOf(slotsOf(EDGES), 2) : undefined,
    wings: rows.map((depth) => wingOrbit(size, depth)),
    fixedCentres: isOdd ? FACES.flatMap((face) => slotFacelets(size, [face])) : [],
    movableCentres: rows.flatMap((row) => columns.map((column) => reachable(size, row, column))),
  };
}

const anatomyBySize: Anatomy[] = [];

export function anatomyOf(size: number): Anatomy {
  anatomyBySize[size] ??= dissect(size);
  return anatomyBySize[size];
}

/** The corners, the middle edges and each kind of wing. */
export function orbitsOf({ corners, edges, wings }: Anatomy): Orbit[] {
  return [corners, ...(edges ? [edges] : []), ...wings];
}

/** The sets of stickers that no turn mixes. Each holds every colour equally often. */
export function stickerSetsOf(anatomy: Anatomy): (readonly number[])[] {
  const ofPieces = orbitsOf(anatomy).map(({ slots }) => slots.flatMap(({ stickers }) => stickers));
  return [...ofPieces, anatomy.fixedCentres, ...anatomy.movableCentres].filter((set) => set.length > 0);
}
