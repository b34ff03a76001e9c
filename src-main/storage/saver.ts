import type { Text } from "../../src-renderer/core/language/text";
import { causeOf } from "../../src-renderer/shared/i18n/files";

const RETRY_MS = 2000;

/** Writes all that its owner has not yet written, and throws if the disk refuses. */
type Write = () => Promise<void>;

/** Runs every write to the data folder, tries again what fails, and so knows whether all is saved. */
export class Saver {
  readonly #failed = new Map<object, { readonly write: Write; readonly cause: Text }>();
  readonly #latest = new Map<object, Promise<boolean>>();
  #retry?: NodeJS.Timeout;
  onChange = (_problem: Text | undefined): void => {};

  /** Why something is not on the disk, for as long as that is so. */
  get problem(): Text | undefined {
    return this.#failed.values().next().value?.cause;
  }

  /** Says whether the write succeeded, and never throws. An owner's writes run one after another. */
  save(owner: object, write: Write): Promise<boolean> {
    const outcome = Promise.resolve(this.#latest.get(owner)).then(() => this.#attempt(owner, write));
    this.#latest.set(owner, outcome);
    return outcome;
  }

  /** Tries the failed writes at once, and settles when no write is under way. */
  async flush(): Promise<void> {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    for (const [owner, { write }] of this.#failed) void this.save(owner, write);
    await Promise.all(this.#latest.values());
  }

  async #attempt(owner: object, write: Write): Promise<boolean> {
    const cause = await write().then(() => undefined, causeOf);
    const before = this.problem;
    if (cause) {
      this.#failed.set(owner, { write, cause });
      this.#retry ??= setTimeout(() => this.flush(), RETRY_MS).unref();
    } else this.#failed.delete(owner);
    if (this.problem?.en !== before?.en) this.onChange(this.problem);
    return !cause;
  }
}
