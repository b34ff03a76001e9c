import { faceletsOf } from "../cube/geometry";
import { algorithm } from "../cube/notation";
import { type State, sizeOf } from "../cube/state";
import type { CardId, Segment, StepId } from "./solution";

/** A few moves with a name and a purpose. */
export interface Chunk {
  readonly id: string;
  /** Printed notation. */
  readonly moves: string;
}

/** The id of a chunk that only links those with names. */
export const UNNAMED = "";

export interface Algorithm {
  readonly id: string;
  readonly chunks: readonly Chunk[];
  /** How often in a row the case needs it, if more than once. */
  readonly times?: number;
  /** A turn or two whose point can be seen, and so nothing to learn by heart. */
  readonly isObvious?: boolean;
}

export function inChunks(
  id: string,
  ...chunks: readonly (readonly [id: string, moves: string])[]
): Algorithm {
  return { id, chunks: chunks.map(([chunk, moves]) => ({ id: chunk, moves })) };
}

/** Lettered with the first colour as U and the last as D. */
export interface Diagram {
  /** "?" is a sticker that does not matter. */
  readonly state: State;
  /** The front and the right (or left), from above or below; or straight down on the top and its rim. */
  readonly view: "above" | "below" | "above-left" | "below-left" | "top";
  /** The facelets that decide the case. Seen from above, those underneath are drawn below the cube. */
  readonly marked?: readonly number[];
  /** So are those on the side, left or right, that the view hides: beside the cube. */
  readonly showsFarSide?: boolean;
  /** Facelets of pieces that are right already. */
  readonly ticked?: readonly number[];
  /** From one facelet to another. */
  readonly arrows?: readonly (readonly [from: number, to: number])[];
}

/** The deciding facelets that the view hides, and that are drawn outside the cube. */
export function hungFacelets({ state, view, marked = [], showsFarSide }: Diagram): number[] {
  if (!view.startsWith("above")) return [];
  const farSide = showsFarSide && (view === "above" ? "L" : "R");
  return marked.filter((index) => ["D", farSide].includes(faceletsOf(sizeOf(state))[index].face));
}

/** One case of a method. */
export interface Card {
  readonly id: CardId;
  readonly step: StepId;
  /** None where the case is only a matter of turning until something matches. */
  readonly algorithm?: Algorithm;
  /** The cube as it is held when the algorithm begins; without an algorithm, what to reach. */
  readonly picture: Diagram;
  /** Other shapes of the case, or a second view of it. */
  readonly otherPictures?: readonly Diagram[];
  /** Only met after a slip or an odd start: it gets no lesson, and no place on the cheat sheet. */
  readonly isAside?: boolean;
  /** A rule for the learner to go by. The solver finds a shorter way, so no part is of this card. */
  readonly isAdvice?: boolean;
  /** Its moves depend on the cube, so its picture does not tell how it ends. */
  readonly endsVariously?: boolean;
}

/** The cards that only say which way up to take hold of the cube. */
export function isHolding(id: CardId): boolean {
  return id.startsWith("hold.");
}

export function notationOf({ chunks }: Algorithm): string {
  return chunks.map((chunk) => chunk.moves).join(" ");
}

/** With every repeat. */
export function segmentsOf({ chunks, times = 1 }: Algorithm, size: number): Segment[] {
  const once = chunks.map(
    ({ id, moves }): Segment => ({ role: "algorithm", chunk: id, moves: algorithm(moves, size) }),
  );
  return Array.from({ length: times }, () => once).flat();
}
