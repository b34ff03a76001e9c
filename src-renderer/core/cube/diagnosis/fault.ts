import type { Face } from "../face";

/** The stickers found in one corner or edge slot. */
export interface SeenPiece {
  readonly slot: readonly Face[];
  readonly letters: readonly Face[];
  readonly stickers: readonly number[];
}

export interface ColourCount {
  readonly colour: Face;
  readonly found: number;
}

type Finding =
  | {
      readonly fault: "length";
      readonly found: number;
      /** The length of the nearest size. */
      readonly expected: number;
      /** The faces with too few or too many stickers, where the layout shows them. */
      readonly faces: readonly Face[];
    }
  | {
      readonly fault: "colour-count";
      readonly expected: number;
      /** Only the colours whose count is wrong. */
      readonly counts: readonly ColourCount[];
      /** What stood in the text in place of one of the six colours. */
      readonly unknown: readonly string[];
    }
  | {
      readonly fault: "centres";
      /** The colours that occur too often. */
      readonly colours: readonly Face[];
      /** On a big cube: among the centre pieces that move, not the six fixed ones. */
      readonly movable: boolean;
    }
  | { readonly fault: "no-such-piece" | "duplicate-piece"; readonly pieces: readonly SeenPiece[] }
  | { readonly fault: "twisted-corner"; readonly direction: "clockwise" | "counter-clockwise" }
  | { readonly fault: "flipped-edge" | "parity" };

/** Why a cube cannot be solved. `stickers` are the suspects: none where any piece may be to blame. */
export type Fault = Finding & {
  readonly stickers: readonly number[];
  /** For a twist, a flip or a swap: of its edge pieces only the middle ones can be meant. */
  readonly onBigCube?: true;
};

/** The pieces are all there, but were put together wrongly. */
export function isOfAssembly({ fault }: Fault): boolean {
  return fault === "twisted-corner" || fault === "flipped-edge" || fault === "parity";
}
