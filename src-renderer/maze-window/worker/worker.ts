import { expose, transfer } from "comlink";
import { casingFor } from "../../core/maze/casing";
import { wallsOf } from "../../core/maze/grid";
import { MazeReader, type Solution } from "../../core/maze/read";
import { type Sight, sightOf } from "../../core/maze/sight";
import { drawRoute, explore } from "../../core/maze/solve";
import type { NoMaze } from "../../core/maze/survey";
import type { JobStep, Jobs, Question } from "./jobs";
import { pixelsOf, pngOf, wallSheet } from "./pixels";

/** Keeps the latest picture and its readings, so that moving an end costs only the searches. */
function createJobs(): Jobs {
  let enter: (stage: JobStep) => void = () => {};
  let seen: { readonly id: number; readonly sight: Sight } | undefined;
  let read: { readonly key: string; readonly reader: MazeReader } | undefined;

  async function solutionTo({ source, settings, chosen }: Question): Promise<Solution | NoMaze> {
    if (seen?.id !== source.id) seen = { id: source.id, sight: sightOf(await pixelsOf(source)) };
    const key = JSON.stringify([source.id, settings]);
    if (read?.key !== key)
      read = { key, reader: new MazeReader(seen.sight, settings, (stage) => enter(stage)) };
    return read.reader.solve(chosen);
  }

  return {
    watch(listener) {
      enter = listener;
    },

    async look(source) {
      enter("picture");
      read = undefined;
      const pixels = await pixelsOf(source);
      const sight = sightOf(pixels);
      seen = { id: source.id, sight };
      const bitmap = await createImageBitmap(pixels);
      return transfer({ bitmap, backdrop: sight.backdrop, casing: casingFor(pixels) }, [bitmap]);
    },

    async study(question) {
      const solution = await solutionTo(question);
      if ("fault" in solution) return solution;
      const { grid, verdict, reading, doubt } = solution.maze;
      return {
        verdict,
        corridor: grid.corridor / grid.scale,
        isUnclear: solution.isUnsure || grid.scale > 1 || reading.smoothGrain === true || doubt !== undefined,
        routes: solution.routes,
        reading: JSON.stringify(reading),
      };
    },

    async walls(question) {
      const solution = await solutionTo(question);
      if ("fault" in solution) return undefined;
      const sheet = await wallSheet(wallsOf(solution.maze.grid));
      return transfer(sheet, [sheet]);
    },

    async explore(question) {
      const solution = await solutionTo(question);
      return "fault" in solution ? undefined : solution.ends && explore(solution.maze, solution.ends);
    },

    async png(question, route) {
      const solution = route && (await solutionTo(question));
      enter("export");
      const pixels = await pixelsOf(question.source);
      if (route && solution && "maze" in solution) drawRoute(pixels, solution.maze, route);
      return pngOf(pixels);
    },
  };
}

expose(createJobs());
