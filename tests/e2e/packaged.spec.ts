import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect } from "./app";
import { after, SOLVED } from "./cube";
import { isLinux, packagedFolder, test } from "./package";

const AFTER_R = after("R");

test.skip(!isLinux, "Only the Linux package can be driven.");

test("the packaged game plays, quits, resumes and solves", async ({ launch }) => {
  const first = await launch();
  expect(await first.app.evaluate(({ app }) => app.isPackaged)).toBe(true);
  await first.page.keyboard.press("r");
  await expect.poll(first.state).toBe(AFTER_R);
  await first.quit();

  const { menu, state } = await launch();
  expect(await state()).toBe(AFTER_R);
  // This solver needs the worker, and the tables from inside the archive.
  await menu("solve.short");
  await expect.poll(state).toBe(SOLVED);
});

test("its command line solves with no display, through a link", async () => {
  const link = test.info().outputPath("mofang");
  symlinkSync(path.join(await packagedFolder(), "bin/mofang"), link);
  const options = { input: AFTER_R, encoding: "utf8", env: { PATH: "/usr/bin:/bin" } };
  expect(execFileSync(link, ["solve", "--method", "short"], options)).toBe("R'\n");
});

test("it holds no sources or node_modules, and the licences of what is bundled", async ({ mofang }) => {
  const resources = path.join(await packagedFolder(), "resources");
  expect(readdirSync(resources).sort()).toEqual(["LICENSE.txt", "app.asar", "third-party-notices.txt"]);
  const archived = await mofang.app.evaluate(({ app }) =>
    process.getBuiltinModule("fs").readdirSync(app.getAppPath()),
  );
  expect(archived.sort()).toEqual(["out", "package.json"]);
  const notices = readFileSync(path.join(resources, "third-party-notices.txt"), "utf8");
  // One each from a page, a worker and the main process.
  for (const name of ["three", "image-size", "electron-store"])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\n\n[^]{0,200}Copyright`, "m"));
});
