import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { wallsOf } from "../../../src-renderer/core/maze/grid";
import { AUTOMATIC } from "../../../src-renderer/core/maze/read";
import { solve } from "../../../src-renderer/core/maze/solve";
import { distanceBetween } from "../../../src-renderer/core/picture";
import {
  BLACK,
  colourAt,
  drawn,
  isInk,
  ONE_PIXEL,
  painted,
  pointsOf,
  read,
  recoloured,
  roomsAlong,
  sketch,
  THICK,
  THIN,
  WHITE,
  warped,
} from "./drawings";

const CLEAR = [0, 0, 0, 0];
const NAVY = [44, 62, 80, 255];
const grey = (tone) => [tone, tone, tone, 255];
const edited = (picture, change) =>
  painted(picture.width, picture.height, (x, y) => change(x, y, colourAt(picture, x, y)));

/** The unaided route through `picture`, taken back to the maze it was made from, visits just the right rooms. */
function expectSolved(maze, pen, picture, source = (point) => point) {
  const reading = read(picture);
  expect(reading.verdict?.kind ?? reading.fault).toBe("found");
  const points = pointsOf(solve(reading, reading.verdict.ends).shortest).map(source);
  if (points[0].x > points.at(-1).x) points.reverse();
  expect(distanceBetween(points[0], maze.ends.entrance)).toBeLessThan(maze.pitch / 2);
  expect(distanceBetween(points.at(-1), maze.ends.exit)).toBeLessThan(maze.pitch / 2);
  expect(roomsAlong(points, maze.plan, pen)).toEqual(maze.rooms);
}

function turning(picture, degrees, zoom = 1) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  const side = Math.round(picture.width * zoom * (Math.abs(cos) + Math.abs(sin)));
  const [middle, oldMiddle] = [(side - 1) / 2, (picture.width - 1) / 2];
  const source = ({ x, y }) => ({
    x: oldMiddle + ((x - middle) * cos + (y - middle) * sin) / zoom,
    y: oldMiddle + ((y - middle) * cos - (x - middle) * sin) / zoom,
  });
  return { side, source };
}

describe.each([
  ["one-pixel", ONE_PIXEL],
  ["thin", THIN],
  ["thick", THICK],
])("%s walls", (_, pen) => {
  const maze = drawn({ size: 9, seed: 4 }, pen);

  test.each([1, 2, 3])("maze %i is solved unaided", (seed) => {
    const another = drawn({ size: 5 + 3 * seed, seed }, pen);
    expectSolved(another, pen, another.picture);
  });

  test.each([
    [90, 1],
    [180, 1],
    [270, 2],
    [0, 1.5],
    [11, 2],
    [45, 2],
  ])("turned by %i° and scaled by %f", (degrees, zoom) => {
    const { side, source } = turning(maze.picture, degrees, zoom);
    expectSolved(maze, pen, warped(maze.picture, side, side, source), source);
  });

  test.each([
    ["light on dark", WHITE, NAVY],
    ["dark on transparent", BLACK, CLEAR],
    ["light on transparent", WHITE, CLEAR],
    ["faint", grey(190), grey(240)],
  ])("%s", (_, wall, floor) => expectSolved(maze, pen, recoloured(maze.picture, wall, floor)));

  test("with a margin on two sides", () => {
    const source = ({ x, y }) => ({ x: x - 30, y });
    expectSolved(
      maze,
      pen,
      warped(maze.picture, maze.picture.width + 30, maze.picture.height + 7, source),
      source,
    );
  });
});

describe("harder pictures", () => {
  const maze = drawn({ size: 10, seed: 8 }, THIN);
  const side = maze.picture.width;

  test("light on dark, turned on a white mat", () => {
    const turn = turning(maze.picture, 25);
    expectSolved(
      maze,
      THIN,
      warped(recoloured(maze.picture, WHITE, NAVY), turn.side, turn.side, turn.source),
      turn.source,
    );
  });

  test("inside a frame", () => {
    const isFrame = (x, y) => [2, 3].includes(Math.min(x, y, side - 1 - x, side - 1 - y));
    expectSolved(
      maze,
      THIN,
      edited(maze.picture, (x, y, colour) => (isFrame(x, y) ? BLACK : colour)),
    );
  });

  test("with a title above it", () => {
    const isLetter = (x, y) => y > 1 && y < 7 && x > 30 && x < 150 && x % 9 < 5;
    expectSolved(
      maze,
      THIN,
      edited(maze.picture, (x, y, colour) => (isLetter(x, y) ? BLACK : colour)),
    );
  });

  test("a noisy photo whose shaded paper is darker than its lit ink", () => {
    const random = seededRandom(1);
    const light = (x, y) => 1 - (0.6 * (x + y)) / (2 * side);
    const photo = edited(maze.picture, (x, y) =>
      grey((isInk(maze.picture, x, y) ? 115 : 240) * light(x, y) + 14 * (random() - 0.5)),
    );
    expectSolved(maze, THIN, photo);
  });

  test("bent into a horseshoe, where the way across the bay is far shorter", () => {
    const source = ({ x, y }) => ({
      x: side / 2 + Math.atan2(x - 260, 260 - y) * 34,
      y: 255 - Math.hypot(x - 260, y - 260),
    });
    expectSolved(maze, THIN, warped(maze.picture, 520, 520, source), source);
  });

  test("a hairline crack in a wall is no short cut, unless the player says so", () => {
    const thick = drawn({ size: 8, seed: 2 }, { corridor: 21, wall: 9, margin: 10 });
    const isCrack = (x, y) => x % 30 === 29 && y > 25 && y < thick.picture.height - 25;
    const picture = edited(thick.picture, (x, y, colour) => (isCrack(x, y) ? WHITE : colour));
    const lengthWith = (from, sealCracks) =>
      solve(read(from, { ...AUTOMATIC, sealCracks }), thick.ends).shortest.length;
    expect(lengthWith(picture, true) / lengthWith(thick.picture, true)).toBeCloseTo(1, 1);
    expect(lengthWith(picture, false)).toBeLessThan(0.9 * lengthWith(picture, true));
  });
});

describe("ends that are not plain", () => {
  const maze = drawn({ size: 11, seed: 5 }, THIN);
  const blocked = (...points) =>
    edited(maze.picture, (x, y, colour) =>
      points.some((at) => Math.abs(x - at.x) <= 1 && Math.abs(y - at.y) <= 9) ? BLACK : colour,
    );

  test("a closed maze has none, but is solved between points that are given", () => {
    const reading = read(blocked(maze.ends.entrance, maze.ends.exit));
    expect(reading.verdict).toEqual({ kind: "unclear", openings: 0 });
    const inward = (point, by) => ({ ...point, x: point.x + by });
    const routes = solve(reading, {
      entrance: inward(maze.ends.entrance, 8),
      exit: inward(maze.ends.exit, -8),
    });
    expect(roomsAlong(pointsOf(routes.shortest), maze.plan, THIN)).toEqual(maze.rooms);
  });

  test("one opening is the entrance, and a wide room is a guess at the goal", () => {
    const picture = blocked(maze.ends.exit);
    expect(read(picture).verdict.kind).toBe("one-opening");
    const centre = { x: picture.width / 2, y: picture.height / 2 };
    const { verdict } = read(
      edited(picture, (x, y, colour) => (distanceBetween({ x, y }, centre) < 22 ? WHITE : colour)),
    );
    expect(verdict.kind).toBe("guessed-room");
    expect(distanceBetween(verdict.ends.exit, centre)).toBeLessThan(6);
  });

  test("with a border missing, the two lonely openings are a guess", () => {
    const { picture, ends } = drawn({ size: 80, seed: 4, loops: true }, ONE_PIXEL);
    const { verdict } = read(painted(picture.width, picture.height - 1, (x, y) => colourAt(picture, x, y)));
    expect(verdict).toMatchObject({ kind: "guessed-pair", ends });
  });

  test("a wall right across leaves no route, not one round the outside", () => {
    const isBarrier = (x, y) => Math.abs(x - 97.5) < 1 && y >= 12 && y < maze.picture.height - 12;
    const reading = read(edited(maze.picture, (x, y, colour) => (isBarrier(x, y) ? BLACK : colour)));
    expect(reading.verdict.kind).toBe("apart");
    expect(solve(reading, reading.verdict.ends)).toBeUndefined();
  });

  test("a click in the margin beside an opening means that opening", () => {
    const entrance = { x: 1, y: maze.ends.entrance.y + 14 };
    const [first] = pointsOf(solve(read(maze.picture), { ...maze.ends, entrance }).shortest);
    expect(distanceBetween(first, maze.ends.entrance)).toBeLessThan(3);
  });
});

describe("what counts as wall", () => {
  const picture = sketch("# ###", "#   #", "### #", "#   #", "# ###");

  test("is shown pixel for pixel", () => {
    expect(wallsOf(read(picture).grid).values.join("")).toBe("10111" + "10001" + "11101" + "10001" + "10111");
  });

  test("follows the sensitivity", () => {
    const maze = drawn({ size: 8, seed: 1 }, THIN);
    const pencilled = edited(maze.picture, (x, y, colour) =>
      x === 80 && y > 12 && y < 148 && colour[0] > 128 ? grey(205) : colour,
    );
    expect(solve(read(pencilled), maze.ends)).toBeDefined();
    expect(solve(read(pencilled, { ...AUTOMATIC, sensitivity: 1 }), maze.ends)).toBeUndefined();
  });

  test("follows the shade that the player names", () => {
    const { picture } = drawn({ size: 8, seed: 1 }, THICK);
    expect(read(picture).reading.shade).toBe("dark");
    expect(read(picture, { ...AUTOMATIC, shade: "light" }).reading.shade).toBe("light");
  });
});

describe("pictures of no maze", () => {
  const random = seededRandom(2);
  test.each([
    ["blank", painted(40, 30, () => WHITE)],
    ["blank", painted(1, 1, () => BLACK)],
    ["blank", painted(40, 30, () => CLEAR)],
    ["no-corridors", painted(90, 90, (x, y) => (Math.hypot(x - 45, y - 45) < 25 ? BLACK : WHITE))],
    [
      "no-walls",
      painted(200, 200, (x, y) => (x % 12 > 5 && y % 20 > 9 && (x % 12 < 8 || y % 20 > 17) ? BLACK : WHITE)),
    ],
    ["not-a-drawing", painted(120, 120, () => grey(255 * random()))],
  ])("%s", (fault, picture) => expect(read(picture).fault).toBe(fault));

  test("no small picture makes the reader or the searches throw", () => {
    for (let round = 0; round < 400; round++) {
      const [width, height, inked] = [1 + (round % 13), 1 + (round % 17), random()];
      const reading = read(painted(width, height, () => (random() < inked ? BLACK : WHITE)));
      if (reading.fault) continue;
      const routes = solve(reading, { entrance: { x: 0, y: 0 }, exit: { x: width, y: height } });
      if (routes) expect(routes.shortest.length).toBeLessThanOrEqual(routes.classic.length);
    }
  });
});
