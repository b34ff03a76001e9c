import type { Size } from "../cube/state";
import type { Picture, Point } from "../picture";
import { turnCells } from "./cells";
import type { Grid } from "./grid/grid";
import { invert, perspectiveOnto, project } from "./grid/perspective";
import { hueAtRim, isBlownOut, type Sticker, stickerAt, stickerRoundLogo, UNSEEN } from "./grid/sticker";
import { blankPicture, mirrorPicture, turnPicture, warp } from "./pixels";

/** One face of a real cube, as it was shown. */
export interface SeenFace {
  readonly size: Size;
  /** Row by row. */
  readonly stickers: readonly Sticker[];
  /** The face alone, straightened into a square. */
  readonly picture: Picture;
  /** Seen with two others round a corner, which its first cell touches: its number among them, clockwise. */
  readonly atCorner?: number;
}

const PICTURE_SIDE = 168;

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

/** What one picture shows: a face, or the three round a corner. */
export function readFaces(picture: Picture, grids: readonly Grid[]): SeenFace[] {
  return grids.map((grid, index) => ({
    ...readFace(picture, grid),
    atCorner: grids.length > 1 ? index : undefined,
  }));
}

/** For each face, the next one clockwise round its corner, if all three are there in their order. */
export function linksOf(faces: readonly SeenFace[]): (number | undefined)[] {
  return faces.map(({ atCorner }, index) => {
    if (atCorner === undefined) return undefined;
    const first = index - atCorner;
    return [0, 1, 2].every((step) => faces[first + step]?.atCorner === step)
      ? first + ((atCorner + 1) % 3)
      : undefined;
  });
}

/** The face in a mirror. One at a corner is turned too, so that its first cell stays the first. */
export function mirrorFace(face: SeenFace): SeenFace {
  const { size, stickers, picture, atCorner } = face;
  const mirrored = stickers.map((_, cell) => stickers[cell + size - 1 - 2 * (cell % size)]);
  const turns = atCorner === undefined ? 0 : 3;
  return {
    ...face,
    stickers: turnCells(mirrored, turns),
    picture: turnPicture(mirrorPicture(picture), turns),
  };
}

/** Stands for the sixth face, where only five were seen. */
export function unseenFace(size: Size): SeenFace {
  return { size, stickers: Array(size * size).fill(UNSEEN), picture: blankPicture(1, 1) };
}
