import "./records.css";
import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { RecordsPanel } from "./records-panel";
import { makeTimedSolves } from "./use-timer";

/** Timed solves and their records. */
export function createTimer(app: App): object {
  const solves = app.features.get(makeTimedSolves);
  const runPlayJob = app.jobs.of<typeof import("../play/jobs")>("play");
  const showRecords = (): void => {
    app.sheet.value = undefined;
    solves.desk.panel.value = RecordsPanel;
  };
  app.commands.define<Exclude<CommandOf<"timer">, "timed.inspection">>({
    async "timed.start"({ size }) {
      const moves = await runPlayJob("scramble", size);
      if (moves) solves.begin(size, moves);
      showRecords();
    },
    "timed.giveUp": { run: () => solves.giveUp(), enabled: () => solves.attempt.value !== undefined },
    "records.show": showRecords,
    "records.export": () => void app.main.request("exportRecords", undefined),
  });
  return {};
}
