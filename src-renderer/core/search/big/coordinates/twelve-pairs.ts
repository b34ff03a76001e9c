import { EDGES } from "../../../cube/cubies";
import { FACES, type Face } from "../../../cube/face";
import type { State } from "../../../cube/state";
import { highWings, lowWings, partnersIn, type Row } from "../pieces/edges";
import { bitsOf, countBits, destinationsOf } from "../pieces/trait";
import { arrangementsOf, freeBelow, freeSlot, rankOfFour } from "./arrangements";
import type { Column, Coordinate, Setting } from "./coordinate";

/** The four edges between the front and the back come first: every symmetry keeps them there. */
const isBetween = (faces: readonly Face[]): boolean => !faces.includes("F") && !faces.includes("B");
const SLOTS = [...EDGES.filter(isBetween), ...EDGES.filter((faces) => !isBetween(faces))];

/** Where U R F D L B go under the half turns of the whole cube, alone and with a diagonal mirror. */
const FACE_MAPS = ["URFDLB", "DRBULF", "ULBDRF", "DLFURB", "RUFLDB", "LUBRDF", "RDBLUF", "LDFRUB"];
const SYMMETRIES = FACE_MAPS.map((images) =>
  SLOTS.map((faces) =>
    SLOTS.findIndex((slot) => faces.every((face) => slot.includes(images[FACES.indexOf(face)] as Face))),
  ),
);
const inverseOf = (goes: readonly number[]): number[] => goes.map((_, slot) => goes.indexOf(slot));
const INVERSES = SYMMETRIES.map(inverseOf);

/** The orders of the last eight partners. The pairing is even, which halves them. */
const TAILS = 20_160;

/**
 * For each high wing of a 4×4, the low slot that holds its partner: 240 million pairings. Eight
 * symmetries keep the phase's moves and so the distance, which leaves 31 million indices.
 *
 * The first four partners are the head. An index is that of the pairing seen through the symmetry
 * that gives it the smallest head. A value is that index × 8 + the symmetry.
 */
export class TwelvePairs implements Coordinate {
  readonly count: number;
  private readonly high = highWings(4, SLOTS);
  private readonly low = lowWings(4, SLOTS);
  /** The heads that no symmetry makes smaller, four slots each. */
  private readonly leaders: Uint8Array;
  /** For each head, in four bits a slot: its leader's number × 256 + a bit for each symmetry that leads there. */
  private readonly headings: Int32Array;
  private readonly moveCount: number;
  // These have twelve entries for each symmetry of each move, and last for each symmetry of no move.
  /** Which slot's high wing comes to a slot. */
  private readonly highComes: Uint8Array;
  /** Where a slot's low wing goes. */
  private readonly lowGoes: Uint8Array;
  private readonly bitCounts = new Uint8Array(1 << 12).map((_, bits) => countBits(bits));
  private readonly partners = new Uint8Array(12);

  constructor({ moves, tableFile }: Setting) {
    const journeys = ({ facelets }: Row): number[][] =>
      [...moves.map((move) => destinationsOf(4, facelets, move)), SYMMETRIES[0]].flatMap((goes) =>
        SYMMETRIES.map((images) => goes.map((slot) => images[slot])),
      );
    this.moveCount = moves.length;
    this.highComes = Uint8Array.from(journeys(this.high).flatMap(inverseOf));
    this.lowGoes = Uint8Array.from(journeys(this.low).flat());
    this.leaders = tableFile.keep(Uint8Array, () => Uint8Array.from(leadingHeads().flat()));
    this.headings = tableFile.keep(Int32Array, headings);
    this.count = (this.leaders.length / 4) * TAILS;
  }

  read(state: State): number[] {
    this.partners.set(partnersIn(state, this.high, this.low));
    return [this.valueAfter(this.moveCount)];
  }

  turn(value: number, { values, indices, moves }: Column, start: number, end: number): void {
    this.decode(value);
    for (let at = start; at < end; at++) {
      const turned = this.valueAfter(moves[at]);
      values[at] = turned;
      indices[at] = turned >> 3;
    }
  }

  indexOf(value: number): number {
    return value >> 3;
  }

  valueAt(index: number): number {
    return index << 3;
  }

  /** The value of `partners` after a move. */
  private valueAfter(move: number): number {
    const { partners, highComes, lowGoes, bitCounts } = this;
    const plain = move * 8 * 12;
    let head = 0;
    for (let slot = 0; slot < 4; slot++)
      head = (head << 4) | lowGoes[plain + partners[highComes[plain + slot]]];
    const heading = this.headings[head];
    let smallest = TAILS << 3;
    // A few heads are symmetric themselves, and then the tail decides.
    for (let left = heading & 255; left !== 0; left &= left - 1) {
      const symmetry = 31 - Math.clz32(left & -left);
      const row = plain + symmetry * 12;
      // From the end, each digit counts the later partners that are smaller.
      let later =
        (1 << lowGoes[row + partners[highComes[row + 11]]]) |
        (1 << lowGoes[row + partners[highComes[row + 10]]]);
      let tail = 0;
      for (let slot = 9, weight = 1; slot >= 4; weight = Math.imul(weight, 12 - slot), slot--) {
        const bit = 1 << lowGoes[row + partners[highComes[row + slot]]];
        tail += Math.imul(weight, bitCounts[later & (bit - 1)]);
        later |= bit;
      }
      smallest = Math.min(smallest, (tail << 3) | symmetry);
    }
    return (((heading >> 8) * TAILS) << 3) + smallest;
  }

  /** Leaves the pairing in `partners`. The last two go in the order that makes it even. */
  private decode(value: number): void {
    const comes = INVERSES[value & 7];
    const leader = ((value >> 3) / TAILS) | 0;
    let tail = (value >> 3) % TAILS;
    let weight = TAILS;
    let taken = 0;
    let inversions = 0;
    for (let slot = 0; slot < 12; slot++) {
      let below = 0;
      if (slot < 4) below = freeBelow(this.leaders[4 * leader + slot], taken);
      else if (slot === 10) below = inversions & 1;
      else if (slot < 10) {
        weight = (weight / (12 - slot)) | 0;
        below = (tail / weight) | 0;
        tail %= weight;
      }
      const partner = freeSlot(below, taken);
      this.partners[comes[slot]] = comes[partner];
      taken |= 1 << partner;
      inversions += below;
    }
  }
}

/** The ranks of a head seen through each symmetry. */
function imagesOf(head: readonly number[]): number[] {
  return SYMMETRIES.map((goes, symmetry) =>
    rankOfFour(head.map((_, slot) => goes[head[INVERSES[symmetry][slot]]])),
  );
}

function leadingHeads(): number[][] {
  return arrangementsOf(4, 12).filter((head, rank) => Math.min(...imagesOf(head)) === rank);
}

function headings(): Int32Array {
  const leaders = leadingHeads().map((head) => rankOfFour(head));
  const table = new Int32Array(12 << 12);
  for (const head of arrangementsOf(4, 12)) {
    const images = imagesOf(head);
    const smallest = Math.min(...images);
    const symmetries = bitsOf(images, (image) => image === smallest);
    table[head.reduce((bits, slot) => (bits << 4) | slot)] = (leaders.indexOf(smallest) << 8) | symmetries;
  }
  return table;
}
