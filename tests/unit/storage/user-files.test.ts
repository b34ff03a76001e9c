import fs from "node:fs";
import path from "node:path";
import { expect, test, vi } from "vitest";
import { chooseFileToOpen, chooseFileToSave, writeUserFile } from "../../../src-main/files/user-files";
import { dataFolder } from "./folder";

const dialog = vi.hoisted(() => ({}));
vi.mock("electron", () => ({
  dialog,
  app: {
    getPath(name) {
      if (name === "documents") throw new Error("Failed to get 'documents' path");
      return path.resolve("/home/someone");
    },
  },
}));
const filter = { name: "Game", extensions: ["mofang"] };

test("without a documents folder, a dialog opens in another", async () => {
  dialog.showOpenDialog = vi.fn(async () => ({ canceled: true, filePaths: [] }));
  await chooseFileToOpen(undefined, filter);
  expect(dialog.showOpenDialog.mock.calls[0][1].defaultPath).toBe(path.resolve("/home/someone"));
});

test.each([
  ["game", "game.mofang"],
  ["game.", "game.mofang"],
  ["game v1.2", "game v1.2.mofang"],
  ["存档 2026.12.25", "存档 2026.12.25.mofang"],
  ["Mr.Li", "Mr.Li.mofang"],
  ["GAME.MOFANG", "GAME.MOFANG"],
  ["game.json", "game.json"],
  ["魔".repeat(81), `${"魔".repeat(81)}.mofang`],
])("“%s” is saved under a name that opens", async (typed, name) => {
  const { at, files } = dataFolder();
  dialog.showSaveDialog = async () => ({ canceled: false, filePath: at(typed) });
  await writeUserFile(await chooseFileToSave(undefined, filter, "3x3.mofang"), "content");
  expect(files()).toEqual({ [name]: "content" });
});

test("a name that would replace a file unasked is asked for once more, and then numbered", async () => {
  const { at } = dataFolder();
  for (const name of ["game.mofang", "game (2).mofang"]) fs.writeFileSync(at(name), "precious");
  const suggested = [];
  dialog.showSaveDialog = async (_, { defaultPath }) => {
    suggested.push(path.basename(defaultPath));
    return { canceled: suggested.length > 2, filePath: at("game") };
  };
  expect(await chooseFileToSave(undefined, filter, "3x3.mofang")).toBe(at("game (3).mofang"));
  expect(suggested).toEqual(["3x3.mofang", "game.mofang"]);
});

test("a write-protected file is not replaced", async () => {
  const { at, files } = dataFolder();
  fs.writeFileSync(at("game.mofang"), "precious", { mode: 0o444 });
  expect((await writeUserFile(at("game.mofang"), "other")).message.en).toContain("write-protected");
  expect(files()).toEqual({ "game.mofang": "precious" });
});
