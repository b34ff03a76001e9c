import { expect, test } from "vitest";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { applyMoves, solvedState } from "../../../src-renderer/core/cube/state";
import { dataFolder, gameOf } from "./folder";

const played = gameOf("F", "R U");
const entered = (count) => ({
  ...gameOf(""),
  start: applyMoves(
    solvedState(3),
    algorithm(
      Array(count + 1)
        .fill("R U")
        .join(" "),
    ),
  ),
});

async function leftAfter(games) {
  const { open } = dataFolder();
  const storage = open();
  for (const game of [...games, gameOf("")]) storage.games.replace(game);
  await storage.flush();
  const { recentGames } = open();
  return recentGames.all.map((recent) => recentGames.read(recent));
}

test.each([
  ["an untouched scramble", () => gameOf("R U F")],
  ["a scramble that was only looked at", () => gameOf("R U F", "x y'")],
  ["a solved game", () => gameOf("R U", "U' R'")],
  [
    "an untouched practice",
    (count) => ({ ...entered(count), practice: { method: "seven", step: "first-edges", firstColour: "U" } }),
  ],
  ["the same game again", () => played],
])("%s takes no place", async (_, make) => {
  expect(await leftAfter([played, ...Array.from({ length: 21 }, (_, count) => make(count))])).toEqual([
    played,
  ]);
});

test("no game pushes another out", async () => {
  const games = Array.from({ length: 25 }, (_, count) => [
    entered(count),
    gameOf("F", `${"R U ".repeat(count)}L`),
  ]).flat();
  expect(await leftAfter(games)).toEqual(games.toReversed());
});

test("moves that were undone are still the player's work", async () => {
  const undone = { ...gameOf("", "R U"), cursor: 0 };
  expect(await leftAfter([undone])).toEqual([undone]);
});

test("a game is listed with the count that Play showed", async () => {
  const storage = dataFolder().open();
  for (const game of [gameOf("F", "R R y U"), gameOf("")]) storage.games.replace(game);
  expect(storage.recentGames.list(1)).toMatchObject([{ moves: 2 }]);
  await storage.flush();
});
