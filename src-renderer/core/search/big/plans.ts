import type { Lens } from "../../cube/lens";
import type { phasesOfSeven, phasesOfSix } from "./phases/beyond";
import type { phasesOfFive } from "./phases/five";
import type { phasesOfFour } from "./phases/four";
import type { Phase } from "./phases/phase";
import { beam } from "./search/beam";
import { idaStar } from "./search/ida-star";
import type { Distance } from "./search/measures";
import type { Search } from "./search/search";
import { WingFilter } from "./search/wing-filter";
import { both, byCentres, recolouring, turning, type Viewer } from "./views";

interface Effort {
  /** Its part of the time, against the other steps'. Most goes where a wider beam saves most moves. */
  readonly share: number;
  /** About how many microseconds it takes for each unit of width, on the machine of docs/developers/big-solver.md. */
  readonly cost: number;
}

export interface Step extends Effort {
  readonly search: Search;
  readonly lens: Lens;
  readonly views: Viewer;
}

/** The steps that reduce a cube to a 3×3. */
export type Plan = readonly Step[];

type Four = ReturnType<typeof phasesOfFour>;
type Five = ReturnType<typeof phasesOfFive>;
type Six = ReturnType<typeof phasesOfSix>;
type Seven = ReturnType<typeof phasesOfSeven>;

const AS_IT_IS = turning("");
const ANY_AXIS_IN_FRONT = both(byCentres, turning("", "x", "y"));
const EITHER_AXIS_ON_TOP = turning("", "z");
const ANY_COLOURS_IN_FRONT = both(turning("", "x", "y"), recolouring("", "x", "y"));
const EITHER_COLOURS_ON_TOP = recolouring("", "z");

/** Where look-alikes seldom lead a beam astray, it lets in more, and so gives the next phase more starts. */
const ROOMY = 0.1;

/** A larger cube has too little time for each step to risk getting lost. */
const crowdingIn = (lens: Lens): number | undefined =>
  lens.at(-1) === 4 && lens[1] === 1 ? ROOMY : undefined;

const whole = (size: number): Lens => Array.from({ length: size }, (_, layer) => layer);

function step(search: Search, lens: Lens, effort: Effort, views = AS_IT_IS): Step {
  return { search, lens, views, ...effort };
}

function wingSearch(phase: Phase<Distance>): Search {
  return idaStar(phase, new WingFilter(phase.moves));
}

function oneAxisOfFive(five: Five, lens: Lens, views?: Viewer): Step {
  return step(beam(five.oneAxis, crowdingIn(lens)), lens, { share: 1.3, cost: 7 }, views);
}

function axesOfFive(five: Five, lens: Lens): Step {
  return step(beam(five.axes, crowdingIn(lens)), lens, { share: 0.5, cost: 3 });
}

/** With the centres on their axes, this pairs the edges of a 5×5 and finishes its centres. */
function edgesOfFive(five: Five, lens: Lens): Step[] {
  return [
    step(beam(five.sides), lens, { share: 3, cost: 22 }, ANY_AXIS_IN_FRONT),
    step(beam(five.fourEdges, crowdingIn(lens)), lens, { share: 6.5, cost: 42 }, EITHER_AXIS_ON_TOP),
    step(beam(five.eightEdges, crowdingIn(lens)), lens, { share: 3, cost: 16 }),
  ];
}

export function planOfFour(four: Four): Plan {
  return [
    step(idaStar(four.oneAxis), whole(4), { share: 0.2, cost: 0.2 }, ANY_COLOURS_IN_FRONT),
    step(wingSearch(four.axesAndSides), whole(4), { share: 2.7, cost: 9 }, EITHER_COLOURS_ON_TOP),
    step(beam(four.pairs), whole(4), { share: 3.3, cost: 12 }),
  ];
}

export function planOfFive(five: Five): Plan {
  const lens = whole(5);
  return [oneAxisOfFive(five, lens, ANY_AXIS_IN_FRONT), axesOfFive(five, lens), ...edgesOfFive(five, lens)];
}

export function planOfSix(four: Four, five: Five, six: Six): Plan {
  const inside = [0, 2, 3, 5];
  const outside = [0, 1, 2, 4, 5];
  return [
    step(beam(six.firstBars), whole(6), { share: 2, cost: 24 }, ANY_COLOURS_IN_FRONT),
    oneAxisOfFive(five, outside),
    step(beam(six.otherBars), whole(6), { share: 2, cost: 13 }, EITHER_COLOURS_ON_TOP),
    axesOfFive(five, outside),
    step(beam(six.blocks), whole(6), { share: 2, cost: 17 }),
    step(wingSearch(four.sides), inside, { share: 0.3, cost: 5 }, turning("", "x", "y")),
    step(beam(four.pairs), inside, { share: 1.5, cost: 11 }),
    ...edgesOfFive(five, outside),
  ];
}

export function planOfSeven(five: Five, seven: Seven): Plan {
  const inside = [0, 2, 3, 4, 6];
  const outside = [0, 1, 3, 5, 6];
  return [
    oneAxisOfFive(five, inside, ANY_AXIS_IN_FRONT),
    step(beam(seven.firstBars), whole(7), { share: 2, cost: 25 }),
    oneAxisOfFive(five, outside),
    axesOfFive(five, inside),
    step(beam(seven.otherBars), whole(7), { share: 2, cost: 17 }),
    axesOfFive(five, outside),
    step(beam(seven.blocks), whole(7), { share: 6, cost: 45 }),
    ...edgesOfFive(five, inside),
    ...edgesOfFive(five, outside),
  ];
}
