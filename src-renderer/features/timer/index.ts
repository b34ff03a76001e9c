import "./records.css";
import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { StageArea } from "../../ui/stage/stage-area";
import { fetchScramble } from "../play";
import { RecordsPanel } from "./records-panel";
import { TimerBar } from "./timer-bar";
import { makeTimedSolves } from "./use-timer";

/** Timed solves and their records. */
export function createTimer(app: App): object {
  const solves = app.features.get(makeTimedSolves);
  const showRecords = (): void => {
    app.sheet.value = undefined;
    solves.desk.panel.value = RecordsPanel;
  };
  app.commands.define<Exclude<CommandOf<"timer">, "timed.inspection">>({
    async "timed.start"({ size }) {
      const moves = await fetchScramble(app, size);
      if (moves) solves.begin(size, moves);
      showRecords();
    },
    "timed.giveUp": { run: () => solves.giveUp(), enabled: () => solves.attempt.value !== undefined },
    "records.show": showRecords,
    "records.export": () => void app.main.request("exportRecords", undefined),
  });
  solves.desk.panel.value = RecordsPanel;
  app.places.define("timer", {
    View: StageArea,
    Bar: TimerBar,
    showsGame: () => true,
    leave: () => solves.abandon(),
  });
  return {};
}
