// Generated mazes, dressed as the pictures that people bring. The tests and the benchmark share them.
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { roomCentre } from "../../../src-renderer/core/maze/draw-plan";
import { DIRECTIONS, hasDoor } from "../../../src-renderer/core/maze/generate";
import { distanceBetween } from "../../../src-renderer/core/picture";
import { BLACK, drawn, isInk, painted, roomsAlong, roomsBetween, WHITE } from "./drawings";

const RED = [225, 30, 35, 255];
const GREEN = [30, 160, 60, 255];
const BLUE = [30, 60, 220, 255];
const GOLD = [250, 200, 20, 255];
const SKIN = [245, 170, 120, 255];

/** Shapes tell whether they hold a place, given from their middle in units of their radius. */
const disc = (x, y) => Math.hypot(x, y) <= 1;
const ring = (x, y) => disc(x, y) && !disc(x / 0.72, y / 0.72);
const square = () => true;
const arrow = (x, y) => (x < 0.2 ? Math.abs(y) < 0.12 : Math.abs(y) < 0.55 * (1 - x));
const letter = (x, y) =>
  Math.abs(x) < 0.7 && (Math.abs(y) > 0.72 || Math.abs(y) < 0.14 || x * y > 0.42 * Math.abs(y));

/** A maze on a page. `margin` is in corridors, and the page is longer than it is wide by `below` of its width. */
function page(seed, { wall = 3, ink = BLACK, paper = WHITE, margin = 1, below = 0, isClosed = false } = {}) {
  const random = seededRandom(seed);
  const corridor = 21 + 2 * Math.floor(6 * random());
  const pen = { corridor, wall: wall || corridor, margin: margin * corridor };
  const maze = drawn({ size: 8 + Math.floor(6 * random()), seed }, pen);
  const side = maze.picture.width;
  const isRim = (x, y) => {
    const depth = Math.min(x, y, side - 1 - x, side - 1 - y) - pen.margin;
    return isClosed && depth >= 0 && depth < pen.wall;
  };
  const picture = painted(side, Math.round(side * (1 + below)), (x, y) =>
    isInk(maze.picture, x, y) || isRim(x, y) ? ink : paper,
  );
  const stamp = (at, radius, shape, colour) => {
    for (let y = Math.ceil(at.y - radius); y <= at.y + radius; y++) {
      for (let x = Math.ceil(at.x - radius); x <= at.x + radius; x++)
        if (shape((x - at.x) / radius, (y - at.y) / radius)) picture.data.set(colour, 4 * (y * side + x));
    }
  };
  return { ...maze, pen, picture, side, corridor, random, stamp };
}

/** Moves the ends to a room near the top and one near the bottom: dead ends, or any. */
function inRooms(scene, areDeadEnds = true) {
  const { plan, pen } = scene;
  const rooms = [...plan.doors.keys()].filter(
    (room) => !areDeadEnds || DIRECTIONS.filter((way) => hasDoor(plan, room, way)).length === 1,
  );
  const from = rooms[Math.floor(0.25 * rooms.length)];
  const to = rooms[Math.floor(0.8 * rooms.length)];
  const ends = { entrance: roomCentre(plan, pen, from), exit: roomCentre(plan, pen, to) };
  return { ...scene, ends, rooms: roomsBetween(plan, from, to) };
}

const moved = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

/** `radius` and `aside` are in corridors. */
function marked(scene, radius, shape, colours, aside = 0) {
  const { entrance, exit } = scene.ends;
  const ends = {
    entrance: moved(entrance, aside * scene.corridor),
    exit: moved(exit, 0, aside * scene.corridor),
  };
  scene.stamp(ends.entrance, radius * scene.corridor, shape, colours[0]);
  scene.stamp(ends.exit, radius * scene.corridor, shape, colours[1]);
  return { ...scene, ends };
}

const clicked = (scene) => ({ ...scene, clicks: scene.ends });

function write({ stamp }, from, letters, radius, colour) {
  for (let index = 0; index < letters; index++)
    stamp(moved(from, 1.9 * radius * index), radius, letter, colour);
}

function cartoon({ stamp }, at, radius, fur) {
  for (const [right, down, size] of [
    [-0.6, -0.7, 0.35],
    [0.6, -0.7, 0.35],
    [0, 0.1, 0.85],
  ]) {
    const middle = moved(at, right * radius, down * radius);
    stamp(middle, size * radius, disc, BLACK);
    stamp(middle, size * radius - 2, disc, fur);
  }
  for (const right of [-0.3, 0.3]) stamp(moved(at, right * radius), radius / 8, disc, BLACK);
}

function withFigures(scene, furs) {
  const { corridor, ends } = scene;
  const figures = { entrance: moved(ends.entrance, -1.9 * corridor), exit: moved(ends.exit, 1.9 * corridor) };
  cartoon(scene, figures.entrance, 1.6 * corridor, furs[0]);
  cartoon(scene, figures.exit, 1.6 * corridor, furs[1]);
  return { ...scene, figures };
}

function worksheet(scene) {
  const { side, corridor, stamp, random } = scene;
  write(scene, { x: side / 4, y: 2 * corridor }, 7, 0.6 * corridor, BLUE);
  write(scene, { x: side / 5, y: side }, 14, 0.3 * corridor, BLACK);
  stamp({ x: side / 2, y: side + corridor }, side / 3, (_, y) => Math.abs(y) < 4 / side, BLACK);
  cartoon(scene, { x: side / 4, y: 1.25 * side }, side / 7, WHITE);
  for (let speck = 0; speck < 30; speck++)
    stamp({ x: 9 + random() * (side - 18), y: side * (1 + 0.45 * random()) }, 1, disc, BLACK);
  return scene;
}

function framed(scene) {
  const { width, height } = scene.picture;
  const isFrame = (x, y) => [20, 21, 22].includes(Math.min(x, y, width - 1 - x, height - 1 - y));
  for (let pixel = 0; pixel < width * height; pixel++)
    if (isFrame(pixel % width, Math.floor(pixel / width))) scene.picture.data.set(BLACK, 4 * pixel);
  write(scene, { x: width / 3, y: 9 }, 8, 6, BLACK);
  return scene;
}

function withArrows(scene, colours, outward) {
  const { corridor, ends, stamp } = scene;
  stamp(moved(ends.entrance, -outward * corridor), 0.7 * corridor, arrow, colours[0]);
  stamp(moved(ends.exit, outward * corridor), 0.7 * corridor, arrow, colours[1]);
  return scene;
}

function withCoins(scene) {
  const { plan, pen, rooms, stamp, corridor } = scene;
  for (let room = 3; room < plan.doors.length; room += 23)
    if (room !== rooms[0] && room !== rooms.at(-1))
      stamp(roomCentre(plan, pen, room), corridor / 4, disc, GOLD);
  return scene;
}

/** A closed hall, larger than the maze, is built on below it. */
function withHall(scene) {
  const { side, pen, stamp } = scene;
  const radius = side / 2 - pen.margin;
  const isWall = (x, y) => Math.max(Math.abs(x), Math.abs(y)) > 1 - pen.wall / radius;
  stamp({ x: side / 2 - 0.5, y: side - pen.margin - pen.wall + radius - 0.5 }, radius, isWall, BLACK);
  stamp({ x: side / 2, y: side + radius }, radius / 2, ring, BLACK);
  return scene;
}

const CLOSED = { isClosed: true };
const SHEET = { margin: 4, below: 0.5 };
const GAME = { ...CLOSED, wall: 8, ink: [20, 30, 230, 255], paper: BLACK };

/** Each makes a picture from a seed, with its true ends and rooms. Those with `clicks` are given their ends. */
export const SCENES = {
  plain: (seed) => page(seed),
  worksheet: (seed) => worksheet(page(seed, SHEET)),
  "framed worksheet": (seed) => framed(worksheet(page(seed, SHEET))),
  "wide hall": (seed) => withHall(page(seed, { below: 1 })),
  "coloured dots": (seed) => marked(inRooms(page(seed, CLOSED)), 0.35, disc, [GREEN, RED]),
  "dots over the walls": (seed) => marked(inRooms(page(seed, CLOSED)), 0.66, disc, [BLUE, RED]),
  "filled squares": (seed) => marked(inRooms(page(seed, { ...CLOSED, wall: 0 })), 0.5, square, [GREEN, RED]),
  "game with coins": (seed) => withCoins(marked(inRooms(page(seed, GAME), false), 0.4, disc, [WHITE, RED])),
  "black arrows": (seed) => withArrows(page(seed, { margin: 2 }), [BLACK, BLACK], 0.3),
  "coloured figures": (seed) => withFigures(page(seed, { margin: 4 }), [SKIN, GOLD]),
  "clicks on outline figures": (seed) => {
    const scene = withFigures(page(seed, { margin: 4 }), [WHITE, WHITE]);
    return { ...scene, clicks: scene.figures };
  },
  "clicks on dots at a wall": (seed) =>
    clicked(marked(inRooms(page(seed, CLOSED)), 0.33, disc, [BLACK, BLACK], 0.22)),
  "hedges with figures inside": (seed) => {
    const scene = inRooms(
      page(seed, { ...CLOSED, wall: 12, ink: [30, 100, 40, 255], paper: [215, 225, 190, 255] }),
    );
    cartoon(scene, scene.ends.entrance, 0.48 * scene.corridor, BLUE);
    cartoon(scene, scene.ends.exit, 0.48 * scene.corridor, RED);
    return scene;
  },
  "clicks on letters": (seed) =>
    clicked(marked(inRooms(page(seed, CLOSED), false), 0.42, letter, [BLACK, BLACK])),
};

/** The reader is not tuned to these: they show how it does on kinds that it has not met. */
export const UNSEEN_SCENES = {
  "pastel worksheet with words": (seed) => {
    const scene = worksheet(
      page(seed, { ...SHEET, wall: 5, ink: [120, 70, 160, 255], paper: [255, 245, 215, 255] }),
    );
    write(scene, moved(scene.ends.entrance, -3 * scene.corridor), 5, 0.3 * scene.corridor, GREEN);
    write(scene, moved(scene.ends.exit, 0.6 * scene.corridor), 3, 0.3 * scene.corridor, RED);
    return scene;
  },
  "coloured arrows in the gaps": (seed) => withArrows(page(seed, { margin: 2, wall: 6 }), [GREEN, RED], 0),
  "neon rings": (seed) =>
    marked(inRooms(page(seed, { ...GAME, wall: 3, ink: [0, 230, 230, 255] }), false), 0.4, ring, [GOLD, RED]),
  "clicks on black rings": (seed) =>
    clicked(marked(inRooms(page(seed, CLOSED)), 0.4, ring, [BLACK, BLACK], 0.12)),
};

const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Two marks, each pushed against a wall of its room or a little over it, and a click somewhere on each. */
function marksAtWalls(seed, shape, colours) {
  const random = seededRandom(seed, 18);
  const any = (list) => list[Math.floor(random() * list.length)];
  const scene = inRooms(page(seed, { ...CLOSED, wall: any([2, 3, 5, 9]) }), random() < 0.5);
  const { corridor, ends, plan, pen, rooms } = scene;
  const mark = (middle, room, colour) => {
    const [right, down] = WAYS[any(DIRECTIONS.filter((way) => !hasDoor(plan, room, way))) ?? 0];
    const radius = (0.25 + 0.2 * random()) * corridor;
    const turned = any([shape, (x, y) => shape(y, x), (x, y) => shape(-x, y)]);
    const spots = Array.from({ length: 200 }, () => [2 * random() - 1, 2 * random() - 1]).filter(([x, y]) =>
      turned(x, y),
    );
    const reach = radius * Math.max(...spots.map(([x, y]) => x * right + y * down));
    const aside = Math.min(0.35 * corridor, corridor / 2 - reach + 1 + random() * (pen.wall + 1));
    const at = moved(middle, right * aside, down * aside);
    scene.stamp(at, radius, turned, colour);
    return moved(at, 0.8 * radius * spots[0][0], 0.8 * radius * spots[0][1]);
  };
  const entrance = mark(ends.entrance, rooms[0], colours[0]);
  return { ...scene, clicks: { entrance, exit: mark(ends.exit, rooms.at(-1), colours[1]) } };
}

export const MARKS_AT_WALLS = Object.fromEntries(
  Object.entries({ dots: disc, squares: square, rings: ring, letters: letter, arrows: arrow }).flatMap(
    ([name, shape]) => [
      [`black ${name} at walls`, (seed) => marksAtWalls(seed, shape, [BLACK, BLACK])],
      [`coloured ${name} at walls`, (seed) => marksAtWalls(seed, shape, [GREEN, RED])],
    ],
  ),
);

/** Whether a route, in the scene's own pixels, joins its ends through just the right rooms. */
export function isRightRoute({ ends, rooms, plan, pen, pitch }, points) {
  const isBackwards = distanceBetween(points[0], ends.exit) < distanceBetween(points[0], ends.entrance);
  const forwards = isBackwards ? [...points].reverse() : points;
  const visited = roomsAlong(forwards, plan, pen);
  // A mark that fills its room is left by the door, so the route may start in the next one.
  const inner = (list) => `${list.filter((room) => room !== rooms[0] && room !== rooms.at(-1))}`;
  return (
    distanceBetween(forwards[0], ends.entrance) < pitch &&
    distanceBetween(forwards.at(-1), ends.exit) < pitch &&
    inner(visited) === inner(rooms)
  );
}
