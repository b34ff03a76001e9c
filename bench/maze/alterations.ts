import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import type { Picture, Point } from "../../src-renderer/core/picture";
import { colourAt, painted, warped } from "../../tests/unit/maze/drawings";

/** A picture's file, and how places in it answer to places in the original. */
export interface Altered {
  readonly bytes: Buffer;
  forth(point: Point): Point;
  back(point: Point): Point;
}

export type Alteration = (picture: Picture) => Altered;

const same = (point: Point): Point => point;

function asPng({ width, height, data }: Picture): Altered {
  const png = Object.assign(new PNG(), { width, height, data: Buffer.from(data.buffer) });
  return { bytes: PNG.sync.write(png, { deflateLevel: 1, filterType: 0 }), forth: same, back: same };
}

function asJpeg(picture: Picture, quality: number): Altered {
  return { bytes: jpeg.encode(picture, quality).data, forth: same, back: same };
}

function turned(picture: Picture, degrees: number, zoom: number): Altered {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const width = Math.round(zoom * (picture.width * Math.abs(cos) + picture.height * Math.abs(sin)));
  const height = Math.round(zoom * (picture.height * Math.abs(cos) + picture.width * Math.abs(sin)));
  const old = { x: (picture.width - 1) / 2, y: (picture.height - 1) / 2 };
  const middle = { x: (width - 1) / 2, y: (height - 1) / 2 };
  const mapping =
    (from: Point, to: Point, turn: number, factor: number) =>
    ({ x, y }: Point): Point => ({
      x: to.x + ((x - from.x) * cos - (y - from.y) * turn) * factor,
      y: to.y + ((y - from.y) * cos + (x - from.x) * turn) * factor,
    });
  const back = mapping(middle, old, -sin, 1 / zoom);
  return { ...asPng(warped(picture, width, height, back)), forth: mapping(old, middle, sin, zoom), back };
}

function retoned(picture: Picture, change: (part: number, x: number, y: number) => number): Picture {
  return painted(picture.width, picture.height, (x: number, y: number) =>
    colourAt(picture, x, y).map((part, channel) => (channel < 3 ? change(part, x, y) : part)),
  );
}

/** Puts white behind what is transparent, which a JPEG cannot be. */
export function onWhite(picture: Picture): Picture {
  return painted(picture.width, picture.height, (x: number, y: number) => {
    const [red, green, blue, alpha] = colourAt(picture, x, y);
    return [...[red, green, blue].map((part) => 255 - ((255 - part) * alpha) / 255), 255];
  });
}

export const ALTERATIONS: Readonly<Record<string, Alteration>> = {
  "as it is": asPng,
  JPEG: (picture) => asJpeg(picture, 60),
  "turned 7°": (picture) => turned(picture, 7, 1.2),
  "× 0.7": (picture) => turned(picture, 0, 0.7),
  negative: (picture) => asPng(retoned(picture, (part) => 255 - part)),
};

/** The reader is not tuned to these. */
export const UNSEEN_ALTERATIONS: Readonly<Record<string, Alteration>> = {
  "shadow, JPEG": (picture) => {
    const span = picture.width + picture.height;
    return asJpeg(
      retoned(picture, (part, x, y) => (30 + 0.85 * part) * (1 - (0.45 * (x + y)) / span)),
      80,
    );
  },
};
