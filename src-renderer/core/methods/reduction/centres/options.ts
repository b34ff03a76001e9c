import { FACES, type Face, mapFaces, OPPOSITE } from "../../../cube/face";
import { NET_NEIGHBOURS } from "../../../cube/geometry";
import { type Regrip, regrips } from "../../../cube/hold";
import { faceMove, type Move, type Turns } from "../../../cube/move";
import { applyMoves } from "../../../cube/state";
import { movesOf } from "../../../teaching/solution";
import type { Position, Target } from "./gauge";
import type { Cells, Grid } from "./grid";
import type { View } from "./on-card";
import { chunksOf, type Variant } from "./techniques";

/** A hold, the face from which pieces come, and the quarter turns that line that face and the top up. */
export interface Stance {
  readonly regrip: Regrip;
  readonly source: "F" | "D";
  readonly sourceTurns: number;
  readonly topTurns: number;
}

export interface Option {
  readonly stance: Stance;
  readonly variant: Variant;
}

/**
 * Hears of an option by the cells that then have the target's colour: on its own face, on the top, and those of
 * the top that have just come up; and by the view before it.
 */
export type Listener = (
  stance: Stance,
  variant: Variant,
  onTarget: Cells,
  onTop: Cells,
  arrived: Cells,
  view: View,
) => void;

/** The faces that the upright layers pass, each fed by the next. */
const RING = ["U", "F", "D", "B"] as const;

function tryStance(
  grid: Grid,
  variants: readonly Variant[],
  target: Target,
  stance: Stance,
  cells: readonly Cells[],
  listener: Listener,
): void {
  const { face, finished } = target;
  const reach = RING.indexOf(stance.source);
  const ring = RING.map((each) => cells[FACES.indexOf(each)]);
  ring[0] = grid.turned(ring[0], stance.topTurns);
  ring[reach] = grid.turned(ring[reach], stance.sourceTurns);
  ring[3] = grid.turned(ring[3], 2);
  const top = ring[0];
  const source = ring[reach];
  const place = (RING as readonly Face[]).indexOf(face);
  const view = { top, source, isTargetOnTop: place === 0 };
  const untouched = cells[FACES.indexOf(face)];
  const canSlide = !RING.some((each) => finished.includes(each));
  const fixedCentre = grid.width % 2 === 1 && place >= 0 ? 1 << (grid.middle * (grid.width + 1)) : 0;

  for (const variant of variants) {
    const band = variant.cells;
    if ((source & band) === 0) continue;
    const raised = (top & ~band) | (source & band);
    if (variant.technique === "slide") {
      if (!canSlide || band & fixedCentre) continue;
      const onTarget = place < 0 ? untouched : (ring[place] & ~band) | (ring[(place + reach) % 4] & band);
      listener(stance, variant, onTarget, raised, source & band, view);
    } else if (variant.technique === "lift") {
      const twisted = grid.turned(raised, variant.twist);
      // What comes back to the top with the layers is not counted: nobody would have planned on it.
      const saved = twisted & ~band;
      const newSource = (source & ~band) | (twisted & band);
      const elsewhere = place === reach ? newSource : untouched;
      const arrived = grid.turned(source & band, variant.twist) & ~band;
      listener(stance, variant, place === 0 ? saved | (top & band) : elsewhere, saved, arrived, view);
    } else if (place === 0) listener(stance, variant, raised, raised, source & band, view);
  }
}

/** Tells the listener of every option that keeps the finished centres. */
export function forEachOption(
  grid: Grid,
  variants: readonly Variant[],
  position: Position,
  listener: Listener,
): void {
  const { colour, finished } = position.target;
  const atHome = mapFaces((face) => grid.cellsOf(position.state, face, colour));
  for (const regrip of regrips(grid.size)) {
    if (finished.includes(regrip.hold.U)) continue;
    const cells = FACES.map((place) => grid.turned(atHome[regrip.hold[place]], quartersOf(regrip, place)));
    const held = heldTarget(position.target, regrip);
    for (const source of ["F", "D"] as const) {
      if (finished.includes(regrip.hold[source]) || cells[FACES.indexOf(source)] === 0) continue;
      for (let sourceTurns = 0; sourceTurns < 4; sourceTurns++) {
        for (let topTurns = 0; topTurns < 4; topTurns++)
          tryStance(grid, variants, held, { regrip, source, sourceTurns, topTurns }, cells, listener);
      }
    }
  }
}

/** By how many clockwise quarters a regrip turns the face that it brings to a place, as the net shows it. */
function quartersOf({ hold }: Regrip, place: Face): number {
  const { right, below } = NET_NEIGHBOURS[hold[place]];
  return [right, OPPOSITE[below], OPPOSITE[right], below].indexOf(hold[NET_NEIGHBOURS[place].right]);
}

function heldTarget({ face, colour, finished }: Target, { hold }: Regrip): Target {
  const placeOf = (each: Face): Face => FACES.find((place) => hold[place] === each) ?? each;
  return { face: placeOf(face), colour, finished: finished.map(placeOf) };
}

export function setupOf({ source, sourceTurns, topTurns }: Stance): Move[] {
  const turn = (face: Face, quarters: number): Move[] =>
    quarters > 0 ? [faceMove(face, quarters as Turns)] : [];
  return [...turn(source, sourceTurns), ...turn("U", topTurns)];
}

export function afterOption(position: Position, { stance, variant }: Option): Position {
  const technique = movesOf(chunksOf(variant, stance.source === "D"));
  return {
    state: applyMoves(position.state, [...stance.regrip.rotations, ...setupOf(stance), ...technique]),
    target: heldTarget(position.target, stance.regrip),
  };
}
