import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { causeOf, fileText } from "../../src-renderer/shared/i18n/files";
import { writeAtomically } from "../atomic-write";
import { type Report, withCopy } from "./stored-file";

const RETRY_MS = 2000;

interface Job {
  /** A job waits for the earlier ones of its lane. */
  readonly lane: number;
  /** None means that the file is to be removed. */
  readonly content?: string;
}

async function perform(file: string, { content }: Job): Promise<void> {
  if (content !== undefined) await mkdir(path.dirname(file), { recursive: true });
  for (const twin of withCopy(file)) {
    // A file that cannot be removed harms nothing, and must hold nothing up.
    if (content === undefined) await rm(twin, { force: true }).catch(() => undefined);
    else await writeAtomically(twin, content);
  }
}

/**
 * Writes files atomically, in order and off the main thread. Only a file's latest content is written,
 * and what fails is kept and tried again.
 */
export class WriteQueue {
  readonly #waiting = new Map<string, Job>();
  #draining?: Promise<void>;
  #retry?: NodeJS.Timeout;
  #failing = false;

  constructor(private readonly report: Report) {}

  write(lane: number, file: string, content: string | undefined): void {
    this.cancel(file);
    this.#waiting.set(file, { lane, content });
    void this.flush();
  }

  remove(lane: number, file: string): void {
    this.write(lane, file, undefined);
  }

  cancel(file: string): void {
    this.#waiting.delete(file);
  }

  /** Settles once all is written that can be. */
  flush(): Promise<void> {
    clearTimeout(this.#retry);
    // The work starts a tick later, so that `#draining` is set before it can end.
    this.#draining ??= Promise.resolve().then(() => this.#drain());
    return this.#draining;
  }

  async #drain(): Promise<void> {
    const blocked = new Set<number>();
    for (const [file, job] of this.#waiting) {
      if (blocked.has(job.lane)) continue;
      try {
        await perform(file, job);
        if (this.#waiting.get(file) === job) this.#waiting.delete(file);
      } catch (error) {
        if (!this.#failing) this.report(fileText.cannotAutosave(causeOf(error)));
        this.#failing = true;
        blocked.add(job.lane);
      }
    }
    this.#failing = blocked.size > 0;
    if (this.#failing) this.#retry = setTimeout(() => this.flush(), RETRY_MS).unref();
    this.#draining = undefined;
  }
}
