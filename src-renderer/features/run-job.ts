import type { Job, JobWorker } from "../app/jobs/job";
import { seededRandom } from "../core/cube/random";
import type { ShortTables } from "../core/search/short-tables";

/** Each feature's jobs are loaded when the first of them is asked for. */
const MODULES = import.meta.glob<Record<string, Job>>("./*/jobs.ts");

export function jobRunner(tables: ShortTables): JobWorker["run"] {
  return async ({ feature, name, input }, report) => {
    const jobs = await MODULES[`./${feature}/jobs.ts`]();
    const random = seededRandom(...crypto.getRandomValues(new Uint32Array(4)));
    return jobs[name](input as never, { report, random, tables });
  };
}
