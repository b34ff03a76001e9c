import { readFileSync } from "node:fs";
import path from "node:path";
import type { Text } from "../../src-renderer/core/language/text";
import type { Flaw, StoredFormat } from "../../src-renderer/shared/formats/stored-format";
import { fileText, Refusal } from "../../src-renderer/shared/i18n/files";
import { Saver } from "./saver";
import { type Report, readOne, setAside, withCopy } from "./stored-file";
import { WriteQueue } from "./write-queue";

interface Opened<T> {
  /** Where to write. */
  readonly file: string;
  readonly value?: T;
  /** What was stored while the usual file was left alone, now that it no longer is. */
  readonly spare?: { readonly file: string; readonly value: T };
}

/** The data folder: reads it without harming what it cannot use, and retries the writes that it refuses. */
export class Disk {
  readonly saver = new Saver();
  readonly queue = new WriteQueue(this.saver, (file) => this.checkWritable(file));
  /** Takes what would be written to a file that is left alone. */
  readonly spareFolder: string;
  readonly #leftAlone = new Map<string, { readonly flaw: Flaw; readonly cause: Text }>();

  constructor(
    readonly folder: string,
    readonly report: Report,
  ) {
    this.spareFolder = path.join(folder, "meanwhile");
  }

  /** Notes a newer or unreadable file, which this run will not change. The player hears of one in each folder. */
  leaveAlone(file: string, flaw: Exclude<Flaw, "damaged">, cause: Text): void {
    const isKnown = [...this.#leftAlone].some(
      ([other, known]) => known.flaw === flaw && path.dirname(other) === path.dirname(file),
    );
    this.#leftAlone.set(file, { flaw, cause });
    if (!isKnown) this.explain(file);
  }

  explain(file: string): void {
    const known = this.#leftAlone.get(file);
    if (!known) return;
    const name = path.basename(file);
    this.report(known.flaw === "newer" ? fileText.newer(name) : fileText.unreadable(name, known.cause));
  }

  isLeftAlone(file: string): boolean {
    return this.#leftAlone.has(file);
  }

  get namesLeftAlone(): string[] {
    return [...this.#leftAlone.keys()].map((file) => path.relative(this.folder, file));
  }

  checkWritable(file: string): void {
    const known = this.#leftAlone.get(file);
    if (known) throw new Refusal(known.cause);
  }

  /** Reads a file or else its copy. A damaged one is set aside, reported, and made again from the other. */
  read<T>(file: string, format: StoredFormat<T>, { explainLater = false } = {}): T | undefined {
    const twins = withCopy(file).map((twin) => ({ twin, reading: readOne(twin, format) }));
    const [value] = twins.flatMap(({ reading }) => (reading?.ok ? [reading.value] : []));
    for (const { reading } of twins) {
      if (!reading || reading.ok || reading.flaw === "damaged") continue;
      if (explainLater) this.#leftAlone.set(file, { flaw: reading.flaw, cause: reading.message });
      else this.leaveAlone(file, reading.flaw, reading.message);
      return value;
    }
    const [message] = twins.flatMap(({ twin, reading }) => {
      if (!reading || reading.ok) return [];
      const name = path.basename(twin);
      const keptAs = setAside(twin);
      return value ? fileText.recovered(name, keptAs) : fileText.setAside(name, reading.message, keptAs);
    });
    if (message) this.report(message);
    const good = twins.find(({ reading }) => reading?.ok);
    if (good && twins.some(({ reading }) => !reading?.ok))
      this.queue.write(file, file, readFileSync(good.twin, "utf8"));
    return value;
  }

  /** Reads a file by its name in the data folder, turning to the spare folder while it must be left alone. */
  open<T>(name: string, format: StoredFormat<T>): Opened<T> {
    const file = path.join(this.folder, name);
    const spareFile = path.join(this.spareFolder, name);
    const value = this.read(file, format);
    const spare = this.read(spareFile, format);
    if (this.isLeftAlone(file)) return { file: spareFile, value: spare ?? value };
    return { file, value, spare: spare ? { file: spareFile, value: spare } : undefined };
  }
}
