/** Red, green, blue and alpha bytes, row by row: the layout of `ImageData`. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

const [GREY] = new Uint32Array(Uint8Array.of(128, 128, 128, 255).buffer);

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

/** The picture with about this many pixels at most, each the mean of those that it covers. */
export function shrink(picture: Picture, pixels: number): Picture {
  const { width, height, data } = picture;
  const scale = Math.sqrt((width * height) / pixels);
  if (scale < 1.1) return picture;
  const small = blankPicture(Math.ceil(width / scale), Math.ceil(height / scale));
  const columns = Int32Array.from({ length: width }, (_, x) => Math.floor((x * small.width) / width) * 4);
  const sums = new Uint32Array(small.data.length);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * small.height) / height) * small.width * 4;
    for (let x = 0, from = y * width * 4; x < width; x++, from += 4) {
      const to = row + columns[x];
      sums[to] += data[from];
      sums[to + 1] += data[from + 1];
      sums[to + 2] += data[from + 2];
      sums[to + 3]++;
    }
  }
  for (let at = 0; at < sums.length; at += 4) {
    for (let channel = 0; channel < 3; channel++)
      small.data[at + channel] = sums[at + channel] / sums[at + 3];
  }
  return small;
}

/** A new picture whose every pixel comes from the place that `source` names; grey outside the old one. */
export function warp(picture: Picture, width: number, height: number, source: (to: Point) => Point): Picture {
  const warped = blankPicture(width, height);
  const old = new Uint32Array(picture.data.buffer, picture.data.byteOffset, picture.width * picture.height);
  const pixels = new Uint32Array(warped.data.buffer);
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
