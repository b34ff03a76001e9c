import type { Face } from "../../../cube/face";
import { standingOf } from "./bars";
import { Gauge, type Position } from "./gauge";
import type { Grid } from "./grid";
import { isOnCard } from "./on-card";
import { afterOption, forEachOption, type Option, type Stance } from "./options";
import { nextTarget } from "./target";
import type { Variant } from "./techniques";

/** What a learner minds besides turns, reckoned in turns. */
const BOTHER = { rotation: 0.7, outOfSight: 0.5 } as const;
/** What a piece in a bar is worth, in turns. */
const PIECE = 4;
const MOST_FETCHES_TRIED = 24;

function costOf({ regrip, source, sourceTurns, topTurns }: Stance, { length }: Variant): number {
  const bother = BOTHER.rotation * regrip.rotations.length + (source === "D" ? BOTHER.outOfSight : 0);
  return length + Math.sign(sourceTurns) + Math.sign(topTurns) + bother;
}

/** Of the options that a card describes, the one that raises the level most for its turns. */
export function bestAdvance(
  grid: Grid,
  variants: readonly Variant[],
  position: Position,
): Option | undefined {
  const gauge = new Gauge(grid, position);
  let best: Option | undefined;
  let bestValue = Number.NEGATIVE_INFINITY;
  forEachOption(grid, variants, position, (stance, variant, onTarget, onTop, _, view) => {
    const level = gauge.levelOf(onTarget, view.isTargetOnTop ? 0 : onTop);
    if (level <= gauge.level || !isOnCard(grid, gauge, view, variant)) return;
    const value = gauge.countsPieces
      ? (level - gauge.level) / costOf(stance, variant)
      : PIECE * level - costOf(stance, variant);
    if (value <= bestValue) return;
    // The cube itself has the last word, since it is the rise that makes the reduction end.
    if (new Gauge(grid, afterOption(position, { stance, variant })).level <= gauge.level) return;
    best = { stance, variant };
    bestValue = value;
  });
  return best;
}

/** Takes a wanted piece out to another face, at no loss of level, so that the next part is an advance. */
export function bestFetch(
  grid: Grid,
  variants: readonly Variant[],
  position: Position,
  firstColour: Face,
): Option | undefined {
  const gauge = new Gauge(grid, position);
  const wanted = gauge.wanted();
  const busy = [gauge.bench, position.target.face];
  const lifts = variants.filter(({ technique }) => technique === "lift");
  const options: Option[] = [];
  forEachOption(grid, lifts, position, (stance, variant, onTarget, _, arrived) => {
    const { hold } = stance.regrip;
    const isOutwards = !busy.includes(hold.U) && busy.includes(hold[stance.source]);
    if (isOutwards && arrived & wanted && gauge.levelOf(onTarget, 0) >= 0) options.push({ stance, variant });
  });
  let tried = 0;
  for (const option of options.sort((a, b) => costOf(a.stance, a.variant) - costOf(b.stance, b.variant))) {
    const next = afterOption(position, option);
    if (new Gauge(grid, next).level < gauge.level) continue;
    const target = nextTarget(grid, next.state, firstColour);
    if (!target || bestAdvance(grid, variants, { ...next, target })) return option;
    if (++tried === MOST_FETCHES_TRIED) break;
  }
  return undefined;
}

/** The sure way: a commutator can fill any one cell of a centre and leave its other cells alone. */
export function bestFill(grid: Grid, variants: readonly Variant[], position: Position): Option {
  const { state, target } = position;
  const before = standingOf(grid, grid.cellsOf(state, target.face, target.colour));
  const commutators = variants.filter(({ technique }) => technique === "commutator");
  let best: Option | undefined;
  let bestValue = 0;
  forEachOption(grid, commutators, position, (stance, variant, onTarget) => {
    const value = (standingOf(grid, onTarget) - before) / costOf(stance, variant);
    if (value <= bestValue) return;
    best = { stance, variant };
    bestValue = value;
  });
  if (!best) throw new RangeError("A centre piece is missing");
  return best;
}
