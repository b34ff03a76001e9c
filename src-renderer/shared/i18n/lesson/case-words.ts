import type { Text } from "../text";

/** The names of the first and the last colour, or words that stand for them. */
export interface Colours {
  readonly first: Text;
  readonly last: Text;
}

export interface CaseWords {
  readonly title: Text;
  /** How to tell this case from the others. */
  readonly recognise: (colours: Colours) => Text;
  /** What a set-up turn achieves: it completes "Turn the layer until…". */
  readonly ready?: Text;
  /** What the algorithm does. */
  readonly effect: Text;
}
