import { EventEmitter } from "node:events";
import { app, Menu } from "electron";
import { expect, test, vi } from "vitest";
import { menuLayout } from "../../src-main/menu/layout";
import { AppMenu } from "../../src-main/menu/menu";
import { findCommands } from "../../src-renderer/features/settings/find-commands";
import { commandNames } from "../../src-renderer/shared/i18n/commands";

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
  new AppMenu({ language: () => "en", recentFiles: () => [] }, true).rebuild();
  expect(roles()).toEqual(expect.arrayContaining(["window", "help"]));
  const window = new EventEmitter();
  app.emit("browser-window-created", {}, window);
  window.emit("sheet-begin");
  expect(roles()).toEqual(expect.arrayContaining(["paste", "undo", "redo"]));
  window.emit("sheet-end");
  expect(roles()).not.toContain("paste");
});

const FIXED_IDS =
  `game.scramble game.puzzle game.daily game.open game.saveAs edit.undo edit.redo edit.copyState edit.paste solve.seven
  solve.short solve.hint playback.start playback.end size.2 size.3 size.4 size.5 size.6 size.7 view.3d view.flat
  place.play place.learn place.myCube place.timer scan.camera scan.photos timed.start timer.real records.export
  records.import records.backUp records.restore maze.open maze.export device.connect`.split(/\s+/);

test("the menus are short, and have every id that scripts rely on", () => {
  const itemsOf = ({ items }) =>
    items.flatMap((item) => (item === "-" ? [] : [item, ...(item.items ? itemsOf(item) : [])]));
  const items = menuLayout(false).flatMap(itemsOf);
  expect(items).toEqual(expect.arrayContaining(FIXED_IDS));
  expect(items.length).toBeLessThanOrEqual(60);
});

test("every command is found by its name in every language, and first by the start of it", () => {
  for (const [id, name] of Object.entries(commandNames).filter(([id]) => id !== "help.find"))
    for (const words of Object.values(name)) expect(findCommands(words)).toContain(id);
  expect([" SCRAM", "４x４", "打乱"].map((query) => findCommands(query)[0])).toEqual([
    "game.scramble",
    "size.4",
    "game.scramble",
  ]);
});
