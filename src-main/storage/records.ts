import path from "node:path";
import { SIZES, type Size } from "../../src-renderer/core/cube/state";
import type { SolveRecord } from "../../src-renderer/shared/records";
import type { Disk } from "./disk";
import { RecordBook } from "./record-book";

/** The timer's records of every size. */
export class Records {
  readonly #books = new Map<Size, RecordBook>();

  constructor(private readonly disk: Disk) {}

  of(size: Size): RecordBook {
    const file = path.join(this.disk.folder, "records", `${size}x${size}.log`);
    const book = this.#books.get(size) ?? new RecordBook(file, this.disk.report);
    this.#books.set(size, book);
    return book;
  }

  async all(): Promise<SolveRecord[]> {
    const bySize = await Promise.all(SIZES.map((size) => this.of(size).all()));
    return bySize.flat().sort((a, b) => a.date - b.date);
  }

  async flush(): Promise<void> {
    await Promise.allSettled([...this.#books.values()].map((book) => book.flush()));
  }
}
