import type { Path } from "../course/path";
import type { Face } from "../cube/face";
import type { Random } from "../cube/random";
import type { Size, State } from "../cube/state";
import type { Text } from "../language/text";
import type { Card, Diagram } from "./card";
import type { CardId, Part, Solution, Step, StepId } from "./solution";
import type { Situation, UnderWay } from "./under-way";
import type { MethodWords } from "./words";

export interface SolveOptions {
  /** The letter to start with, whatever is built. */
  readonly firstColour?: Face;
  /** Otherwise this letter, unless another is clearly built. It is white's, and U if none is given. */
  readonly usualColour?: Face;
  /** A lesson keeps to the cards that it teaches, whatever luck has built. */
  readonly isLesson?: boolean;
  /** A big cube's reduction is long. It stops at a cube, after so many parts, of which this is true. */
  readonly isFarEnough?: (state: State, parts: number) => boolean;
}

export interface Progress {
  readonly firstColour: Face;
  /** How many of the method's steps hold, in order. */
  readonly done: number;
}

/** What a learner has made their own of a method with many algorithms. */
export interface Repertoire {
  /** The cases, or sets of them, that they know; without it, all. */
  readonly known?: readonly string[];
  /** Their own algorithms in printed notation, by case. */
  readonly algorithms?: Readonly<Record<CardId, string>>;
}

/** Names a teaching method. Plain data, so plans and jobs carry it; `methodFor` gives the method. */
export interface MethodChoice {
  /** A line of the list. From the 4×4 up, it is the method that finishes the reduced cube. */
  readonly id: string;
  readonly size: Size;
  readonly repertoire?: Repertoire;
}

/** A way to solve the 3×3: a line of the list in `methods/index.ts`. */
export interface Method {
  /** Games, settings and progress store it, so it never changes. */
  readonly id: string;
  readonly name: Text;
  /** It is only watched: nobody could follow it from cards. Hints go by the learner's own method. */
  readonly isShowOnly?: boolean;
  /** It solves with what the learner knows. */
  readonly takesRepertoire?: boolean;
  /** Nothing for the 2×2 if it does not solve that. */
  at(size: 2 | 3, repertoire?: Repertoire): TeachingMethod | undefined;
  /** Its part of the course. */
  paths(): readonly Path[];
}

/** What the tutor and the course know of one method on one size. */
export interface TeachingMethod {
  /** Lessons and cases are remembered under it: the choice's id, or "reduction". */
  readonly id: string;
  readonly choice: MethodChoice;
  readonly size: Size;
  readonly words: MethodWords;
  /** The steps in which an even cube's two parities show, once it is reduced. */
  readonly parities: { readonly swap: StepId; readonly flip: StepId };
  readonly steps: readonly Step[];
  /** In the order in which they are taught. */
  readonly cards: readonly Card[];
  /** Makes the tables that the first solve would otherwise make. */
  prepare?(): void;
  /** Takes any solvable state, however it is held. Finished steps get no parts. */
  solve(state: State, options?: SolveOptions): Solution;
  /** A step's parts until no card fits, on a cube that may have a parity. Without it, a parity is mended first. */
  partsOfStep?(state: State, step: StepId, firstColour: Face): Part[];
  /** Quick enough to ask after every move. It also takes a reduced cube that has a parity. */
  progress(state: State, options?: SolveOptions): Progress;
  /** The card's part, if the cube is held and set up for it, whichever piece the rule would take first. */
  readyPart?(state: State, card: CardId, firstColour: Face): Part | undefined;
  /** The cards that a cube shows, however it is held. For a method with so many that any few moves begin one. */
  casesOn?(state: State, options?: SolveOptions): readonly CardId[];
  /** For the free-form steps: it grows with the work, by whole numbers for what is finished. */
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
