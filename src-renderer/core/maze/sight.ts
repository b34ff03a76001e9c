import type { Picture } from "../picture";
import { type Mark, marksOf } from "./marks";
import type { Plane } from "./plane";
import { backdropFor, type Shade, tonesOf } from "./tone";

/** All that reading needs of a picture, in a quarter of its memory. */
export interface Sight {
  readonly tones: Plane;
  readonly marks: readonly Mark[];
  readonly backdrop: Shade;
}

export function sightOf(picture: Picture): Sight {
  const backdrop = backdropFor(picture);
  return { tones: tonesOf(picture, backdrop), marks: marksOf(picture), backdrop };
}
