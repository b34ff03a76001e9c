import { newFolder, ratio, rounded, table, timed } from "./common";
import { launchProbed, pressQuickly } from "./probe";

export async function benchTurning() {
  const { page, menu, state, cost, counts, rest, quit } = await launchProbed(newFolder());
  const firstScramble = await timed(() => menu("game.scramble").then(state));
  const rows = {};
  for (const [view, size] of [
    ["3d", 3],
    ["3d", 7],
    ["flat", 3],
    ["flat", 7],
  ]) {
    for (const command of [`size.${size}`, `view.${view}`]) await menu(command);
    await page.keyboard.type("rufdlb".repeat(2), { delay: 100 });
    const { scriptMs, frames, draws } = await cost(() =>
      page.keyboard.type("rufdlb".repeat(4), { delay: 300 }),
    );
    rows[`${size}×${size} ${view}`] = {
      "script ms a frame": rounded(scriptMs / frames, 2),
      "draw calls a frame": rounded(draws / frames),
      "frames a turn": rounded(frames / 24),
    };
  }
  table("Turning (the script time includes the key, the panels and the save)", rows);

  for (const command of ["size.3", "view.3d"]) await menu(command);
  for (const key of "rufdlbrufd") {
    await rest();
    await page.evaluate("watchNextKey()");
    await page.keyboard.press(key);
  }
  const idle = await cost(() => page.waitForTimeout(5000));
  // Software rendering makes long tasks of its own, so the solvers are judged in the flat view.
  await menu("view.flat");
  const solving = await cost(async () => {
    for (const method of ["short", "seven"]) {
      for (const command of ["game.scramble", `solve.${method}`, "playback.end"]) await menu(command);
      await state();
    }
  });
  table("Response", {
    "first scramble on a new profile, ms": rounded(firstScramble, 0),
    "frames from a key to the first moved one, worst of 10": Math.max(...(await counts()).turnedInFrame),
    "frames drawn in 5 idle seconds": idle.frames,
    "long tasks in three scrambles and solves": solving.longTasks.length,
  });
  await quit();
}

export async function benchEndurance() {
  const { page, menu, state, holdings, quit } = await launchProbed(newFolder());
  const play = async (rounds, turns) => {
    for (let round = 0; round < rounds; round++) {
      for (const command of [
        `size.${2 + (round % 6)}`,
        `view.${["3d", "flat", "net", "3d", "flat"][round % 5]}`,
        "game.reset",
      ])
        await menu(command);
      await state();
      await pressQuickly(page, turns, 10);
    }
    for (const command of ["size.3", "view.3d", "game.reset"]) await menu(command);
    await state();
    return holdings();
  };
  const rows = {
    "warmed up": await play(12, 100),
    "5,000 turns on": await play(50, 100),
    "10,000 turns on": await play(50, 100),
  };
  const [first] = Object.values(rows);
  const described = ({ heap, nodes, gpuObjects }) => ({
    "heap, MB": rounded(heap / 2 ** 20),
    ratio: ratio(heap, first.heap),
    "DOM nodes": nodes,
    "GPU objects gained": gpuObjects - first.gpuObjects,
  });
  table(
    "Endurance (a change of size and view every 100 turns)",
    Object.fromEntries(Object.entries(rows).map(([name, held]) => [name, described(held)])),
  );
  await quit();
}
