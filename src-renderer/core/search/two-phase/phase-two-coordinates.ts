import type { Cubies } from "../../cube/cubies";
import { BOTTOM, layersFrom, ORDERS, placementOf, SLICE, TOP } from "./coordinates";
import type { Tables } from "./tables";
import { LONGEST_PATH, TURN_COUNT } from "./turns";

/** Where the five fours of pieces are: the corners' top and bottom, and the edges' top, bottom and slice. */
export type Placements = readonly number[];
const FOURS = 5;

export function placementsOf({ corners, edges }: Cubies): Placements {
  return [
    placementOf(corners, TOP),
    placementOf(corners, BOTTOM),
    placementOf(edges, TOP),
    placementOf(edges, BOTTOM),
    placementOf(edges, SLICE),
  ];
}

/**
 * Phase one ignores which piece is which, and phase two needs to know. This takes the pieces along
 * phase one's paths; one path starts much like the last, so only its new turns are made.
 */
export class PhaseTwoCoordinates {
  // Phase two's coordinates at the end of the path.
  corners = 0;
  edges = 0;
  sliceOrder = 0;

  private readonly turns = new Uint8Array(LONGEST_PATH);
  private known = 0;
  /** The placements before each turn, and after the last. */
  private readonly stops = new Uint16Array((LONGEST_PATH + 1) * FOURS);

  constructor(private readonly tables: Tables) {}

  startAt(placements: Placements): void {
    for (let four = 0; four < FOURS; four++) this.stops[four] = placements[four];
    this.known = 0;
  }

  follow(path: Uint8Array, length: number): void {
    const { turns, stops } = this;
    const { cornerPlacementMoveTable, edgePlacementMoveTable } = this.tables;
    let step = 0;
    while (step < this.known && turns[step] === path[step]) step++;
    for (; step < length; step++) {
      const turn = path[step];
      const from = step * FOURS;
      const to = from + FOURS;
      turns[step] = turn;
      stops[to] = cornerPlacementMoveTable[stops[from] * TURN_COUNT + turn];
      stops[to + 1] = cornerPlacementMoveTable[stops[from + 1] * TURN_COUNT + turn];
      stops[to + 2] = edgePlacementMoveTable[stops[from + 2] * TURN_COUNT + turn];
      stops[to + 3] = edgePlacementMoveTable[stops[from + 3] * TURN_COUNT + turn];
      stops[to + 4] = edgePlacementMoveTable[stops[from + 4] * TURN_COUNT + turn];
    }
    this.known = length;
    const end = length * FOURS;
    this.corners = layersFrom(stops[end], stops[end + 1]);
    this.edges = layersFrom(stops[end + 2], stops[end + 3]);
    this.sliceOrder = stops[end + 4] % ORDERS;
  }
}
