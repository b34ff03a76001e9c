import type { Size } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import type { Picture } from "../../core/picture";
import type { SeenFace } from "../../core/scan/face";
import type { Finds } from "../../core/scan/photos";

export interface Photo extends Finds {
  readonly name: string;
  readonly picture: Picture;
}

/** A face, and the photo that it is in unless the camera saw it. */
export interface Shot {
  readonly face: SeenFace;
  readonly photo?: Photo;
}

/** What the scanner has been opened for. The camera and photos can both meet any goal. */
export interface Goal {
  /** Six faces, or one. */
  readonly count: number;
  /** A view from a corner, with its three faces, serves too. */
  readonly takesCorners: boolean;
  readonly size?: Size;
  readonly title?: Text;
  /** Faces that are there already, and are not wanted again. */
  readonly known: readonly SeenFace[];
  /** The shot that is being taken again. */
  readonly replaces?: Shot;
  finish(shots: readonly Shot[]): Promise<void>;
  /** The player has backed out. */
  abandon?(): void;
}
