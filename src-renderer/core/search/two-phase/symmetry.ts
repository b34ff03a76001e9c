import { CORNERS, type Cubies, EDGES } from "../../cube/cubies";
import { AXIS_OF, type Face } from "../../cube/face";
import { type Hold, regrips } from "../../cube/hold";

/** How a symmetry carries the slots of one kind, and the sides within each. */
interface SlotMap {
  readonly slots: readonly number[];
  readonly sides: readonly (readonly number[])[];
}

/** A rotation or reflection of space that maps the cube onto itself. */
export interface Symmetry {
  /** Where each face goes. */
  readonly faces: Hold;
  readonly mirrored: boolean;
  readonly corners: SlotMap;
  readonly edges: SlotMap;
}

function slotMap(kind: typeof CORNERS, faces: Hold): SlotMap {
  const images = kind.map((slot) => slot.map((face) => faces[face]));
  const slots = images.map((image) => kind.findIndex((slot) => image.every((face) => slot.includes(face))));
  return { slots, sides: images.map((image, slot) => image.map((face) => kind[slots[slot]].indexOf(face))) };
}

function symmetryOf(faces: Hold, mirrored: boolean): Symmetry {
  return { faces, mirrored, corners: slotMap(CORNERS, faces), edges: slotMap(EDGES, faces) };
}

function carry(
  { slots, sides }: SlotMap,
  pieces: readonly number[],
  orientations: readonly number[],
): [pieces: number[], orientations: number[]] {
  const [newPieces, newOrientations] = [pieces.slice(), orientations.slice()];
  for (let slot = 0; slot < pieces.length; slot++) {
    // The sticker that becomes the piece's reference, followed to the side where it comes to lie.
    const reference = sides[pieces[slot]].indexOf(0);
    newPieces[slots[slot]] = slots[pieces[slot]];
    newOrientations[slots[slot]] = sides[slot][(reference + orientations[slot]) % sides[slot].length];
  }
  return [newPieces, newOrientations];
}

/** The same position seen through a symmetry, and recoloured to match: just as far from solved. */
export function conjugate(cubies: Cubies, symmetry: Symmetry): Cubies {
  const [corners, twists] = carry(symmetry.corners, cubies.corners, cubies.twists);
  const [edges, flips] = carry(symmetry.edges, cubies.edges, cubies.flips);
  return { corners, twists, edges, flips };
}

/** Whether `a` looks like `b` through a symmetry. Nearly always the first corner already says no. */
export function looksLike(a: Cubies, b: Cubies, symmetry: Symmetry): boolean {
  const { slots } = symmetry.corners;
  if (!a.corners.every((piece, slot) => b.corners[slots[slot]] === slots[piece])) return false;
  const seen = conjugate(a, symmetry);
  return (["twists", "edges", "flips"] as const).every((part) =>
    seen[part].every((value, slot) => value === b[part][slot]),
  );
}

export const UPRIGHT_SYMMETRY_COUNT = 16;

let upright: readonly Symmetry[] | undefined;

/** The symmetries that keep the U–D axis upright, and so keep both phases' goals. The identity is first. */
export function uprightSymmetries(): readonly Symmetry[] {
  upright ??= regrips(3)
    .filter(({ hold }) => AXIS_OF[hold.U] === AXIS_OF.U)
    .flatMap(({ hold }) => [symmetryOf(hold, false), symmetryOf({ ...hold, R: hold.L, L: hold.R }, true)]);
  return upright;
}

let diagonal: readonly Symmetry[] | undefined;

/** The three rotations about the URF corner; each stands another axis upright. */
export function diagonalSymmetries(): readonly Symmetry[] {
  const isAtCorner = (face: Face): boolean => CORNERS[0].includes(face);
  diagonal ??= regrips(3)
    .filter(({ hold }) => CORNERS[0].every((face) => isAtCorner(hold[face])))
    .map(({ hold }) => symmetryOf(hold, false));
  return diagonal;
}
