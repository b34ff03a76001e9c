import { FACES, type Face } from "../../cube/face";
import { sizeOf } from "../../cube/state";
import { methodFor } from "../../methods";
import { LAYERS } from "./layers-of";
import type { Moment } from "./moments";
import { REDUCTION_STEPS } from "./reduction";
import {
  type Candidate,
  type Fit,
  furthest,
  inTurn,
  SHORTEST_ALGORITHM,
  type Stages,
  turnsBetween,
} from "./stages";

function stagesFor(moments: readonly Moment[], firstColour: Face): Stages {
  const method = methodFor({ id: "seven", size: sizeOf(moments[0].state) });
  const unnumbered = method.size > 3 ? REDUCTION_STEPS.length : 0;
  const steps = method.steps.slice(unnumbered).map(({ id }) => id);
  const goals = steps.map(
    (_, index) =>
      ({ state }: Moment) =>
        method.progress(state, { firstColour }).done > unnumbered + index,
  );
  return { firstColour, steps, ends: inTurn(moments, goals) };
}

/** The colours whose corners were right, around their centre, before their cross was. */
function cornersFirst(moments: readonly Moment[]): Face[] {
  return FACES.filter((colour) => {
    const [corners, cross] = [LAYERS[colour].corners, LAYERS[colour].cross].map((pieces) =>
      moments.find((moment) => moment.offsetOf(pieces, colour) !== undefined),
    );
    return corners === moments[0] || turnsBetween(corners, cross) >= 3;
  });
}

function fitOf(moments: readonly Moment[], { steps, ends }: Stages, cfop?: Stages): Fit {
  const firstLayer = ends.at(steps.length > 3 ? 1 : 0);
  if (!firstLayer) return ends.length > 0 && !cfop?.ends.length ? "likely" : "none";
  // Other methods finish everything at once.
  if (turnsBetween(firstLayer, moments.at(-1)) < SHORTEST_ALGORITHM && ends.length === steps.length)
    return "none";
  if (!cfop) return "clear";
  // With two layers done from the start, the order of the last layer's steps decides.
  if (ends[2] === moments[0]) return new Set(ends).size > 3 ? "likely" : "possible";
  return turnsBetween(ends[0], cfop.ends.at(0)) > 0 ? "clear" : "possible";
}

/** The seven steps, which begin with the first layer's corners. `cfop` is absent on a 2×2, which has no cross. */
export function asSeven(
  moments: readonly Moment[],
  cfop?: Stages,
  isTriedAnyway = false,
): Candidate | undefined {
  const whole = moments.filter(({ halfway }) => !halfway);
  // The tutor's own measure is slow beside the others', so it is asked only about promising colours.
  const colours = cfop && !isTriedAnyway ? cornersFirst(whole) : FACES;
  if (colours.length === 0) return undefined;
  const stages = furthest(colours.map((colour) => stagesFor(whole, colour)));
  return { ...stages, fit: fitOf(whole, stages, cfop) };
}
