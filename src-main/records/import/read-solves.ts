import type { ColumnQuestion, ColumnRole } from "../../../src-renderer/shared/contracts/records";
import { failure, type Result, success } from "../../../src-renderer/shared/contracts/result";
import { causes } from "../../../src-renderer/shared/i18n/files";
import { importText } from "../../../src-renderer/shared/i18n/timer-files";
import { readCsTimerCsv } from "./cstimer-csv";
import { readCsTimerJson } from "./cstimer-json";
import { readCubeast } from "./cubeast";
import { readCubeDesk } from "./cubedesk";
import type { Imported, Origin } from "./imported";
import { fieldsOf, parsedIfText } from "./json-fields";
import { MOST_IMPORTED_LINES } from "./limits";
import { readOwnCsv } from "./own-csv";
import { readSheet } from "./sheet";
import { readNumberedList, readPlainList } from "./time-list";
import { readTwistyBackup, readTwistyList } from "./twisty-timer";

/** Counting the lines, or in JSON the solves' beginnings, takes a fraction of the time that reading them does. */
function isTooLong(text: string, isJson: boolean): boolean {
  const beginning = isJson ? /\[\s*\[\s*-?\d+\s*,|"raw_time"/g : /[\r\n][^\r\n]/g;
  let count = 0;
  while (count <= MOST_IMPORTED_LINES && beginning.test(text)) count++;
  return count > MOST_IMPORTED_LINES;
}

function readJson(text: string): Result<Imported> {
  const document = parsedIfText(text);
  if (document === undefined) return failure(causes.cutShort);
  if (fieldsOf(document).format === "mofang-backup") return failure(importText.isBackup);
  const imported = readCsTimerJson(document) ?? readCubeDesk(document);
  return imported ? success(imported) : failure(importText.unknownFormat);
}

function readLines(
  text: string,
  origin: Origin,
  roles?: readonly ColumnRole[],
): Result<Imported | ColumnQuestion> {
  const lines = text.replace(/\r+\n?/g, "\n");
  const read =
    readOwnCsv(lines, origin) ??
    readCsTimerCsv(lines, origin) ??
    readCubeast(lines, origin) ??
    readTwistyBackup(lines) ??
    readTwistyList(lines, origin) ??
    readNumberedList(lines, origin) ??
    readPlainList(lines, origin) ??
    readSheet(lines, origin, roles);
  return read ? success(read) : failure(importText.unknownFormat);
}

/** Reads any timer's export, told by its content. `roles` answers a question. A failure's message is the cause alone. */
export function readSolves(
  content: string,
  origin: Origin,
  roles?: readonly ColumnRole[],
): Result<Imported | ColumnQuestion> {
  // Old editors end a file with Ctrl+Z, and files that were joined have byte order marks inside.
  const text = content.replaceAll("\uFEFF", "").replaceAll("\x1a", "");
  if (text.trim() === "") return failure(causes.empty);
  const isJson = /^\s*\{/.test(text);
  if (isTooLong(text, isJson)) return failure(importText.tooMany(MOST_IMPORTED_LINES));
  return isJson ? readJson(text.trim()) : readLines(text, origin, roles);
}
