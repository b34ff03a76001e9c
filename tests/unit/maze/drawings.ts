import { drawPlan } from "../../../src-renderer/core/maze/draw-plan";
import { generate, hasDoor, roomBeyond } from "../../../src-renderer/core/maze/generate";
import { MazeReader } from "../../../src-renderer/core/maze/read";
import { sightOf } from "../../../src-renderer/core/maze/sight";

export const WHITE = [255, 255, 255, 255];
export const BLACK = [0, 0, 0, 255];
export const ONE_PIXEL = { corridor: 1, wall: 1, margin: 0 };
export const THIN = { corridor: 15, wall: 2, margin: 12 };
export const THICK = { corridor: 11, wall: 11, margin: 0 };

export function painted(width, height, colourAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colourAt(x, y), 4 * (y * width + x));
  }
  return { width, height, data };
}

export function colourAt({ width, height, data }, x, y, beyond = WHITE) {
  const offset = 4 * (y * width + x);
  const isInside = x >= 0 && y >= 0 && x < width && y < height;
  return isInside ? [data[offset], data[offset + 1], data[offset + 2], data[offset + 3]] : beyond;
}

export const isInk = (picture, x, y) => colourAt(picture, x, y)[0] < 128;

/** A pixel a character; "#" is wall. */
export function sketch(...rows) {
  return painted(rows[0].length, rows.length, (x, y) => (rows[y][x] === "#" ? BLACK : WHITE));
}

export function recoloured(picture, wall, floor) {
  return painted(picture.width, picture.height, (x, y) => (isInk(picture, x, y) ? wall : floor));
}

/** A new picture whose every pixel is blended from the place in the old one that `source` names. */
export function warped(picture, width, height, source, beyond = WHITE) {
  return painted(width, height, (x, y) => {
    const from = source({ x, y });
    const [left, top] = [Math.floor(from.x), Math.floor(from.y)];
    const [a, b, c, d] = [0, 1, 2, 3].map((n) => colourAt(picture, left + (n & 1), top + (n >> 1), beyond));
    const mix = (p, q, share) => p + (q - p) * share;
    return a.map((_, n) => mix(mix(a[n], b[n], from.x - left), mix(c[n], d[n], from.x - left), from.y - top));
  });
}

/** A generated maze with its true ends, at the outer edge of its wall, and the rooms on its shortest route. */
export function drawn(recipe, pen) {
  const plan = generate({ loops: false, ...recipe });
  const picture = drawPlan(plan, pen);
  const pitch = pen.corridor + pen.wall;
  const middleOf = (room) =>
    pen.margin + pen.wall + Math.floor(room / plan.size) * pitch + (pen.corridor - 1) / 2;
  const entrance = { x: pen.margin, y: middleOf(plan.entrance) };
  const exit = { x: picture.width - 1 - pen.margin, y: middleOf(plan.exit) };
  return {
    plan,
    picture,
    pitch,
    ends: { entrance, exit },
    rooms: roomsBetween(plan, plan.entrance, plan.exit),
  };
}

/** The tests' own search, on the plan and not the picture. */
export function roomsBetween(plan, from, to) {
  const ways = new Map([[from, [from]]]);
  for (const [room, way] of ways) {
    for (const direction of [0, 1, 2, 3]) {
      const next = roomBeyond(plan, room, direction);
      if (hasDoor(plan, room, direction) && !ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return ways.get(to);
}

export function read(picture, settings?) {
  const solution = new MazeReader(sightOf(picture), settings).solve();
  return solution.maze ?? solution;
}

export function pointsOf({ points }) {
  return Array.from({ length: points.length / 2 }, (_, n) => ({ x: points[2 * n], y: points[2 * n + 1] }));
}

/** The rooms that points of a drawn maze pass through, in order. */
export function roomsAlong(points, plan, pen) {
  const index = (position) =>
    Math.floor((position + 0.5 - pen.margin - pen.wall / 2) / (pen.corridor + pen.wall));
  const within = (position) => Math.max(0, Math.min(plan.size - 1, index(position)));
  const rooms = [];
  for (const { x, y } of points) {
    const room = within(y) * plan.size + within(x);
    // Leaning into a side door and out again is no visit.
    if (room === rooms.at(-2)) rooms.pop();
    else if (room !== rooms.at(-1)) rooms.push(room);
  }
  return rooms;
}

/** A picture shrunk to a width, each pixel the mean of the area that it covers. */
export function thumbnail(picture, width) {
  const step = picture.width / width;
  const shares = (index) => {
    const [from, to] = [index * step, (index + 1) * step];
    return Array.from({ length: Math.ceil(to) - Math.floor(from) }, (_, n) => {
      const at = Math.floor(from) + n;
      return [at, (Math.min(to, at + 1) - Math.max(from, at)) / step];
    });
  };
  return painted(width, Math.round(picture.height / step), (x, y) => {
    const sum = [0, 0, 0, 0];
    for (const [row, down] of shares(y))
      for (const [column, across] of shares(x))
        for (const [n, part] of colourAt(picture, column, row).entries()) sum[n] += part * down * across;
    return sum;
  });
}
