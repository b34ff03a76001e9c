import type { App } from "../../app/app";
import type { RunJob } from "../../app/jobs/jobs";

export function puzzleJobs({ jobs }: App): RunJob<typeof import("./jobs")> {
  return jobs.of("puzzles");
}
