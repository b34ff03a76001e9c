import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { openStorage } from "../../../src-main/storage/storage";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { solvedState } from "../../../src-renderer/core/cube/state";
import { newGame, play } from "../../../src-renderer/core/game/game";
import { toSaved } from "../../../src-renderer/shared/formats/saved-game";
import { recordsHere } from "../timer/records-here";

export const fixture = (version, name) =>
  path.join(import.meta.dirname, `../../fixtures/format-${version}`, name);

export const gameOf = (scramble, moves = "") =>
  toSaved(play(newGame(solvedState(3), algorithm(scramble)), algorithm(moves)), 0);

/** A data folder for one test. Each `open` is a launch. */
export function dataFolder(formats = undefined) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mofang-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
  const startRecords = recordsHere();
  const reports = [];
  const at = (...parts) => path.join(folder, ...parts);
  return {
    at,
    reports,
    open: () => openStorage(folder, (message) => reports.push(message.en), startRecords, formats),
    /** Every file's content, by its name. */
    files: () =>
      Object.fromEntries(
        fs
          .readdirSync(folder, { recursive: true })
          .filter((name) => fs.statSync(at(name)).isFile())
          .map((name) => [name.replaceAll(path.sep, "/"), fs.readFileSync(at(name), "utf8")]),
      ),
  };
}
