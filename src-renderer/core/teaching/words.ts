/** The words that a method comes with. */

import type { Text } from "../language/text";
import type { CardId, StepId } from "./solution";

/** What a sentence may need to know of the cube in hand. Colours come as names: "white", 白色. */
export interface Setting {
  readonly size: number;
  readonly first: Text;
  readonly last: Text;
}

export type Wording = Text | ((setting: Setting) => Text);

export interface StepWords {
  readonly title: Wording;
  readonly goal: Wording;
  /** The rule for choosing the next piece or case. */
  readonly rule: Wording;
  /** Which way up the cube is held throughout, in a few words that head each card. */
  readonly grip?: Wording;
  /** What a cube is told that has come as far as this step. */
  readonly standing?: Wording;
}

/** `look`, `hold` and `result` are shown together: about 30 words, complete without the picture. */
export interface CardWords {
  readonly title: Wording;
  /** How to recognise the case. */
  readonly look: Wording;
  /** How to hold the cube, and how to get there. */
  readonly hold: Wording;
  /** What comes of it, where that is not simply that the piece is home. */
  readonly result?: Wording;
  /** One click away. */
  readonly why: Wording;
  /** Names a part's piece from the names of `Part.colours`. Without it, two make an edge and three a corner. */
  readonly piece?: (colours: readonly Text[]) => Text;
}

export interface ChunkWords {
  readonly name: Text;
  /** What it does to the piece. */
  readonly effect: Text;
}

export interface MethodWords {
  readonly steps: Readonly<Record<StepId, StepWords>>;
  readonly cards: Readonly<Record<CardId, CardWords>>;
  /** The name of each algorithm. */
  readonly algorithms: Readonly<Record<string, Text>>;
  readonly chunks: Readonly<Record<string, ChunkWords>>;
  /** For the parts that are shortened. */
  readonly shortCuts?: {
    readonly title: Text;
    readonly why: Text;
    readonly cases: Readonly<Record<CardId, Text>>;
  };
}

export function worded(wording: Wording, setting: Setting): Text {
  return typeof wording === "function" ? wording(setting) : wording;
}

/** A 2×2 has no centres to speak of. */
export function bySize(pocket: Wording, larger: Wording): Wording {
  return (setting) => worded(setting.size === 2 ? pocket : larger, setting);
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
