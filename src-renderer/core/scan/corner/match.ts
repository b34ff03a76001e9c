import type { Member } from "../grid/lattice";
import type { Patch } from "../grid/patches";
import { invert } from "../grid/perspective";
import { type Pose, perspectiveOf, placeOn, refitted, THREE } from "./pose";

/** A pose, and for each of its faces the patches that fill cells. Their sides and shapes are as seen from the front. */
export interface Fit {
  readonly pose: Pose;
  readonly faces: readonly (readonly Member[])[];
}

/** In cells. */
const MOST_OFFSET = 0.3;
const SIDES = { least: 0.5, most: 1.2 };
/** The sum of a patch's two variances. A square's is 2. */
const MOST_SPREAD = 2.6;
const MOST_ROUNDS = 6;

function membersOn(pose: Pose, face: number, patches: readonly Patch[], size: number): Member[] {
  const m = invert(perspectiveOf(pose, face));
  const best: (Member & { readonly offset: number })[] = [];
  for (const patch of patches) {
    const depth = m[6] * patch.x + m[7] * patch.y + m[8];
    const x = (m[0] * patch.x + m[1] * patch.y + m[2]) / depth;
    const y = (m[3] * patch.x + m[4] * patch.y + m[5]) / depth;
    if (!(x > -0.5 && y > -0.5 && x < size - 0.5 && y < size - 0.5)) continue;
    const cell = { x: Math.round(x), y: Math.round(y) };
    const offset = Math.sqrt((x - cell.x) ** 2 + (y - cell.y) ** 2);
    const index = cell.y * size + cell.x;
    if (offset >= (best[index]?.offset ?? MOST_OFFSET)) continue;

    // How a step in pixels moves across the cells, just here.
    const [a, b, c, d] = [m[0] - x * m[6], m[1] - x * m[7], m[3] - y * m[6], m[4] - y * m[7]];
    const area = Math.abs(a * d - b * c);
    const [xx, xy, yy] = patch.shape;
    const wide = (a * a * xx + 2 * a * b * xy + b * b * yy) / area;
    const high = (c * c * xx + 2 * c * d * xy + d * d * yy) / area;
    const side = (patch.side * Math.sqrt(area)) / Math.abs(depth);
    if (side < SIDES.least || side > SIDES.most || wide + high > MOST_SPREAD) continue;
    best[index] = { cell, offset, patch: { ...patch, side, shape: [wide, 0, high] } };
  }
  return Object.values(best);
}

/** The patches that fall into the cells of a cube of this size. */
export function matched(pose: Pose, patches: readonly Patch[], size: number): Fit {
  return { pose, faces: THREE.map((face) => membersOn(pose, face, patches, size)) };
}

export function countOf({ faces }: Fit): number {
  return faces[0].length + faces[1].length + faces[2].length;
}

/** Fits the pose to its patches and matches them again, until it finds no more. */
export function settled(start: Pose, patches: readonly Patch[], size: number): Fit {
  let fit = matched(start, patches, size);
  for (let round = 0, before = 0; round < MOST_ROUNDS && countOf(fit) > before; round++) {
    before = round === 0 ? 0 : countOf(fit);
    const sighted = fit.faces.flatMap((members, face) =>
      members.map(({ cell, patch }) => ({ place: placeOn(face, cell), at: patch })),
    );
    fit = matched(refitted(fit.pose, sighted), patches, size);
  }
  return fit;
}
