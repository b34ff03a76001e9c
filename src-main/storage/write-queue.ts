import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { writeAtomically } from "../files/atomic-write";
import type { Saver } from "./saver";
import { withCopy } from "./stored-file";

/** A job waits for the earlier ones of its lane. */
type Lane = number | string;

interface Job {
  readonly lane: Lane;
  /** None means that the file is to be removed. */
  readonly content?: string;
}

/** Writes files and their twins atomically, in order and off the main thread. Only a file's latest content is written. */
export class WriteQueue {
  readonly #waiting = new Map<string, Job>();

  #draining: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly saver: Saver,
    /** Throws for a file that must not be changed. */
    private readonly checkWritable: (file: string) => void,
  ) {}

  write(lane: Lane, file: string, content: string | undefined): void {
    this.cancel(file);
    this.#waiting.set(file, { lane, content });
    this.#draining = this.saver.save(this, () => this.#drain());
  }

  remove(lane: Lane, file: string): void {
    this.write(lane, file, undefined);
  }

  cancel(file: string): void {
    this.#waiting.delete(file);
  }

  /** Leaves a file to another writer: settles once no write of it is waiting or under way. */
  async release(file: string): Promise<void> {
    this.cancel(file);
    await this.#draining;
  }

  async #drain(): Promise<void> {
    const errors = new Map<Lane, unknown>();
    for (const [file, job] of this.#waiting) {
      if (errors.has(job.lane)) continue;
      try {
        await this.#perform(file, job);
      } catch (error) {
        // A file that cannot be removed harms nothing, and must hold nothing up.
        if (job.content !== undefined) errors.set(job.lane, error);
      }
      if (!errors.has(job.lane) && this.#waiting.get(file) === job) this.#waiting.delete(file);
    }
    if (errors.size > 0) throw errors.values().next().value;
  }

  async #perform(file: string, { content }: Job): Promise<void> {
    this.checkWritable(file);
    if (content !== undefined) await mkdir(path.dirname(file), { recursive: true });
    for (const twin of withCopy(file)) {
      if (content === undefined) await rm(twin, { force: true });
      else await writeAtomically(twin, content);
    }
  }
}
