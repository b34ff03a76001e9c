import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { MazeReader } from "../../../src-renderer/core/maze/read";
import { sightOf } from "../../../src-renderer/core/maze/sight";
import { drawn, thumbnail } from "./drawings";

const WIDTH = 236;

function outcomeOf(size, wall) {
  const pen = { corridor: 7, wall, margin: 6 };
  const maze = { ...drawn({ size, seed: 100 + size }, pen), pen };
  const saved = jpeg.encode(thumbnail(maze.picture, WIDTH), 75).data;
  const picture = jpeg.decode(saved, { useTArray: true });
  const zoom = WIDTH / maze.picture.width;
  const forth = ({ x, y }) => ({ x: (x + 0.5) * zoom - 0.5, y: (y + 0.5) * zoom - 0.5 });
  const ends = { entrance: forth(maze.ends.entrance), exit: forth(maze.ends.exit) };
  const { routes, isUnsure } = new MazeReader(sightOf(picture)).solve(ends);
  if (!routes || isUnsure) return "refused";
  // Rooms are too small here to tell a route's by its pixels, but one through a wall is a short cut.
  const share = routes.shortest.length / zoom / (maze.rooms.length * maze.pitch);
  return Math.abs(share - 1) < 0.03 ? "right" : `wrong: ${share}`;
}

test.each([1, 2])("a thumbnail with walls of %i gets the right route or none", (wall) => {
  const outcomes = [36, 44, 56, 64, 90].map((size) => outcomeOf(size, wall));
  expect(outcomes.filter((outcome) => outcome.startsWith("wrong"))).toEqual([]);
  expect(outcomes.slice(0, 2)).toEqual(["right", "right"]);
});
