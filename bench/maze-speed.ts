// Time and memory for a maze of one-pixel walls and for one of ten times the pixels, beside a plain
// breadth-first search that is given the ends. Each run has a process to itself, to measure its peak memory.
import { execFileSync } from "node:child_process";
import { drawPlan } from "../src-renderer/core/maze/draw-plan";
import { generate } from "../src-renderer/core/maze/generate";
import { MazeReader } from "../src-renderer/core/maze/read";
import { sightOf } from "../src-renderer/core/maze/sight";
import { solve } from "../src-renderer/core/maze/solve";
import type { Picture } from "../src-renderer/core/picture";

/** Rooms a side: 4 and 40 megapixels. */
const SIZES = [1000, 3162];

interface Measures {
  readonly megapixels: number;
  readonly ms: number;
  readonly searchMs: number;
  readonly megabytes: number;
  readonly length: number;
}

/** Each prepares a picture, and gives the search to run on it. */
type Contestant = (picture: Picture, entrance: number, exit: number) => () => number;

const CONTESTANTS: Readonly<Record<string, Contestant>> = {
  Mofang(picture) {
    const read = new MazeReader(sightOf(picture)).solve({});
    const maze = "maze" in read ? read.maze : undefined;
    if (maze?.verdict.kind !== "found") throw new Error("The ends were not found.");
    const { ends } = maze.verdict;
    return () => solve(maze, ends)?.shortest.length ?? -1;
  },
  "plain BFS":
    ({ width, data }, entrance, exit) =>
    () => {
      const distances = new Int32Array(data.length / 4).fill(-1);
      const queue = new Int32Array(distances.length);
      const steps = [1, width, -1, -width];
      let size = 1;
      queue[0] = entrance;
      distances[entrance] = 0;
      for (let head = 0; head < size && distances[exit] < 0; head++) {
        for (const step of steps) {
          const next = queue[head] + step;
          // The entrance is on the left edge: a step west from it would wrap round.
          if (distances[next] !== -1 || data[4 * next] < 128 || (head === 0 && step === -1)) continue;
          distances[next] = distances[queue[head]] + 1;
          queue[size++] = next;
        }
      }
      return distances[exit];
    },
};

function measure(contestant: Contestant, size: number): Measures {
  const plan = generate({ size, seed: 1, loops: true });
  const picture = drawPlan(plan, { corridor: 1, wall: 1, margin: 0 });
  const rowOf = (room: number): number => (2 * Math.floor(room / size) + 1) * picture.width;
  const memoryBefore = process.memoryUsage.rss();
  const started = performance.now();
  const search = contestant(picture, rowOf(plan.entrance), rowOf(plan.exit) + picture.width - 1);
  const prepared = performance.now();
  const length = search();
  const finished = performance.now();
  return {
    megapixels: (picture.width * picture.height) / 1e6,
    ms: finished - started,
    searchMs: finished - prepared,
    megabytes: (process.resourceUsage().maxRSS * 1024 - memoryBefore) / 1e6,
    length,
  };
}

function row(name: string, size: number): Record<string, string | number> {
  const output = execFileSync(process.execPath, [...process.execArgv, process.argv[1], name, String(size)]);
  const { megapixels, ms, searchMs, megabytes, length }: Measures = JSON.parse(output.toString());
  return {
    solver: name,
    megapixels: Math.round(megapixels),
    ms: Math.round(ms),
    "of which searching": Math.round(searchMs),
    "ms/megapixel": Math.round(ms / megapixels),
    "peak MB": Math.round(megabytes),
    "route (px)": length,
  };
}

const [name, size] = process.argv.slice(2);
if (name) console.log(JSON.stringify(measure(CONTESTANTS[name], Number(size))));
else console.table(SIZES.flatMap((size) => Object.keys(CONTESTANTS).map((name) => row(name, size))));
