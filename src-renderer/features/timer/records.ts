import type { App } from "../../app/app";
import { preview } from "../../app/game/preview";
import { algorithm } from "../../core/cube/notation";
import { applyMoves, solvedState } from "../../core/cube/state";
import { formatResult } from "../../core/game/clock";
import { resultOf } from "../../core/game/statistics";
import type { StepComparison } from "../../core/solver/seven-step/comparison";
import { timerText } from "../../shared/i18n/timer";
import { type SolveRecord, timesOf } from "../../shared/records";
import { previewCaption } from "../../ui/stage/caption";

function solveOf(record: SolveRecord): Parameters<typeof import("./jobs").compare>[0] {
  const { size, scramble, moves } = record;
  const start = applyMoves(solvedState(size), algorithm(scramble, size));
  return { start, moves: algorithm(moves, size), times: timesOf(record) };
}

export function replay(app: App, record: SolveRecord): void {
  const title = timerText.replayOf(formatResult(resultOf(record)));
  app.playback.show({ ...preview(app, solveOf(record)), Caption: previewCaption(title) });
}

export async function compareWithTutor(
  { jobs }: App,
  record: SolveRecord,
): Promise<StepComparison[] | undefined> {
  if (record.size !== 3) return undefined;
  return jobs.of<typeof import("./jobs")>("timer")("compare", solveOf(record), { inBackground: true });
}
