import type { Face } from "../cube/face";
import type { Random } from "../cube/random";
import type { Size, State } from "../cube/state";
import type { Card, Diagram } from "./card";
import type { CardId, Part, Solution, Step, StepId } from "./solution";
import type { Situation, UnderWay } from "./under-way";

export interface SolveOptions {
  /** The letter to start with, whatever is built. */
  readonly firstColour?: Face;
  /** Otherwise this letter, unless another is clearly built. It is white's, and U if none is given. */
  readonly usualColour?: Face;
  /** `seven-short`: as few moves as the steps allow. */
  readonly shortened?: boolean;
  /** A big cube's reduction is long. It stops at a cube, after so many parts, of which this is true. */
  readonly isFarEnough?: (state: State, parts: number) => boolean;
}

export interface Progress {
  readonly firstColour: Face;
  /** How many of the method's steps hold, in order. */
  readonly done: number;
}

/** What the tutor and the course know of a way to solve one size. */
export interface TeachingMethod {
  readonly size: Size;
  readonly steps: readonly Step[];
  /** In the order in which they are taught. */
  readonly cards: readonly Card[];
  /** Takes any solvable state, however it is held. Finished steps get no parts. */
  solve(state: State, options?: SolveOptions): Solution;
  /** Quick enough to ask after every move. */
  progress(state: State, options?: SolveOptions): Progress;
  /** The card's part, if the cube is held and set up for it, whichever piece the rule would take first. */
  readyPart?(state: State, card: CardId, firstColour: Face): Part | undefined;
  /** For the steps without a number, which can be done in many ways: it grows with the work, by whole numbers for what is finished. */
  headway?(state: State, firstColour: Face): number;
  /** The technique that the player is part-way through, where its card has an example and no algorithm. */
  techniqueUnderWay?(situation: Situation, options?: SolveOptions): UnderWay | undefined;
  /** A card that stands for many layers, drawn for one part on the cube as it is `ready` for the algorithm. */
  drawnFor?(card: Card, part: Part, ready: State, firstColour: Face): Card;
  /** A random cube with this case next, where the method has a better way to find one than by chance. */
  drill?(card: CardId, firstColour: Face, random: Random): State | undefined;
  /** A random cube with every earlier step done and this one not, held as the step holds it. */
  practice(step: StepId, firstColour: Face, random: Random): State;
  /** The cube when a step is done. */
  goal(step: StepId): Diagram;
}
