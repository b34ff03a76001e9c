import { writeFile } from "node:fs/promises";
import { sentences } from "../../../src-renderer/core/language/text";
import type { Ends } from "../../../src-renderer/core/maze/ends";
import { MazeReader } from "../../../src-renderer/core/maze/read";
import { pixelsAlong } from "../../../src-renderer/core/maze/route";
import { sightOf } from "../../../src-renderer/core/maze/sight";
import { drawRoute } from "../../../src-renderer/core/maze/solve";
import type { Picture, Point } from "../../../src-renderer/core/picture";
import { causeOf, fileText } from "../../../src-renderer/shared/i18n/files";
import { noMazeCauses, whyUnclear } from "../../../src-renderer/shared/i18n/maze";
import { mazeCommandText } from "../../../src-renderer/shared/i18n/maze-command";
import type { Arguments } from "../arguments";
import type { Command } from "../command";
import { Failure, STATUS, wrongUsage } from "../failure";
import { readPicture } from "../picture";

const POINT = /^\s*[([]?\s*(-?\d+(?:\.\d+)?)\s*[,\s]\s*(-?\d+(?:\.\d+)?)\s*[)\]]?\s*$/;

function pointIn(args: Arguments, option: "from" | "to"): Point {
  const typed = args.value(option);
  if (typed === undefined) throw wrongUsage(mazeCommandText.needsBothEnds);
  const match = POINT.exec(typed.normalize("NFKC"));
  if (!match) throw wrongUsage(mazeCommandText.notAPoint(option, typed));
  return { x: Number(match[1]), y: Number(match[2]) };
}

function givenEnds(args: Arguments): Ends | undefined {
  if (!args.has("from") && !args.has("to")) return undefined;
  return { entrance: pointIn(args, "from"), exit: pointIn(args, "to") };
}

function refuseBeyond({ width, height }: Picture, { entrance, exit }: Ends): void {
  const beyond = [entrance, exit].find(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height);
  if (beyond) throw new Failure(mazeCommandText.beyondPicture(beyond.x, beyond.y, width, height));
}

async function savePng(file: string, { width, height, data }: Picture): Promise<void> {
  const { PNG } = await import("pngjs");
  const png = Object.assign(new PNG(), { width, height, data: Buffer.from(data.buffer) });
  await writeFile(file, PNG.sync.write(png)).catch((error) => {
    throw new Failure(fileText.cannotSave(file, causeOf(error)));
  });
}

export const maze: Command = {
  options: ["from", "to", "out", "json"],
  mostFiles: 1,
  async run(args, terminal, file) {
    const given = givenEnds(args);
    if (file === undefined) throw wrongUsage(mazeCommandText.needsPicture);
    const picture = await readPicture(file);
    if (given) refuseBeyond(picture, given);

    const solution = new MazeReader(sightOf(picture)).solve(given);
    if ("fault" in solution) {
      const parts = [mazeCommandText.noMaze(file), noMazeCauses[solution.fault]];
      throw new Failure(
        sentences(...parts, ...(given || solution.fault === "blank" ? [] : [mazeCommandText.giveEnds])),
      );
    }
    const { verdict } = solution.maze;
    if (!solution.ends)
      throw new Failure(sentences(mazeCommandText.unclear, whyUnclear(verdict), mazeCommandText.giveEnds));
    if (!solution.routes) throw new Failure(mazeCommandText.noRoute(solution.ends));
    if (solution.isUnsure) throw new Failure(mazeCommandText.tooFine(file));

    const route = solution.routes.shortest;
    const out = args.value("out");
    if (out) {
      drawRoute(picture, solution.maze, route);
      await savePng(out, picture);
    }
    const unaided = verdict.kind.startsWith("guessed") ? "guessed" : "found";
    const ends = given ? "given" : unaided;
    if (ends === "guessed" && !args.has("json"))
      terminal.warn(sentences(whyUnclear(verdict), mazeCommandText.correctGuess));
    const { length } = route;
    await terminal.print(
      args.has("json") ? JSON.stringify({ route: pixelsAlong(route), length, ends }) : String(length),
    );
    return STATUS.done;
  },
};
