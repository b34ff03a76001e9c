import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { root } from "../../scripts/lib/checkout.js";
import { findOrDownload } from "../../scripts/lib/electron-runtime.js";
import { checkNodeVersion } from "../../scripts/lib/node-version.js";
import { ELECTRON_LIBRARIES, namesOf } from "../../scripts/lib/system-packages.js";
import { launchGame } from "../../src-main/cli/launch";
import { dataFolder } from "./storage/folder";

vi.mock("../../scripts/lib/run.js", async (original) => ({ ...(await original()), isRoot: false }));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test("only a Node that can run the installer is let through", () => {
  for (const version of ["20.19.0", "22.12.0", "24.0.0"])
    expect(() => checkNodeVersion(version)).not.toThrow();
  for (const version of ["18.20.4", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])
    expect(() => checkNodeVersion(version)).toThrow(`This is Node ${version}`);
});

test.skipIf(spawnSync("git", ["rev-parse"], { cwd: root }).status !== 0)(
  "a checkout with autocrlf has LF, and fixtures as they were stored",
  () => {
    const { at, files } = dataFolder();
    const names = [
      "package.json",
      ".ci/run",
      "src-main/main.ts",
      "tests/fixtures/format-1/data/records/3x3.log",
    ];
    execFileSync("git", ["-c", "core.autocrlf=true", "checkout-index", `--prefix=${at()}/`, ...names], {
      cwd: root,
    });
    expect(Object.values(files()).map((content) => content.includes("\r"))).toEqual(names.map(() => false));
  },
);

test("the renamed libraries go by both names", () => {
  expect(ELECTRON_LIBRARIES.map(namesOf)).toContainEqual(["libasound2t64", "libasound2"]);
});

/** An electron package whose download broke off, beside an assembled Electron. Its installer needs no network. */
function halfInstalled() {
  const { at } = dataFolder();
  for (const folder of ["dist", "assembled"]) {
    fs.mkdirSync(at(folder));
    fs.writeFileSync(at(folder, "electron"), "");
  }
  fs.writeFileSync(at("install.js"), `require("fs").writeFileSync(__dirname + "/path.txt", "electron")`);
  for (const name of [
    "ELECTRON_OVERRIDE_DIST_PATH",
    "ELECTRON_MIRROR",
    "ELECTRON_GET_USE_PROXY",
    "npm_config_electron_mirror",
  ])
    vi.stubEnv(name, undefined);
  vi.stubGlobal("fetch", async () => ({ ok: true }));
  return { at, find: () => findOrDownload(at(), at("assembled", "electron")) };
}

test("a half-finished Electron is not used, and its download is tried again the next day", async () => {
  const { at, find } = halfInstalled();
  expect(await find()).toBeUndefined();
  const yesterday = new Date(Date.now() - 25 * 3600 * 1000);
  fs.utimesSync(at("assembled"), yesterday, yesterday);
  expect(await find()).toBe(at("dist", "electron"));
});

test("a mirror is tried at once", async () => {
  const { at, find } = halfInstalled();
  vi.stubEnv("ELECTRON_MIRROR", "file:///unused/");
  expect(await find()).toBe(at("dist", "electron"));
});

test.skipIf(process.platform !== "linux")("an abort for want of the sandbox names the remedy", async () => {
  const { at } = dataFolder();
  fs.writeFileSync(at("electron"), "#!/bin/sh\nulimit -c 0; kill -TRAP $$", { mode: 0o755 });
  fs.writeFileSync(at("chrome-sandbox"), "");
  vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", at());
  await expect(launchGame([])).rejects.toThrow(`sudo chmod 4755 '${path.join(at(), "chrome-sandbox")}'`);
});
