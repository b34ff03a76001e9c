import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import type { Text } from "../../src-renderer/core/language/text";
import {
  FULL_SIZE,
  type LargeTable,
  type LargeTableDesign,
  STAND_IN,
} from "../../src-renderer/core/search/optimal/large-table";
import { failure, type Result, success } from "../../src-renderer/shared/contracts/result";
import type { TableStatus } from "../../src-renderer/shared/contracts/solver";
import { tableText } from "../../src-renderer/shared/i18n/large-table";
import type { Machine } from "./machine";
import { fileBytes, readTableFile, type SavedTable, writeTableFile } from "./table-file";
import { fillTable, type Making } from "./table-maker";
import { Threads } from "./threads";

/** What the shipped tables, the threads and the making need besides the table. */
const SPARE_MEMORY = 250e6;
/** On a virtual AMD EPYC: the processor time that threads share, and the writing. */
const SHARED_SECONDS = 50;
const WRITING_SECONDS = 10;

function designInUse(): LargeTableDesign {
  return process.env.MOFANG_TABLE === "stand-in" ? STAND_IN : FULL_SIZE;
}

async function sizeOf(file: string): Promise<number | undefined> {
  return (await stat(file).catch(() => undefined))?.size;
}

/** The large table in the cache folder. */
export class TableStore {
  private readonly name: string;
  private readonly file: string;
  private readonly draft: string;
  private readonly bytes: number;
  private loaded?: { readonly changedAt: number; readonly table: Promise<LargeTable | undefined> };
  private damaged = false;

  constructor(
    private readonly built: URL,
    private readonly machine: Machine,
    private readonly threadCount: number,
    private readonly design = designInUse(),
  ) {
    this.name = design === STAND_IN ? "stand-in-1" : "optimal-1";
    this.file = path.join(machine.cacheFolder, `${this.name}.bin`);
    this.draft = path.join(machine.cacheFolder, `${this.name}.draft`);
    this.bytes = fileBytes(design);
  }

  /** Quick: damage that leaves the size alone is known only after `load`. */
  async status(): Promise<TableStatus> {
    const size = await sizeOf(this.file);
    const isBegun = (await sizeOf(this.draft)) !== undefined;
    const present = size === this.bytes && !this.damaged ? "ready" : "damaged";
    return {
      state: size !== undefined ? present : isBegun ? "begun" : "absent",
      folder: this.machine.cacheFolder,
      bytes: this.bytes,
      seconds: SHARED_SECONDS / this.threadCount + WRITING_SECONDS,
    };
  }

  /** The table, read and checked once; nothing if it has not been made. A failure says why it cannot be used. */
  async load(): Promise<Result<LargeTable | undefined>> {
    // The command line may have made or removed it meanwhile.
    const changedAt = (await stat(this.file).catch(() => undefined))?.ctimeMs;
    if (changedAt === undefined) return success(undefined);
    if (this.loaded?.changedAt !== changedAt) {
      const noMemory = this.lackOfMemory();
      if (noMemory) return failure(noMemory);
      this.loaded = { changedAt, table: this.read() };
    }
    const table = await this.loaded.table;
    return table ? success(table) : failure(tableText.damaged);
  }

  /** Makes the table, or goes on with a draft. Once `signal` aborts, it leaves the last draft. */
  async make(shipped: SharedArrayBuffer, making: Omit<Making, "save">): Promise<Result<undefined>> {
    const threads = new Threads(this.built, this.threadCount);
    try {
      await mkdir(this.machine.cacheFolder, { recursive: true });
      const noMemory = this.lackOfMemory();
      if (noMemory) return failure(noMemory);
      await this.clear(this.draft);
      const free = (await this.machine.freeDisk()) + ((await sizeOf(this.draft)) ?? 0);
      if (free < this.bytes) return failure(tableText.noDisk(this.bytes, free, this.machine.cacheFolder));
      const draft = await readTableFile(this.draft, this.design);
      await fillTable(shipped, this.design, draft, threads, { ...making, save: (saved) => this.save(saved) });
      return success(undefined);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      return failure(tableText.notMade(this.machine.cacheFolder, code ?? message));
    } finally {
      threads.close();
    }
  }

  remove(): Promise<Result<undefined>> {
    return this.clear().then(
      () => success(undefined),
      ({ code }) => failure(tableText.notRemoved(code)),
    );
  }

  /** Removes the table and whatever its making has left, but for the file `spared`. */
  private async clear(spared?: string): Promise<void> {
    this.loaded = undefined;
    this.damaged = false;
    const { cacheFolder } = this.machine;
    const names = await readdir(cacheFolder).catch(() => []);
    const files = names
      .filter((name) => name.startsWith(`${this.name}.`))
      .map((name) => path.join(cacheFolder, name));
    for (const file of files) if (file !== spared) await rm(file, { force: true });
  }

  private lackOfMemory(): Text | undefined {
    const needed = this.bytes + SPARE_MEMORY;
    const free = this.machine.freeMemory();
    return free < needed ? tableText.noMemory(needed, free) : undefined;
  }

  private async read(): Promise<LargeTable | undefined> {
    const saved = await readTableFile(this.file, this.design);
    this.damaged = saved?.filled !== this.design.far - 1;
    return this.damaged ? undefined : saved?.table;
  }

  /** A file gets its name only when it is whole. The last draft goes first, so that the room for one is enough. */
  private async save(saved: SavedTable): Promise<void> {
    const writing = `${this.file}.${process.pid}.writing`;
    await rm(this.draft, { force: true });
    try {
      await writeTableFile(writing, saved);
      await rename(writing, saved.filled === this.design.far - 1 ? this.file : this.draft);
    } finally {
      await rm(writing, { force: true });
    }
  }
}
