import { afterEach, expect, test, vi } from "vitest";
import { invertMoves } from "../../../src-renderer/core/cube/move";
import { algorithm, formatMove, formatMoves } from "../../../src-renderer/core/cube/notation";
import { isSolved } from "../../../src-renderer/core/cube/state";
import { movesOf } from "../../../src-renderer/core/game/history";
import { storyOf } from "../../../src-renderer/core/game/win";
import { LADDER } from "../../../src-renderer/core/puzzles/ladder";
import { starsOf } from "../../../src-renderer/core/puzzles/progress";
import { startOf } from "../../../src-renderer/core/puzzles/puzzle";
import { Search } from "../../../src-renderer/core/puzzles/search";
import { streakOf } from "../../../src-renderer/core/puzzles/streak";
import { createWins } from "../../../src-renderer/features/play";
import { resultText } from "../../../src-renderer/features/puzzles/day-result";
import { puzzlesOf } from "../../../src-renderer/features/puzzles/puzzles";
import PUZZLES from "../../../src-renderer/shared/documents/puzzles";
import { after, SCRAMBLED } from "../app/cubes";
import { launch } from "../app/stand-in";
import { CFOP_SOLVE } from "../timer/cfop-solve";

afterEach(() => vi.useRealTimers());

async function launchPuzzles(options = {}) {
  const game = await launch(options);
  const puzzles = puzzlesOf(game.app);
  const queued = (task) => {
    game.app.queue.enqueue(task);
    return game.settled();
  };
  return {
    ...game,
    puzzles,
    queued,
    stored: () => game.disk.documents[PUZZLES.name],
    async open(kind) {
      await game.run("puzzles.all");
      await queued(() => puzzles.openRung(LADDER.find((rung) => rung.kind === kind && rung.par > 1)));
    },
    solve() {
      const { puzzle } = puzzles.attempt.value;
      game.app.turns.enter({ moves: new Search(puzzle).solve(startOf(puzzle)), at: 0 });
      return game.settled();
    },
  };
}

const unscrambling = ({ game: { value: game } }) =>
  formatMoves(3, invertMoves(movesOf(game.history, 0, game.scrambleLength)));

test("puzzles earn stars, outlast a restart, and leave the game in Play alone", async () => {
  const { disk, paste, pressMoves, run, state, stored } = await launchPuzzles();
  await paste(SCRAMBLED);
  await run("game.puzzle");
  expect(state()).toBe(after("U'"));
  await pressMoves("D U D' R2 L2 R2 L2");
  expect(starsOf(stored(), LADDER[0])).toBe(3);
  await run("game.puzzle");
  await pressMoves("F B F' B' R'");
  await run("game.puzzle");
  await pressMoves("F");

  const again = await launchPuzzles({ disk });
  await again.run("game.puzzle");
  await again.pressMoves("F");
  expect(again.stored().fewest).toEqual({ "first-1": 1, "first-2": 1, "first-3": 1 });
  await again.run("place.play");
  expect(again.state()).toBe(SCRAMBLED);
});

test("a long way round earns one star, and a retry can earn three", async () => {
  const { pressMoves, run, stored } = await launchPuzzles();
  await run("game.puzzle");
  await pressMoves("R2 F2 R2 F2 R2 F2 R2 F2 R2 F2 R2 F2 U");
  expect(starsOf(stored(), LADDER[0])).toBe(1);
  await run("game.reset");
  await pressMoves("U");
  expect(starsOf(stored(), LADDER[0])).toBe(3);
});

test("hints tell the turns left, the turn that went astray and the next one, and turn nothing", async () => {
  const { app, open, pressMoves, puzzles, queued, run, state, stored } = await launchPuzzles();
  await open("cube");
  const attempt = puzzles.attempt.value;
  await pressMoves("R B Y");
  const before = state();
  await run("solve.hint");
  expect([attempt.hint.value.tells, attempt.hint.value.left, app.shown.arrow.value]).toEqual([
    "left",
    2,
    undefined,
  ]);
  await run("solve.hint");
  expect(attempt.hint.value).toMatchObject({ tells: "astray", astray: 1 });
  await run("solve.hint");
  expect([formatMove(3, app.shown.arrow.value), state()]).toEqual(["R'", before]);
  await queued(() => attempt.takeBack(1));
  await pressMoves("U");
  expect(stored().fewest).toEqual({ "first-4": 2 });
});

test.each(["pocket", "big", "bigHalfTurns", "pair", "pattern"])(
  "following the hints solves a %s puzzle at par, however it is held",
  async (kind) => {
    const { app, open, pressMoves, puzzles, run, settled } = await launchPuzzles();
    await open(kind);
    const { puzzle, isSolved, line } = puzzles.attempt.value;
    for (let turn = 0; turn < puzzle.par; turn++) {
      await pressMoves(turn % 2 ? "X" : "Y'");
      await run("solve.hint");
      await run("solve.hint");
      app.turns.enter({ moves: [app.shown.arrow.value], at: 0 });
      await settled();
    }
    expect([isSolved.value, line.value.turns.length]).toEqual([true, puzzle.par]);
  },
);

test("a turn against the rules is refused with the reason", async () => {
  const { app, messages, open, pressMoves, state } = await launchPuzzles();
  await open("twoFaces");
  const start = state();
  await pressMoves("F");
  expect([state(), messages()]).toEqual([start, ["Only the faces with the white and red centres turn."]]);
  await open("halfTurns");
  const other = state();
  await pressMoves("R U");
  expect([state(), formatMove(3, app.shown.arrow.value)]).toEqual([after("R", 3, other), "R"]);
});

test("from memory, the colours are hidden between the first turn and the last", async () => {
  const { app, open, pressMoves, run, solve } = await launchPuzzles();
  const colours = () => new Set(Object.values(app.shown.scheme.value.hexes)).size;
  await open("memory");
  await pressMoves("X X'");
  expect(colours()).toBe(6);
  await pressMoves("B");
  expect(colours()).toBe(1);
  await run("edit.undo");
  await solve();
  expect(colours()).toBe(6);
});

test("a solution that was watched earns nothing", async () => {
  const { open, pressMoves, run, state, stored } = await launchPuzzles();
  await open("cube");
  await run("solve.seven");
  await run("playback.end");
  expect(isSolved(state())).toBe(true);
  await run("edit.undo");
  await pressMoves("U");
  expect(stored().fewest).toEqual({});
  await run("game.reset");
  await pressMoves("R U");
  expect(stored().fewest).toEqual({ "first-4": 2 });
});

test("after the last of the ladder there is another, at the player's level", async () => {
  const { disk } = await launch();
  const fewest = Object.fromEntries(LADDER.map(({ id, par }) => [id, par]));
  disk.documents[PUZZLES.name] = { fewest, levels: { cross: 4.4 }, extras: 0, days: {} };
  const { puzzles, queued, run, solve, stored } = await launchPuzzles({ disk });
  await run("game.puzzle");
  expect(stored().task.puzzle).toMatchObject({ kind: "cross", par: 4 });
  await solve();
  await queued(() => puzzles.next());
  expect([stored().extras, stored().task.puzzle.par]).toEqual([1, 5]);
});

test("a backup adds its stars and days", () => {
  const day = { zone: 0, puzzle: { turns: 3, par: 3, helped: false } };
  const here = { fewest: { a: 5, b: 2 }, levels: { cube: 3 }, extras: 1, days: { "2027-01-02": day } };
  const backup = { fewest: { a: 3, c: 9 }, levels: { big: 2 }, extras: 4, days: { "2027-01-01": day } };
  expect(PUZZLES.merge(here, backup)).toEqual({
    fewest: { a: 3, b: 2, c: 9 },
    levels: { cube: 3, big: 2 },
    extras: 4,
    days: { "2027-01-01": day, "2027-01-02": day },
  });
});

test("the cube of the day is a puzzle and a scramble, which waits while other puzzles are played", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 2, 1, 23, 59) });
  const { app, outside, pressMoves, run, solve, state, stored } = await launchPuzzles();
  await run("game.daily");
  await solve();
  await run("game.daily");
  expect(state()).toMatchInlineSnapshot(`"BDUUUFFUBRLLBRBRRLDFUBFDURFLUDLDDFRBDBLULLRDBFFRRBLDFU"`);
  const [first, ...rest] = unscrambling(app.desks.puzzles).split(" ");
  await pressMoves(first);
  const halfWay = state();
  outside.now += 20_000;
  await run("game.puzzle");
  await run("game.daily");
  expect(state()).toBe(halfWay);
  await pressMoves(rest.join(" "));

  vi.setSystemTime(new Date(2027, 2, 2, 0, 1));
  await run("game.daily");
  await solve();
  const { days } = stored();
  const streak = streakOf(days, { day: "2027-03-02", zone: days["2027-03-02"].zone });
  expect(resultText("2027-03-01", days["2027-03-01"], streak).en).toMatch(
    /^Mofang, the cube of 2027-03-01\nPuzzle: ★★★ 3 turns, par 3\nScramble: 0:20, \d+ turns\n2-day streak$/,
  );
});

async function launchWins(options = {}) {
  const game = await launch(options);
  const { current } = game.app.features.get(createWins);
  return {
    ...game,
    current,
    kept: (session) => game.app.main.request("listSolves", { session, skip: 0, count: 9 }),
    async win(seconds) {
      const [first, ...rest] = unscrambling(game.app.desks.play).split(" ");
      await game.pressMoves(first);
      game.outside.now += 1000 * seconds;
      await game.pressMoves(rest.join(" "));
      await vi.waitUntil(() => current.value.standing);
      return current.value.standing;
    },
  };
}

test("a win is kept apart from timed solves, and only a whole scramble without help sets the best", async () => {
  const { kept, run, win } = await launchWins();
  await run("game.scramble");
  expect(await win(50)).toEqual({ isBest: true, best: "50.00" });
  await run("game.scramble");
  expect(await win(55)).toEqual({ isBest: false, best: "50.00" });
  await run("game.scramble");
  await run("solve.hint");
  expect(await win(30)).toEqual({ isBest: false, best: "50.00" });
  await run("game.easyScramble");
  expect(await win(4)).toEqual({ isBest: true, best: "4.00" });
  expect((await kept("play-333")).map(({ ms, assisted }) => [ms, assisted])).toEqual([
    [30_000, true],
    [55_000, false],
    [50_000, false],
  ]);
  expect([(await kept("play-333-short")).length, await kept("virtual-333")]).toEqual([1, []]);
});

test("a game is won once, also over a restart", async () => {
  const first = await launchWins();
  await first.run("game.easyScramble");
  await first.win(4);
  await first.run("edit.undo");
  expect(first.current.value).toBeUndefined();
  const { app, current, kept, pressMoves } = await launchWins({ disk: first.disk });
  await pressMoves(unscrambling(app.desks.play).split(" ").at(-1));
  expect([current.value.kind, (await kept("play-333-short")).length]).toEqual(["again", 1]);
});

test("a pasted scramble is no help and no turns, but a pasted solution is help", async () => {
  const { current, paste, pressMoves, run } = await launchWins();
  await paste("R U F");
  await pressMoves("F' U' R'");
  expect(current.value.game).toMatchObject({ moveCount: 3, marks: { assisted: false } });
  await run("game.reset");
  await paste("R U F");
  await paste("F' U' R'");
  expect(current.value.game.marks.assisted).toBe(true);
  await run("game.reset");
  await pressMoves("R R'");
  expect(current.value).toBeUndefined();
});

test("a win's review counts its turns alike, names them as they were made, and leads back to the card", async () => {
  const { app, current, paste, press, pressMoves, run } = await launchWins();
  const solution = CFOP_SOLVE.join(" ").replace("y ", "");
  await paste(formatMoves(3, invertMoves(algorithm(solution))));
  await pressMoves(solution);
  const { game, times } = current.value;
  expect(game.moveCount).toBe(algorithm(solution).length);
  await run("review.open", { size: 3, ...storyOf(game), times });
  expect(app.desks.timer.timeline.value.moves).toEqual(storyOf(game).moves);
  await press("Escape");
  expect([app.places.id.value, current.value.kind]).toEqual(["play", "won"]);
});

test("a watched solve ends on its own card, and is no win", async () => {
  const { current, kept, run } = await launchWins();
  await run("game.scramble");
  await run("solve.seven");
  await run("playback.end");
  expect([current.value.kind, await kept("play-333")]).toEqual(["watched", []]);
});
