import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { countTurns } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMoves } from "../../../src-renderer/core/cube/notation";
import { applyMoves, isSolved, solvedState } from "../../../src-renderer/core/cube/state";
import { follow, routeFrom } from "../../../src-renderer/core/game/follow";
import {
  newGame,
  play,
  retrace,
  seek,
  solutionAhead,
  withSolution,
} from "../../../src-renderer/core/game/game";
import { movesOf } from "../../../src-renderer/core/game/history";
import {
  fromSaved,
  progressSince,
  SAVED_GAME,
  toSaved,
  withProgress,
} from "../../../src-renderer/shared/formats/saved-game";
import { deserialise, serialise } from "../../../src-renderer/shared/formats/stored-format";
import { anyMoves, anySizeAndMoves } from "../arbitraries";

/** A scramble, and then plays and seeks long enough to cross the history's chunks. */
const anySession = anySizeAndMoves.chain(([size, scramble]) =>
  fc.tuple(
    fc.constant(newGame(solvedState(size), scramble)),
    fc.array(fc.oneof(anyMoves(size, 300), fc.nat(900)), { maxLength: 8 }),
  ),
);
const act = (game, action) => (Array.isArray(action) ? play(game, action) : seek(game, action));
const essence = (game) => ({ ...game, history: movesOf(game.history) });

test("a game behaves like a plain list of moves with a cursor", () => {
  fc.assert(
    fc.property(anySession, ([first, actions]) => {
      let [game, list, cursor] = [first, movesOf(first.history), first.cursor];
      for (const action of actions) {
        game = act(game, action);
        if (Array.isArray(action)) list = [...list.slice(0, cursor), ...action];
        cursor = Array.isArray(action) ? list.length : Math.max(first.cursor, Math.min(list.length, action));
        expect(movesOf(game.history)).toEqual(list);
        expect(game.position).toBe(applyMoves(first.start, list.slice(0, cursor)));
        expect(game.moveCount).toBe(countTurns(game.size, list.slice(first.cursor, cursor)));
      }
    }),
    { numRuns: 40 },
  );
});

test("a saved game, whole or as a snapshot with its progress, comes back the same", () => {
  fc.assert(
    fc.property(anySession, fc.nat(8), ([first, actions], snapshotAt) => {
      const stored = actions.slice(0, snapshotAt).reduce(act, first);
      const game = actions.slice(snapshotAt).reduce(act, stored);
      const pieced = withProgress(toSaved(stored, 0), progressSince(stored.history, game, 1234));
      for (const saved of [toSaved(game, 1234), pieced]) {
        const { value } = deserialise(SAVED_GAME, serialise(SAVED_GAME, saved));
        expect(essence(fromSaved(value))).toEqual(essence(game));
        expect(value.elapsedMs).toBe(1234);
      }
    }),
    { numRuns: 40 },
  );
});

test("the progress of a long game holds only the new moves", () => {
  const long = play(newGame(solvedState(3)), Array(5000).fill(algorithm("R U")).flat());
  expect(progressSince(long.history, play(seek(long, 9999), algorithm("F")), 0)).toMatchObject({
    keep: 9999,
    history: [{ by: "player", moves: "F" }],
  });
});

test("retracing solves any size, and leaves detours out", () => {
  fc.assert(
    fc.property(anySizeAndMoves, ([size, moves]) => {
      const game = play(newGame(solvedState(size)), moves);
      expect(isSolved(applyMoves(game.position, retrace(game)))).toBe(true);
    }),
  );
  expect(formatMoves(4, retrace(play(newGame(solvedState(4)), algorithm("R U U' y F", 4))))).toBe("F2");
});

test("a solution waits ahead of the cursor, and the assisted mark outlives it", () => {
  const helped = withSolution(newGame(solvedState(3), algorithm("R U")), algorithm("U' R'"), {
    method: "short",
  });
  expect(solutionAhead(helped)).toEqual(algorithm("U' R'"));
  const takenOver = play(seek(helped, 3), algorithm("F"));
  expect(solutionAhead(takenOver)).toBeUndefined();
  expect(seek(takenOver, 0).marks).toMatchObject({ assisted: true, help: { from: 2 } });
});

describe("following a route", () => {
  const start = applyMoves(solvedState(3), algorithm("F D"));
  const route = routeFrom(start, algorithm("U U' R2 L R' F"));
  test.each([
    ["", 0, [0, "U"]],
    ["U", 0, [1, "U'"]],
    ["U U'", 1, [2, "R2"]],
    ["R", 2, [2, "R"]],
    ["R'", 2, [2, "R'"]],
    ["R R", 2, [3, "L"]],
    ["R2 R'", 3, [3, "L"]],
    ["R2 y", 3, [3, "y'"]],
    ["R2 B", 3, undefined],
  ])("after %j, from move %i", (made, lastIndex, expected) => {
    const footing = follow(route, lastIndex, applyMoves(start, algorithm(made)));
    expect(footing && [footing.index, formatMoves(3, [footing.next])]).toEqual(expected);
  });
});

describe("reading a saved game", () => {
  const good = JSON.parse(
    serialise(SAVED_GAME, toSaved(play(newGame(solvedState(3), algorithm("R U")), algorithm("F")), 0)),
  );
  const changed = (change) => JSON.stringify({ ...good, ...change });

  test.each([
    ["", /empty/],
    [changed({}).slice(0, 60), /cut short/],
    ["hello", /not a Mofang saved game/],
    ['{"format":"other","version":1}', /not a Mofang saved game/],
    [changed({ version: 99 }), /newer version/],
    [changed({ cursor: 4 }), /“cursor”/],
    [changed({ size: 4 }), /“start”/],
    [changed({ start: `R${solvedState(3).slice(1)}` }), /“start”/],
    [changed({ history: [{ by: "player", moves: "R Q U" }] }), /“history”/],
    [changed({ elapsedMs: -1 }), /“elapsedMs”/],
  ])("names what is wrong with %j", (text, cause) => {
    expect(deserialise(SAVED_GAME, text).message.en).toMatch(cause);
  });

  test("gives a playable game or a refusal for anything", () => {
    const mutated = fc
      .tuple(fc.constantFrom(...Object.keys(good), "help", "palette", "practice"), fc.jsonValue())
      .map(([field, value]) => changed({ [field]: value }));
    const spliced = fc
      .tuple(fc.nat(250), fc.nat(3), fc.string({ maxLength: 3 }))
      .map(([at, cut, put]) => changed({}).slice(0, at) + put + changed({}).slice(at + cut));
    fc.assert(
      fc.property(fc.oneof(mutated, spliced, fc.json(), fc.string()), (text) => {
        const result = deserialise(SAVED_GAME, text);
        if (result.ok) expect(fromSaved(result.value).position).toHaveLength(54);
        else expect(result.message.en).toMatch(/^it /);
      }),
      { numRuns: 3000 },
    );
  });
});
