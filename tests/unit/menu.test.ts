import { EventEmitter } from "node:events";
import { app, Menu } from "electron";
import { expect, test, vi } from "vitest";
import { cubePixels } from "../../src-main/menu/cube-picture";
import { AppMenu } from "../../src-main/menu/menu";
import { algorithm } from "../../src-renderer/core/cube/notation";
import { applyMoves, solvedState } from "../../src-renderer/core/cube/state";

vi.mock("electron", async () => ({
  app: new (await import("node:events")).EventEmitter(),
  Menu: {
    buildFromTemplate: (template) => template,
    setApplicationMenu: vi.fn(),
    getApplicationMenu: () => null,
  },
}));

test("on macOS, Window and Help have their roles, and a dialog gets Paste and Undo", () => {
  const roles = (items = Menu.setApplicationMenu.mock.lastCall[0]) =>
    items.flatMap(({ role, submenu }) => [role ?? [], submenu ? roles(submenu) : []].flat());
  new AppMenu({ language: () => "en", recentFiles: () => [], recentGames: () => [] }, true).rebuild();
  expect(roles()).toEqual(expect.arrayContaining(["window", "help"]));
  const window = new EventEmitter();
  app.emit("browser-window-created", {}, window);
  window.emit("sheet-begin");
  expect(roles()).toEqual(expect.arrayContaining(["paste", "undo", "redo"]));
  window.emit("sheet-end");
  expect(roles()).not.toContain("paste");
});

test("a recent game's picture shows its stickers where they are", () => {
  const hexes = { U: "#ff0000", F: "#00ff00", R: "#0000ff", D: "#ffff00", L: "#00ffff", B: "#ff00ff" };
  const pixels = cubePixels(applyMoves(solvedState(2), algorithm("R", 2)), hexes, 100);
  const colourAt = (x, y) =>
    `#${[2, 1, 0].map((channel) => (pixels[(y * 100 + x) * 4 + channel] > 128 ? "ff" : "00")).join("")}`;
  // The left and right halves of the top and of the front, then the right side.
  const places = [
    [28, 25],
    [72, 25],
    [18, 44],
    [39, 56],
    [61, 56],
  ];
  expect(places.map(([x, y]) => colourAt(x, y))).toEqual([..."UFFDR"].map((face) => hexes[face]));
  expect(pixels[3], "the corner is clear").toBe(0);
});
