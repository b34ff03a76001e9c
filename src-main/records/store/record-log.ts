import { mkdir, open, readFile, truncate } from "node:fs/promises";
import path from "node:path";
import { causeOf, fileText } from "../../../src-renderer/shared/i18n/files";
import { writeAtomically } from "../../files/atomic-write";
import type { Disk } from "../../storage/disk";
import { isMissing, setAside, withCopy } from "../../storage/stored-file";
import { type Entry, type Scan, scan, toLine } from "./record-lines";

/** The log or its copy, and what it still lacks. */
interface Twin {
  readonly file: string;
  /** What is to take its place, and what to do just before that. */
  replacement?: { readonly content: string; readonly keepOld?: () => void };
  unwritten: string;
}

/** The line break in front parts a line from one that a crash cut short. */
const joined = (lines: Iterable<string>): string => Array.from(lines, (line) => `\n${line}`).join("");

async function appendWhole(file: string, content: string): Promise<void> {
  const handle = await open(file, "a");
  const { size } = await handle.stat();
  try {
    await handle.appendFile(content);
    await handle.sync();
  } catch (error) {
    // A full disk may have taken part of a line, which would later look like damage.
    await truncate(file, size).catch(() => undefined);
    throw error;
  } finally {
    await handle.close();
  }
}

/** A file that only grows, and its copy. A damaged line costs only itself. */
export class RecordLog {
  readonly #twins: readonly Twin[];

  constructor(
    private readonly file: string,
    private readonly disk: Disk,
  ) {
    this.#twins = withCopy(file).map((twin) => ({ file: twin, unwritten: "" }));
  }

  /** After `read`: whether it is newer or unreadable, and so must not be changed. */
  get isLeftAlone(): boolean {
    return this.disk.isLeftAlone(this.file);
  }

  /** Settles once the entries are on the disk, or it has refused them; they are then tried again. */
  async append(entries: readonly Entry[]): Promise<void> {
    const content = joined(entries.map(toLine));
    for (const twin of this.#twins) twin.unwritten += content;
    await this.#save();
  }

  /** Every entry that can be read, in the order written. The log or its copy is mended from the other. */
  async read(): Promise<Entry[]> {
    const [original, copy] = await Promise.all(this.#twins.map(({ file }) => this.#bytesOf(file)));
    const areEqual = original && copy ? original.equals(copy) : original === copy;
    const first = await scan(original ?? Buffer.alloc(0));
    const second = areEqual ? first : await scan(copy ?? Buffer.alloc(0));
    const newer = first.newer ?? second.newer;
    if (newer) this.disk.leaveAlone(this.file, "newer", newer);
    if (areEqual && !first.isDamaged) return first.lines.map(({ entry }) => entry);
    return this.#merge([original, copy], [first, second]);
  }

  async #merge(contents: readonly (Buffer | undefined)[], scans: readonly Scan[]): Promise<Entry[]> {
    const byLine = scans.map(
      ({ lines }, index) =>
        new Map(
          lines.map(({ start, end, entry }) => [contents[index]?.toString("utf8", start, end) ?? "", entry]),
        ),
    );
    // The fuller twin has more of the order.
    const all = new Map(byLine.toSorted((a, b) => b.size - a.size).flatMap((lines) => [...lines]));
    if (this.isLeftAlone) return [...all.values()];
    const isWhole = scans.map(({ isDamaged }, index) => !isDamaged && byLine[index].size === all.size);
    const say = isWhole.includes(true) ? fileText.recovered : fileText.salvaged;
    this.#twins.forEach((twin, index) => {
      if (isWhole[index]) return;
      // A copy that is merely behind was overtaken by a crash between the two appends.
      const isBehind = index === 1 && !scans[1].isDamaged && byLine[1].size === all.size - 1;
      const keepOld = (): void => this.disk.report(say(path.basename(twin.file), setAside(twin.file)));
      twin.replacement = {
        content: joined(all.keys()),
        keepOld: isBehind || !contents[index] ? undefined : keepOld,
      };
    });
    await this.#save();
    return [...all.values()];
  }

  #save(): Promise<boolean> {
    return this.disk.saver.save(this, async () => {
      this.disk.checkWritable(this.file);
      await mkdir(path.dirname(this.file), { recursive: true });
      for (const twin of this.#twins) {
        // The damaged file is set aside only once its replacement is written: on a full disk it is all there is.
        if (twin.replacement)
          await writeAtomically(twin.file, twin.replacement.content, twin.replacement.keepOld);
        twin.replacement = undefined;
        const content = twin.unwritten;
        if (content !== "") await appendWhole(twin.file, content);
        twin.unwritten = twin.unwritten.slice(content.length);
      }
    });
  }

  async #bytesOf(file: string): Promise<Buffer | undefined> {
    return readFile(file).catch((error) => {
      if (!isMissing(error)) this.disk.leaveAlone(this.file, "unreadable", causeOf(error));
      return undefined;
    });
  }
}
