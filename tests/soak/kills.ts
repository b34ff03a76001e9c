// Kills the game at random moments during play. It must always open, and lose no move older than 250 ms.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { randomBelow, seededRandom } from "../../src-renderer/core/cube/random";
import { paste } from "../e2e/cube";
import { launchMofang } from "../e2e/electron";

const KILLS = Number(process.argv[2] ?? 200);
const PROMISE_MS = 250;

const random = seededRandom(KILLS);
const dataDir = mkdtempSync(path.join(tmpdir(), "mofang-kills-"));
const randomFace = () => "URFDLB"[randomBelow(random, 6)];

/** Each move sent, and when the game was known to have taken it. */
let made = [];

async function playUntilKilled(mofang) {
  for (;;) {
    // A long paste makes the game store itself whole, so that this is interrupted too.
    const moves = Array.from({ length: random() < 0.02 ? 520 : 1 }, () => ({
      name: randomFace(),
      takenAt: Number.POSITIVE_INFINITY,
    }));
    made.push(...moves);
    if (moves.length === 1) await mofang.page.keyboard.down(moves[0].name.toLowerCase());
    else await paste(mofang, moves.map(({ name }) => name).join(" ")).then(mofang.state);
    for (const move of moves) move.takenAt = performance.now();
    await mofang.page.keyboard.up(moves[0].name.toLowerCase());
    await wait(randomBelow(random, 60));
  }
}

let [killedAt, oldestLoss, losses] = [0, 0, 0];
for (let kill = 0; kill <= KILLS; kill++) {
  const mofang = await launchMofang(dataDir);
  const saved = await mofang.page.evaluate(() => window.mofang.request("loadGame", 3));
  const kept = saved?.history.flatMap(({ moves }) => moves.split(" ")) ?? [];
  assert.deepEqual(
    kept,
    made.slice(0, kept.length).map(({ name }) => name),
  );
  assert.deepEqual(await mofang.page.getByRole("alert").allTextContents(), []);
  const age = killedAt - (made.at(kept.length)?.takenAt ?? Number.POSITIVE_INFINITY);
  assert.ok(age < PROMISE_MS, `Kill ${kill} lost a move that was ${age.toFixed(0)} ms old`);
  oldestLoss = Math.max(oldestLoss, age);
  losses += Number(age > 0);
  made = made.slice(0, kept.length);

  const playing = playUntilKilled(mofang).catch(() => undefined);
  await wait(randomBelow(random, 1200));
  killedAt = performance.now();
  await mofang.kill();
  await playing;
}
rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
console.log(
  `${KILLS} kills over ${made.length} moves: it always opened. ${losses} lost a move; the oldest was ${oldestLoss.toFixed(0)} ms old.`,
);
