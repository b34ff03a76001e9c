import { invertMove, type Move } from "../../../cube/move";
import type { State } from "../../../cube/state";
import { allWings, piecesIn } from "../pieces/edges";
import { destinationsOf } from "../pieces/trait";
import type { PathFilter } from "./ida-star";
import { DEEPEST } from "./search";

const WINGS = 24;
const HIGH_SLOTS = 12;
/** For each wing a bit for its edge, and a bit above those if it is at home in a low slot. */
const LOW_BIT = 1 << 12;
const bitsOfWing = (wing: number): number => (1 << (wing % 12)) | (wing < 12 ? 0 : LOW_BIT);

/**
 * Passes a 4×4 whose high slots hold one wing of each edge, an even number of them strangers there:
 * one cube in 1,320. Such a cube can be paired by the moves that keep high wings high.
 */
export class WingFilter implements PathFilter {
  private readonly row = allWings(4);
  /** At move × 24 + slot, the slot whose wing comes there. */
  private readonly sources: Uint8Array;
  private readonly mixesSides: readonly boolean[];
  /** At depth × 24 + slot, the wing's bits. */
  private readonly wings = new Uint16Array((DEEPEST + 1) * WINGS);

  constructor(moves: readonly Move[]) {
    const sources = moves.map((move) => destinationsOf(4, this.row.facelets, invertMove(move)));
    this.sources = Uint8Array.from(sources.flat());
    this.mixesSides = sources.map((slots) => slots.slice(0, HIGH_SLOTS).some((slot) => slot >= HIGH_SLOTS));
  }

  begin(state: State): boolean {
    this.wings.set(piecesIn(state, this.row).map(bitsOfWing));
    return this.wings.subarray(0, HIGH_SLOTS).reduce((all, bits) => all ^ bits) === LOW_BIT - 1;
  }

  follow(depth: number, move: number): void {
    const { wings, sources } = this;
    const row = depth * WINGS;
    for (let slot = 0; slot < WINGS; slot++)
      wings[row + WINGS + slot] = wings[row + sources[move * WINGS + slot]];
  }

  passes(depth: number, move: number): boolean {
    if (!this.mixesSides[move]) return false;
    const { wings, sources } = this;
    let all = 0;
    for (let slot = 0; slot < HIGH_SLOTS; slot++) all ^= wings[depth * WINGS + sources[move * WINGS + slot]];
    return all === LOW_BIT - 1;
  }
}
