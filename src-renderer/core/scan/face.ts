import type { Size } from "../cube/state";
import type { Picture, Point } from "../picture";
import type { Grid } from "./grid/grid";
import { invert, perspectiveOnto, project } from "./grid/perspective";
import { hueAtRim, isBlownOut, type Sticker, stickerAt, stickerRoundLogo } from "./grid/sticker";
import { mirrorPicture, warp } from "./pixels";

/** One face of a real cube, as it was shown. */
export interface SeenFace {
  readonly size: Size;
  /** Row by row. */
  readonly stickers: readonly Sticker[];
  /** The face alone, straightened into a square. */
  readonly picture: Picture;
}

const PICTURE_SIDE = 168;
/** Stands for a sticker that lies outside the picture; it is too uneven to count for any colour. */
const UNSEEN: Sticker = { colour: [128, 128, 128], unevenness: 10 };

export function readFace(picture: Picture, { size, corners, middles }: Grid): SeenFace {
  const inPixels = ({ x, y }: Point): Point => ({ x: x * picture.width, y: y * picture.height });
  const perspective = perspectiveOnto(corners.map(inPixels), size);
  const toCells = invert(perspective);
  const stickers = middles.map((middle, index) => {
    const cell = project(toCells, inPixels(middle));
    const plain = stickerAt(picture, perspective, cell) ?? UNSEEN;
    if (isBlownOut(plain.colour))
      return { ...plain, colour: hueAtRim(picture, perspective, cell, plain.colour) };
    const hasLogo = 2 * index + 1 === size * size && plain.unevenness > 0.12;
    return (hasLogo && stickerRoundLogo(picture, perspective, cell)) || plain;
  });
  const scale = size / PICTURE_SIDE;
  const square = warp(picture, PICTURE_SIDE, PICTURE_SIDE, ({ x, y }) =>
    project(perspective, { x: x * scale, y: y * scale }),
  );
  return { size, stickers, picture: square };
}

export function mirrorFace({ size, stickers, picture }: SeenFace): SeenFace {
  const mirrored = stickers.map((_, cell) => stickers[cell + size - 1 - 2 * (cell % size)]);
  return { size, stickers: mirrored, picture: mirrorPicture(picture) };
}
