import type { Random } from "../../core/cube/random";
import type { ShortTables } from "../../core/search/short-tables";

/** What a job is handed in its worker. */
export interface JobContext<Progress = never> {
  report(progress: Progress): void;
  /** A freshly seeded source. */
  readonly random: Random;
  /** Each size's are read once for each worker. */
  readonly tables: ShortTables;
}

/** Work for a worker. A feature exports its jobs from its `jobs.ts`; what goes in and out must be cloneable. */
export type Job = (input: never, context: JobContext<unknown>) => unknown;

export interface JobRequest {
  /** The feature's folder. */
  readonly feature: string;
  readonly name: string;
  readonly input: unknown;
}

/** Runs one job at a time. */
export interface JobWorker {
  run(request: JobRequest, onProgress: (progress: unknown) => void): Promise<unknown>;
  end(): void;
}
