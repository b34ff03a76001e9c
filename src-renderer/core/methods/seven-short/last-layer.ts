import {
  LAST_CORNERS,
  LAST_EDGES,
  PIECES_OF_STEP,
  type Position,
  slotOf,
  unfinishedPieces,
} from "../seven/position";
import type { StepNumber } from "../seven/steps";
import { faceletsBroughtTo, type Manoeuvre, manoeuvresOf, play } from "./manoeuvre";

const LAST_STEPS = [4, 5, 6, 7] as const;

function applies(manoeuvre: Manoeuvre, position: Position): boolean {
  const method = manoeuvre.case;
  if (method.kind !== "prepare") return unfinishedPieces(play(position, manoeuvre), method.step).length === 0;
  if (unfinishedPieces(position, method.step).length !== method.wrong) return false;
  return !method.sticker || position.includes(faceletsBroughtTo(manoeuvre, method.sticker)[0]);
}

function keyOf(facelets: readonly number[]): number {
  return facelets.reduce((key, facelet) => key * 54 + facelet, 0);
}

const waysByPattern = new Map<number, readonly Manoeuvre[]>();

/** The manoeuvres that apply once steps 1–3 are done; none when the cube is solved. */
export function waysThroughLastLayer(position: Position, size: number): readonly Manoeuvre[] {
  const step: StepNumber | undefined = LAST_STEPS.find((each) => unfinishedPieces(position, each).length > 0);
  if (!step) return [];
  const facelets = PIECES_OF_STEP[step].map((piece) => position[piece]);
  const pattern = keyOf([size, step, ...(step === 4 || step === 6 ? facelets.map(slotOf) : facelets)]);
  let ways = waysByPattern.get(pattern);
  if (!ways) {
    ways = manoeuvresOf(size).filter(
      (manoeuvre) => manoeuvre.case.step === step && applies(manoeuvre, position),
    );
    waysByPattern.set(pattern, ways);
  }
  return ways;
}

export interface Ending {
  readonly length: number;
  readonly manoeuvres: readonly Manoeuvre[];
}

/** At most 62,208 entries, one for each last layer. */
const endingsByLayer = new Map<number, Ending>();

/** Three corners and three edges settle the other two. */
const TELLING_PIECES = [...LAST_CORNERS.slice(1), ...LAST_EDGES.slice(1)];

/** A small whole number, which a Map finds fastest: every facelet of the last layer is 15 to 53. */
function layerKeyOf(position: Position): number {
  let key = 0;
  for (const piece of TELLING_PIECES) key = key * 39 + position[piece] - 15;
  return key | 0;
}

/** The shortest way through steps 4–7 of a 3×3. */
export function shortestEnding(position: Position): Ending {
  const layer = layerKeyOf(position);
  let shortest = endingsByLayer.get(layer);
  if (shortest) return shortest;
  for (const way of waysThroughLastLayer(position, 3)) {
    const rest = shortestEnding(play(position, way));
    const length = way.length + rest.length;
    if (!shortest || length < shortest.length) shortest = { length, manoeuvres: [way, ...rest.manoeuvres] };
  }
  shortest ??= { length: 0, manoeuvres: [] };
  endingsByLayer.set(layer, shortest);
  return shortest;
}
