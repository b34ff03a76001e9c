import type { Algorithm, Diagram } from "../../../teaching/card";
import type { Sign } from "../../../teaching/rules/signs";
import type { CardId } from "../../../teaching/solution";
import type { SevenStep } from "../steps";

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
  readonly step: SevenStep["id"];
  readonly signs: readonly Sign[];
  readonly turn?: "U" | "D";
  /** Its words turn the layer first, and the whole cube after it. */
  readonly turnsFirst?: boolean;
  readonly algorithm?: Algorithm;
  /** The slots to watch once the signs show. */
  readonly pieces: readonly string[];
  /** The slot to which the piece goes. */
  readonly target?: string;
  readonly sketch: Sketch;
  readonly isAside?: boolean;
}
