import type { Picture, Point } from "../picture";

/** From 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

const [GREY] = new Int32Array(Uint8Array.of(128, 128, 128, 255).buffer);

export function blankPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8ClampedArray(width * height * 4).fill(255) };
}

export function contains({ width, height }: Picture, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function colourAt({ width, data }: Picture, { x, y }: Point): Rgb {
  const start = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [data[start], data[start + 1], data[start + 2]];
}

/** Each pixel as one number, with red in its lowest byte. Reading it so is several times as fast. */
export function pixelsOf({ width, height, data }: Picture): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, width * height);
}

/** Where each of `parts` nearly equal parts of a length starts, and where the last one ends. */
function cuts(length: number, parts: number): Int32Array {
  return Int32Array.from({ length: parts + 1 }, (_, part) => Math.ceil((part * length) / parts));
}

/** The picture with about this many pixels at most, each the mean of those that it covers. */
export function shrink(picture: Picture, most: number): Picture {
  const { width, height } = picture;
  const scale = Math.sqrt((width * height) / most);
  if (scale < 1.1) return picture;
  const small = blankPicture(Math.ceil(width / scale), Math.ceil(height / scale));
  const columns = cuts(width, small.width);
  const rows = cuts(height, small.height);
  const pixels = pixelsOf(picture);
  for (let row = 0, to = 0; row < small.height; row++) {
    const top = rows[row] * width;
    const bottom = rows[row + 1] * width;
    for (let column = 0; column < small.width; column++, to += 4) {
      const left = columns[column];
      const right = columns[column + 1];
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let line = top; line < bottom; line += width) {
        for (let at = line + left; at < line + right; at++) {
          const pixel = pixels[at];
          red += pixel & 255;
          green += (pixel >> 8) & 255;
          blue += (pixel >> 16) & 255;
        }
      }
      const count = (right - left) * (rows[row + 1] - rows[row]);
      small.data[to] = red / count;
      small.data[to + 1] = green / count;
      small.data[to + 2] = blue / count;
    }
  }
  return small;
}

/** A new picture whose every pixel comes from the place that `source` names; grey outside the old one. */
export function warp(picture: Picture, width: number, height: number, source: (to: Point) => Point): Picture {
  const warped = blankPicture(width, height);
  const old = pixelsOf(picture);
  const pixels = pixelsOf(warped);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = source({ x: x + 0.5, y: y + 0.5 });
      pixels[y * width + x] = contains(picture, from)
        ? old[Math.floor(from.y) * picture.width + Math.floor(from.x)]
        : GREY;
    }
  }
  return warped;
}

export function mirrorPicture(picture: Picture): Picture {
  return warp(picture, picture.width, picture.height, ({ x, y }) => ({ x: picture.width - x, y }));
}

/** Turns a picture clockwise. */
export function turnPicture(picture: Picture, quarterTurns: number): Picture {
  if (quarterTurns % 4 === 0) return picture;
  const { width, height } = picture;
  const turned = warp(picture, height, width, ({ x, y }) => ({ x: y, y: height - x }));
  return turnPicture(turned, quarterTurns - 1);
}
