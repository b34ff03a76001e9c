import { existsSync } from "node:fs";
import path from "node:path";
import type { Disk } from "../../storage/disk";

/** A file that exists while a timed solve's clock runs, so that one cut short can be explained afterwards. */
export class TimingMark {
  readonly #file: string;
  #isSet: boolean;

  constructor(private readonly disk: Disk) {
    this.#file = path.join(disk.folder, "timing");
    this.#isSet = existsSync(this.#file);
  }

  /** Says whether it was set before. */
  set(isTiming: boolean): boolean {
    const wasSet = this.#isSet;
    this.#isSet = isTiming;
    if (isTiming !== wasSet) this.disk.queue.write(this.#file, this.#file, isTiming ? "" : undefined);
    return wasSet;
  }
}
