import { rm } from "node:fs/promises";
import { writeFile } from "atomically";
import { causeOf, fileText } from "../../src-renderer/shared/i18n/files";
import { type Report, withCopy } from "./stored-file";

const RETRY_MS = 2000;

/**
 * Writes files atomically, in order and off the main thread. Only a file's latest content is written,
 * and what fails is kept and tried again.
 */
export class WriteQueue {
  /** No content means that the file is to be removed. */
  readonly #waiting = new Map<string, { readonly content?: string }>();
  #draining?: Promise<void>;
  #retry?: NodeJS.Timeout;
  #failing = false;

  constructor(private readonly report: Report) {}

  write(file: string, content: string | undefined): void {
    this.cancel(file);
    this.#waiting.set(file, { content });
    void this.flush();
  }

  remove(file: string): void {
    this.write(file, undefined);
  }

  cancel(file: string): void {
    this.#waiting.delete(file);
  }

  /** Settles once all is written, or a write has failed. */
  flush(): Promise<void> {
    clearTimeout(this.#retry);
    // The work starts a tick later, so that `#draining` is set before it can end.
    this.#draining ??= Promise.resolve().then(() => this.#drain());
    return this.#draining;
  }

  async #drain(): Promise<void> {
    try {
      for (const [file, job] of this.#waiting) {
        const { content } = job;
        for (const twin of withCopy(file)) {
          await (content === undefined
            ? rm(twin, { force: true })
            : writeFile(twin, content, { timeout: 500 }));
        }
        if (this.#waiting.get(file) === job) this.#waiting.delete(file);
      }
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.report(fileText.cannotAutosave(causeOf(error)));
      this.#failing = true;
      this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
    }
    this.#draining = undefined;
  }
}
