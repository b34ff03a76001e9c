import { SIZES } from "../../cube/state";
import type { Picture } from "../../picture";
import { shrink } from "../pixels";
import { sceneOf } from "./evidence";
import { bestOfEachSize, type Grid, upright } from "./grid";
import { gridsIn } from "./judge";
import { type Lattice, latticesOf, membersOf } from "./lattice";
import { type Patch, patchesIn } from "./patches";

/** Enough to tell a 7×7's stickers apart when the face is a third as high as the picture. */
export const USUAL_PIXELS = 90_000;
/** The lattices with the most members are the only ones worth judging cell by cell. */
const MOST_LATTICES = 14;
const BEYOND_DOUBT = 0.9;

/** A picture that was cropped to the face needs no patches to show where its cells are. */
function croppedLattices({ width, height }: Picture, patches: readonly Patch[]): Lattice[] {
  if (Math.max(width, height) > 1.35 * Math.min(width, height)) return [];
  return SIZES.map((size) => {
    const perspective = [width / size, 0, width / size / 2, 0, height / size, height / size / 2, 0, 0, 1];
    const pitch = Math.sqrt(width * height) / size;
    const fitting = patches.filter(({ side }) => side > 0.55 * pitch && side < 1.2 * pitch);
    return { perspective, members: membersOf(perspective, fitting, () => true) };
  });
}

/** What may be a face, looking at the picture with about this many pixels: at most one grid of each size. */
export function findGrids(whole: Picture, pixels: number, effort = Infinity): Grid[] {
  const scene = sceneOf(shrink(whole, pixels));
  const patches = patchesIn(scene.edges, scene.picture.width);
  const promise = ({ members }: Lattice): number => members.length * Math.sqrt(members[0].patch.side);
  const grown = latticesOf(patches, effort).sort((a, b) => promise(b) - promise(a));
  const grids: Grid[] = [];
  for (const lattice of [...grown.slice(0, MOST_LATTICES), ...croppedLattices(scene.picture, patches)]) {
    if (lattice.members.length > 1) grids.push(...gridsIn(scene, lattice));
    if (grids.some(({ size, confidence }) => size > 2 && confidence > BEYOND_DOUBT)) break;
  }
  return bestOfEachSize(grids.filter(({ confidence }) => confidence > 0)).map(upright);
}
