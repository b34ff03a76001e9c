import type { Ends } from "../../core/maze/ends";
import { wallsOf } from "../../core/maze/grid";
import type { Plane } from "../../core/maze/picture";
import { type Maze, type NoMaze, readMaze } from "../../core/maze/read";
import { drawRoute, explore, solve } from "../../core/maze/solve";
import { backdropFor, type Shade, tonesOf } from "../../core/maze/tone";
import { notices } from "../../shared/i18n/maze";
import { failure, type Result, success } from "../../shared/result";
import {
  endsFor,
  type Input,
  type JobName,
  type Order,
  type Output,
  type Question,
  type Report,
  type Source,
  type Stage,
} from "./jobs";
import { pixelsOf, pngOf, Refusal, wallSheet } from "./pixels";

/** The latest picture and its latest reading are kept, so that moving an end costs only the searches. */
let seen: { readonly id: number; readonly tones: Plane; readonly backdrop: Shade } | undefined;
let read: { readonly key: string; readonly maze: Maze | NoMaze } | undefined;

function report(message: Report, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function enter(stage: Stage): void {
  report({ stage });
}

function remember(source: Source, pixels: ImageData): NonNullable<typeof seen> {
  const backdrop = backdropFor(pixels);
  seen = { id: source.id, tones: tonesOf(pixels, backdrop), backdrop };
  return seen;
}

async function mazeFor({ source, settings }: Question): Promise<Maze | NoMaze> {
  const key = JSON.stringify([source.id, settings]);
  if (read?.key === key) return read.maze;
  // Lets the old grid go before the new one is built.
  read = undefined;
  const { tones } = seen?.id === source.id ? seen : remember(source, await pixelsOf(source));
  read = { key, maze: readMaze(tones, settings, enter) };
  return read.maze;
}

function bothEnds({ chosen }: Question, maze: Maze): Ends | undefined {
  const { entrance, exit } = endsFor(chosen, maze.verdict);
  return entrance && exit && { entrance, exit };
}

const jobs: { readonly [Name in JobName]: (input: Input<Name>) => Promise<Output<Name>> } = {
  async look(source) {
    enter("picture");
    const pixels = await pixelsOf(source);
    return { bitmap: await createImageBitmap(pixels), backdrop: remember(source, pixels).backdrop };
  },

  async study(question) {
    const maze = await mazeFor(question);
    if ("fault" in maze) return maze;
    enter("route");
    const { grid, verdict } = maze;
    const ends = bothEnds(question, maze);
    return {
      verdict,
      corridor: grid.corridor / grid.scale,
      isBlurred: grid.scale > 1,
      routes: ends && solve(maze, ends),
    };
  },

  async walls(question) {
    const maze = await mazeFor(question);
    return "fault" in maze ? undefined : wallSheet(wallsOf(maze.grid));
  },

  async explore(question) {
    const maze = await mazeFor(question);
    if ("fault" in maze) return undefined;
    enter("route");
    const ends = bothEnds(question, maze);
    return ends && explore(maze, ends);
  },

  async png({ route, ...question }) {
    const maze = route && (await mazeFor(question));
    enter("export");
    const pixels = await pixelsOf(question.source);
    if (route && maze && "grid" in maze) drawRoute(pixels, maze, route);
    return pngOf(pixels);
  },
};

async function outcomeOf({ name, input }: Order): Promise<Result<unknown>> {
  try {
    return success(await jobs[name](input as never));
  } catch (error) {
    return failure(error instanceof Refusal ? error.reason : notices.failed(String(error)));
  }
}

/** Bitmaps are handed over, not copied. */
function bitmapsIn(result: Result<unknown>): ImageBitmap[] {
  if (!result.ok) return [];
  const { bitmap } = Object(result.value) as { bitmap?: unknown };
  return [result.value, bitmap].filter((part) => part instanceof ImageBitmap);
}

let latestJob = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Order>) => {
  latestJob = latestJob.then(async () => {
    const result = await outcomeOf(data);
    report({ result }, bitmapsIn(result));
  });
});
