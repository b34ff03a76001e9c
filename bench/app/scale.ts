// Long games, and many records.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "../../scripts/lib/checkout.js";
import { RecordBook } from "../../src-main/storage/record-book";
import { formatMoves, movesByName } from "../../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../../src-renderer/core/cube/random";
import { solvedState } from "../../src-renderer/core/cube/state";
import { newGame, play } from "../../src-renderer/core/game/game";
import { SAVED_GAME, toSaved } from "../../src-renderer/shared/saved-game";
import { serialise } from "../../src-renderer/shared/stored-format";
import { launchMofang } from "../../tests/e2e/electron";
import { median, newFolder, ratio, rounded, table } from "./common";
import { launchOnce } from "./launch";
import { launchProbed, pressQuickly } from "./probe";

const random = seededRandom(8);
const everyMove = [...movesByName(3).values()];
const randomMoves = (count) =>
  Array.from({ length: count }, () => everyMove[randomBelow(random, everyMove.length)]);

/** From a menu command until the page shows a text; timed in the page, without the driver's polling. */
async function msUntil({ page, menu }, command, selector, pattern) {
  const shown = page.evaluate(
    ([where, source]) =>
      new Promise((resolve) => {
        new MutationObserver(
          () =>
            new RegExp(source).test(document.querySelector(where)?.textContent ?? "") && resolve(Date.now()),
        ).observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    [selector, pattern.source],
  );
  await page.evaluate("0");
  const askedAt = Date.now();
  await menu(command);
  return (await shown) - askedAt;
}

export async function benchLongGames() {
  const TURNS = 600;
  const rows = {};
  for (const length of [100, 10_000, 100_000]) {
    const folder = newFolder();
    const file = path.join(folder, "long.mofang");
    writeFileSync(
      file,
      serialise(SAVED_GAME, toSaved(play(newGame(solvedState(3)), randomMoves(length)), 0)),
    );
    const mofang = await launchProbed(folder);
    await mofang.menu("view.flat");
    await mofang.chooseFile(file);
    await mofang.rest();
    const openMs = await msUntil(mofang, "game.open", ".move-count", /^[1-9]/);
    const { scriptMs, longTasks } = await mofang.cost(() => pressQuickly(mofang.page, TURNS));
    rows[`${length} moves`] = {
      "open, ms": openMs,
      "script ms a turn": rounded(scriptMs / TURNS, 2),
      "long tasks": longTasks.length,
    };
    await mofang.quit();
  }
  const [fresh] = Object.values(rows);
  for (const row of Object.values(rows))
    row.ratio = ratio(row["script ms a turn"], fresh["script ms a turn"]);
  table(`Long games (${TURNS} turns each, enough for the whole game to be stored again)`, rows);
}

function randomRecord(number) {
  const times = [...Array(80).keys()].map((turn) => turn * 400);
  const [scramble, moves] = [20, 80].map((count) => formatMoves(3, randomMoves(count)));
  return {
    id: `solve-${number}`,
    size: 3,
    date: 1.7e12 + number * 6e4,
    ms: 20_000 + randomBelow(random, 20_000),
    penalty: "none",
    assisted: false,
    turns: 80,
    scramble,
    moves,
    times: times.join(" "),
  };
}

export async function benchRecords() {
  const profiles = [50, 5000, 50_000].map((count) => ({ count, folder: newFolder(), launches: [] }));
  for (const { count, folder } of profiles) {
    await new RecordBook(path.join(folder, "records", "3x3.log"), console.error).merge(
      [...Array(count).keys()].map(randomRecord),
    );
  }
  for (let round = 0; round < 5; round++) {
    for (const { folder, launches } of profiles) launches.push((await launchOnce(root, folder)).launchMs);
  }
  const rows = {};
  for (const { count, folder, launches } of profiles) {
    const mofang = await launchMofang(folder);
    await mofang.menu("view.flat");
    // A player takes at least this long to reach for the list.
    await mofang.page.waitForTimeout(2000);
    const listMs = await msUntil(mofang, "records.show", ".solves", /\d/);
    const finishes = [];
    for (let round = 0; round < 5; round++) {
      await mofang.menu("timed.start");
      await mofang.state();
      await mofang.page.waitForTimeout(500);
      finishes.push(await msUntil(mofang, "timed.giveUp", ".notices", /recorded/));
    }
    rows[`${count} records`] = {
      "launch, ms": rounded(median(launches), 0),
      "open the list, ms": listMs,
      "finish a solve, ms": median(finishes),
    };
    await mofang.quit();
  }
  table("Records", rows);
}
