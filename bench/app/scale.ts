import { writeFileSync } from "node:fs";
import path from "node:path";
import { movesByName } from "../../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../../src-renderer/core/cube/random";
import { solvedState } from "../../src-renderer/core/cube/state";
import { newGame, play } from "../../src-renderer/core/game/game";
import { SAVED_GAME, toSaved } from "../../src-renderer/shared/formats/saved-game";
import { serialise } from "../../src-renderer/shared/formats/stored-format";
import { newFolder, ratio, rounded, table } from "./common";
import { launchProbed, pressQuickly } from "./probe";

const random = seededRandom(8);
const everyMove = [...movesByName(3).values()];
const randomMoves = (count) =>
  Array.from({ length: count }, () => everyMove[randomBelow(random, everyMove.length)]);

/** From a menu command until the page shows a text; timed in the page, without the driver's polling. */
export async function msUntil({ page, menu }, command, selector, pattern) {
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
