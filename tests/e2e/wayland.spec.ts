import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findOnPath } from "../../scripts/lib/run.js";
import { expect, test } from "./app";
import { after, presetSettings, pressMoves } from "./cube";

const WESTON = ["--backend=x11-backend.so", "--use-pixman", "--socket=test", "--width=1280", "--height=860"];
const SIZE = { width: 900, height: 650 };

test.skip(!process.env.DISPLAY || !findOnPath("weston"), "It needs Weston, inside an X display");

test("on Wayland the game plays, and its size is remembered as it was", async ({ launch, dataDir }) => {
  const runtime = fs.mkdtempSync(path.join(os.tmpdir(), "mofang-wayland-"));
  const weston = spawn("weston", WESTON, {
    env: { ...process.env, XDG_RUNTIME_DIR: runtime },
    stdio: "ignore",
  });
  const env = { XDG_RUNTIME_DIR: runtime, WAYLAND_DISPLAY: "test", XDG_SESSION_TYPE: "wayland", DISPLAY: "" };
  try {
    await expect.poll(() => fs.existsSync(path.join(runtime, "test"))).toBe(true);
    for (const [maximised, moves] of [
      [false, "R"],
      [true, "R R"],
    ]) {
      presetSettings(dataDir, {}, { window: { x: 0, y: 0, ...SIZE, maximised } });
      const { app, page, state, quit } = await launch({ env });
      await pressMoves(page, "R");
      expect(await state()).toBe(after(moves));
      await expect
        .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).isMaximized()))
        .toBe(maximised);
      // The compositor's own events come at no fixed time.
      await app.evaluate(({ BrowserWindow }) => BrowserWindow.fromId(1).emit("resize"));
      await quit();
      const stored = JSON.parse(fs.readFileSync(path.join(dataDir, "settings.json"), "utf8"));
      expect(stored.window).toMatchObject({ ...SIZE, maximised });
    }
  } finally {
    weston.kill();
    fs.rmSync(runtime, { recursive: true, force: true, maxRetries: 5 });
  }
});
