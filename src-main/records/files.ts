import path from "node:path";
import { app } from "electron";
import { sentences, type Text, translate } from "../../src-renderer/core/language/text";
import type { ColumnQuestion, ImportReport, ImportSource } from "../../src-renderer/shared/contracts/records";
import { failure, success } from "../../src-renderer/shared/contracts/result";
import { causeOf, fileKinds } from "../../src-renderer/shared/i18n/files";
import { importText, recordFileText } from "../../src-renderer/shared/i18n/timer-files";
import { freeNameLike } from "../files/names";
import { chooseFileToOpen, chooseFileToSave, readUserFile, writeUserFile } from "../files/user-files";
import { fileFilter, refuse, type Shell, tell } from "../window/shell";
import type { ExportFormat } from "./export";
import { IMPORT_MEGABYTES } from "./import/limits";

const EXPORTS = {
  csv: { kind: fileKinds.csv, extension: "csv", name: "mofang-records" },
  csTimer: { kind: recordFileText.csTimer, extension: "txt", name: "mofang-cstimer" },
};

export async function exportRecords(shell: Shell, format: ExportFormat): Promise<void> {
  const { kind, extension, name } = EXPORTS[format];
  const file = await chooseFileToSave(
    shell.window,
    fileFilter(shell, kind, extension),
    `${name}.${extension}`,
  );
  if (!file) return;
  const exported = shell.storage.records.ask("export", format);
  const first = await writeUserFile(
    file,
    exported.then(({ files }) => files[0]),
  );
  if (!first.ok) return tell(shell, first);
  const { files, leftOut } = await exported;
  const said = [first.value];
  for (const content of files.slice(1)) {
    const next = await writeUserFile(freeNameLike(file), content);
    if (!next.ok) return tell(shell, next);
    said.push(next.value);
  }
  if (format === "csTimer") said.push(recordFileText.forCsTimer);
  if (leftOut > 0) said.push(recordFileText.assistedLeftOut(leftOut));
  const unread = shell.storage.disk.namesLeftAlone.filter((name) => name.includes("records"));
  tell(
    shell,
    unread.length > 0
      ? failure(recordFileText.exportLacks(path.basename(file), unread))
      : success(sentences(...said)),
  );
}

function writesDayFirst(): boolean {
  try {
    const parts = new Intl.DateTimeFormat(app.getSystemLocale()).formatToParts(0).map(({ type }) => type);
    return parts.indexOf("day") < parts.indexOf("month");
  } catch {
    // Linux may give a locale, such as "c", that Intl does not know.
    return false;
  }
}

type Reply = Promise<ImportReport | ColumnQuestion | undefined>;

/** A smaller file is in before the message could be read. */
const SLOW_BYTES = 3_000_000;

async function importFile(shell: Shell): Reply {
  const kind = translate(recordFileText.anyTimer, shell.language.current);
  const file = await chooseFileToOpen(shell.window, {
    name: kind,
    extensions: ["txt", "csv", "tsv", "json"],
  });
  if (!file) return undefined;
  const { base, name } = path.parse(file);
  const bytes = await readUserFile(file, IMPORT_MEGABYTES);
  if (!bytes.ok) return void refuse(shell, bytes.message);
  if (bytes.value.length > SLOW_BYTES) tell(shell, success(importText.importing(base)));
  const reply = shell.storage.records.ask("import", {
    content: bytes.value,
    origin: { name, dayFirst: writesDayFirst() },
  });
  return unlessRefused(shell, importText.quoted(base), reply);
}

function unlessRefused(shell: Shell, source: Text, reply: Reply): Reply {
  return reply.catch((error) => void refuse(shell, importText.notImported(source, causeOf(error))));
}

export function importRecords(shell: Shell, source: ImportSource | undefined): Reply {
  const { records } = shell.storage;
  if (!source) return importFile(shell);
  if ("roles" in source)
    return unlessRefused(shell, importText.theSheet, records.ask("importAs", source.roles));
  const { text, ...origin } = source;
  const reply = records.ask("import", { content: text, origin: { ...origin, dayFirst: writesDayFirst() } });
  return unlessRefused(shell, importText.clipboard, reply);
}
