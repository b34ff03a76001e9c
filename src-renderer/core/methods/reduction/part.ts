import type { Scheme } from "../../cube/diagnosis/scheme";
import type { Face } from "../../cube/face";
import { unlettered } from "../../cube/letters";
import type { Move } from "../../cube/move";
import { faceletsBefore } from "../../teaching/highlights";
import { movesOf, type Part, type Segment } from "../../teaching/solution";

export interface Outline {
  readonly case: string;
  readonly algorithm?: string;
  readonly colours: readonly Face[];
  readonly hold: readonly Move[];
  readonly setup: readonly Segment[];
  readonly technique: readonly Segment[];
  /** The stickers to watch and where they go, both as the cube stands when the technique begins. */
  readonly pieces: readonly number[];
  readonly targets: readonly number[];
}

export function chunk(id: string, moves: readonly Move[]): Segment {
  return { role: "algorithm", chunk: id, moves };
}

/** A part that was found on a cube relabelled by this scheme, in the cube's own letters. */
export function inScheme(part: Part, scheme: Scheme): Part {
  return { ...part, colours: part.colours.map((face) => unlettered(face, scheme) as Face) };
}

export function partOf(size: number, outline: Outline): Part {
  const { hold, setup, technique, colours, targets } = outline;
  const all: Segment[] = [{ role: "hold", moves: hold }, ...setup, ...technique];
  const segments = all.filter(({ moves }) => moves.length > 0);
  return {
    case: outline.case,
    algorithm: outline.algorithm ?? "",
    segments,
    moves: movesOf(segments),
    colours,
    pieces: faceletsBefore(size, [...hold, ...movesOf(setup)], outline.pieces),
    targets,
  };
}
