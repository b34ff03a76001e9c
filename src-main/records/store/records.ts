import path from "node:path";
import { SIZES } from "../../../src-renderer/core/cube/state";
import type { Disk } from "../../storage/disk";
import { RecordBook } from "./record-book";
import { RecordIndex } from "./record-index";
import { RecordLog } from "./record-log";

const LOG_NAME = "solves.log";

/** The timer's sessions and solves, read when they are first asked for. */
export class Records {
  #book?: Promise<RecordBook>;

  constructor(private readonly disk: Disk) {}

  open(): Promise<RecordBook> {
    this.#book ??= this.#read();
    return this.#book;
  }

  /** Lets the changes that wait for the book reach the disk's saver. */
  async flush(): Promise<void> {
    await this.#book;
  }

  async #read(): Promise<RecordBook> {
    const logIn = (folder: string, name: string): RecordLog =>
      new RecordLog(path.join(folder, "records", name), this.disk);
    // Version 1 had a log for each size. They are upgraded as they are read, and never added to.
    const oldLogs = SIZES.map((size) => logIn(this.disk.folder, `${size}x${size}.log`));
    const usual = logIn(this.disk.folder, LOG_NAME);
    const spare = logIn(this.disk.spareFolder, LOG_NAME);
    const index = new RecordIndex();
    for (const log of [...oldLogs, usual, spare]) {
      for (const entry of await log.read()) index.take(entry);
    }
    return new RecordBook(index, usual.isLeftAlone ? spare : usual);
  }
}
