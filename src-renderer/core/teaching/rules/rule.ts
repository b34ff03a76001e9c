import type { Face } from "../../cube/face";
import type { State } from "../../cube/state";
import type { Algorithm, Diagram } from "../card";
import type { CardId, Part, Step, StepId } from "../solution";
import type { Sign } from "./signs";

/** What a card's picture is drawn from. */
export interface Sketch {
  readonly view: Diagram["view"];
  readonly showsFarSide?: boolean;
  /** Moves that make the case on a solved cube, one for each picture. Without any: the algorithm, undone. */
  readonly examples?: readonly string[];
  /** Stickers that decide the case, where these are not simply those of `pieces`. */
  readonly marked?: readonly string[];
  /** Finished pieces to show, beyond those that every card of the step shows. */
  readonly beside?: readonly string[];
  readonly ticked?: readonly string[];
  readonly arrows?: readonly (readonly [from: string, to: string])[];
}

/**
 * A card as the teacher reads it. With an algorithm: turn the whole cube about its upright axis, and the
 * layer `turn`, until the signs show; then play it. Without one: turn that layer until the signs show.
 */
export interface Rule {
  readonly id: CardId;
  readonly step: StepId;
  readonly signs: readonly Sign[];
  readonly turn?: "U" | "D";
  /** Its words turn the layer first, and the whole cube after it. */
  readonly turnsFirst?: boolean;
  readonly algorithm?: Algorithm;
  /** The slots to watch once the signs show. A lone one holds the piece that the card is about. */
  readonly pieces: readonly string[];
  /** Of those slots, only the ones that show this sign. */
  readonly onlyIf?: (slot: string) => Sign;
  /** The card is about a pattern, and its lone slot only fixes the hold. */
  readonly isPattern?: boolean;
  /** The slot to which the piece goes. */
  readonly target?: string;
  readonly sketch: Sketch;
  readonly isAside?: boolean;
}

/** A method that is taught by rules. */
export interface Rulebook {
  readonly steps: readonly Step[];
  /** The cards to go through in a step. The first that fits is the one to use. */
  rulesFor(step: StepId): readonly Rule[];
  /** Where a step holds the first colour. */
  firstColourOn(step: StepId): "U" | "D";
  /** Brings it there; nothing if it is there. */
  holdPart(state: State, firstColour: Face, place: "U" | "D"): Part | undefined;
}
