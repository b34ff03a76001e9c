import { appendFile, mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { causeOf, fileText } from "../../src-renderer/shared/i18n/files";
import { LOGGED_RECORD, type LoggedRecord } from "../../src-renderer/shared/records";
import { deserialise, serialise } from "../../src-renderer/shared/stored-format";
import { writeAtomically } from "../atomic-write";
import { isMissing, type Report, setAside, withCopy } from "./stored-file";

const LINES_PER_SLICE = 1000;
const NEWLINE = 10;

const checksum = (json: string): string => crc32(json).toString(16).padStart(8, "0");

function toLine(record: LoggedRecord): string {
  const json = serialise(LOGGED_RECORD, record).trimEnd();
  // The line break in front parts it from a line that a crash cut short.
  return `\n${checksum(json)} ${json}`;
}

function fromLine(line: string): LoggedRecord | undefined {
  const json = line.slice(9).trimEnd();
  const result = line.startsWith(checksum(json)) ? deserialise(LOGGED_RECORD, json) : undefined;
  return result?.ok ? result.value : undefined;
}

/** Calls `take` with each good line, and says whether all were good. A long log is read in slices. */
async function scan(bytes: Buffer, take: (record: LoggedRecord) => void): Promise<boolean> {
  let intact = true;
  for (let start = 0, count = 1; start < bytes.length; count++) {
    const found = bytes.indexOf(NEWLINE, start);
    const end = found < 0 ? bytes.length : found;
    const line = bytes.toString("utf8", start, end);
    const record = fromLine(line);
    if (record) take(record);
    else intact &&= line.trim() === "";
    start = end + 1;
    if (count % LINES_PER_SLICE === 0) await breathe();
  }
  return intact;
}

/** A file that only grows, a checksummed record a line: a damaged line costs only itself. */
export class RecordLog {
  constructor(
    private readonly file: string,
    private readonly report: Report,
  ) {}

  /** Settles once the records are on the disk. */
  async append(records: readonly LoggedRecord[]): Promise<void> {
    await mkdir(path.dirname(this.file), { recursive: true });
    const lines = records.map(toLine).join("");
    for (const twin of withCopy(this.file)) await appendFile(twin, lines, { flush: true });
  }

  /** Gives every line to `take`, some perhaps twice, and mends the log or its copy from the other. */
  async read(take: (record: LoggedRecord) => void): Promise<void> {
    const [original, copy] = await Promise.all(withCopy(this.file).map((twin) => this.#bytesOf(twin)));
    if (original.equals(copy) && (await scan(original, take))) return;
    for (const record of await this.#mend([original, copy])) take(record);
  }

  /** Looks one record up without parsing the others. */
  async find(id: string): Promise<LoggedRecord | undefined> {
    for (const twin of withCopy(this.file)) {
      const bytes = await this.#bytesOf(twin);
      const at = bytes.lastIndexOf(`"id":${JSON.stringify(id)}`);
      const end = bytes.indexOf(NEWLINE, at);
      const record =
        at >= 0 &&
        fromLine(bytes.toString("utf8", bytes.lastIndexOf(NEWLINE, at) + 1, end < 0 ? undefined : end));
      if (record) return record;
    }
    return undefined;
  }

  async #mend(contents: readonly Buffer[]): Promise<Iterable<LoggedRecord>> {
    const lines = new Map<string, LoggedRecord>();
    const surveys = [];
    for (const bytes of contents) {
      const keys = new Set<string>();
      const intact = await scan(bytes, (record) => {
        const key = `${record.id} ${record.revision}`;
        keys.add(key);
        lines.set(key, record);
      });
      surveys.push({ intact, count: keys.size });
    }
    const isWhole = surveys.map(({ intact, count }) => intact && count === lines.size);
    for (const [index, twin] of withCopy(this.file).entries()) {
      if (isWhole[index]) continue;
      // A copy that is merely behind was overtaken by a crash between the two appends.
      const isBehind = index === 1 && surveys[1].intact && surveys[1].count === lines.size - 1;
      // Only once its replacement is written: on a full disk the damaged log is all there is.
      const keepDamaged = (): void => {
        const say = isWhole.includes(true) ? fileText.recovered : fileText.salvaged;
        if (!isBehind) this.report(say(path.basename(twin), setAside(twin)));
      };
      await writeAtomically(twin, [...lines.values()].map(toLine).join(""), keepDamaged).catch((error) =>
        this.report(fileText.cannotAutosave(causeOf(error))),
      );
    }
    return lines.values();
  }

  async #bytesOf(file: string): Promise<Buffer> {
    return readFile(file).catch((error) => {
      if (!isMissing(error)) this.report(fileText.cannotOpen(path.basename(file), causeOf(error)));
      return Buffer.alloc(0);
    });
  }
}
