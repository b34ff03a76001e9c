import { computed } from "@preact/signals";
import type { App } from "../../app/app";
import type { Handlers } from "../../app/commands/handler";
import type { Feature } from "../../app/feature-loader";
import { applyMoves, solvedState } from "../../core/cube/state";
import { movesIn } from "../../core/review/reconstruction";
import type { CommandOf } from "../../shared/commands";
import type { TIMING_COMMANDS } from "../../shared/commands/timer";
import { playText } from "../../shared/i18n/play";
import { TimerBar, TimerView } from "./face/timer-view";
import { importPasted, importSolves } from "./import/import-solves";
import { SessionPanel } from "./panel/session-panel";
import { paste } from "./paste";
import { SessionsSheet } from "./sessions-sheet/sessions-sheet";
import { makeTimer, type Timer } from "./timer";
import { defineTimingCommands } from "./timing-commands";

export type { Hands, Measured, TimerInput } from "./input";
export { makeTimer, type Timer };

function defineCommands(app: App, timer: Timer): void {
  const { commands, main, sheet } = app;
  const { attempts, scrambles, sessions } = timer;
  defineTimingCommands(app, timer);
  commands.define<Exclude<CommandOf<"timer">, "timed.inspection" | keyof typeof TIMING_COMMANDS>>({
    "timed.start"({ size }) {
      sheet.value = undefined;
      timer.chooseCube("virtual", size);
      return timer.onScreen.begin();
    },
    "timer.real"({ size }) {
      sheet.value = undefined;
      if (timer.size.peek()) timer.chooseCube("real", size);
      else timer.choose(sessions.current.peek().id);
      return scrambles.whenReady();
    },
    "records.show"({ size }) {
      sheet.value = undefined;
      timer.page.value = undefined;
      if (timer.size.peek() && !attempts.isUnderway.peek()) timer.chooseCube(timer.kind.peek(), size);
    },
    "records.progress": async () => (await import("./progress/open")).openProgress(app, timer, "overview"),
    "records.search": async () => (await import("./progress/open")).openProgress(app, timer, "solves"),
    "records.sessions"() {
      sheet.value = SessionsSheet;
    },
    "records.import": () => void importSolves(app, timer),
    "records.importPasted": async () =>
      importPasted(app, timer, await main.request("readClipboard", undefined)),
    "records.export": () => void main.request("exportRecords", "csv"),
    "records.exportCsTimer": () => void main.request("exportRecords", "csTimer"),
  });
}

/** What the Edit menu means here. During a solve on the screen, and in a step tried again, it is about the cube as usual. */
function editCommands(app: App, timer: Timer): Partial<Handlers> {
  const { attempts, records, scrambles } = timer;
  const isReal = timer.kind.value === "real";
  const pasting = { "edit.paste": () => paste(app, timer) };
  if (timer.isLent.value) return app.desks.timer.playing.value ? {} : pasting;
  if (attempts.isRunning.value && !isReal) return {};
  const solve = timer.opened.value ?? records.last.value;
  const linking = {
    "edit.copyLink": {
      run: () => app.commands.perform("review.copyLink", solve?.id),
      enabled: () => solve !== undefined,
    },
  };
  if (attempts.isUnderway.value && !isReal) return { ...pasting, ...(timer.opened.value && linking) };
  const copy = async (textOf: (scramble: string) => string): Promise<void> => {
    await app.main.request(
      "writeClipboard",
      textOf(timer.fewestMoves.hour.peek()?.scramble ?? (await scrambles.whenReady())),
    );
    app.notices.inform(playText.copied);
  };
  const size = timer.size.value;
  const scrambled = (scramble: string): string =>
    (size === 3 && app.devices.cube.peek()) ||
    (size ? applyMoves(solvedState(size), movesIn(scramble, size) ?? []) : "");
  return {
    ...pasting,
    "edit.copyScramble": () => copy((scramble) => scramble),
    ...linking,
    ...(isReal && { "edit.copyState": { run: () => copy(scrambled), enabled: () => size !== undefined } }),
    ...((isReal || records.canUndo.value) && {
      "edit.undo": { run: () => records.undo(), enabled: () => records.canUndo.value },
    }),
    ...((isReal || records.canRedo.value) && {
      "edit.redo": { run: () => records.redo(), enabled: () => records.canRedo.value },
    }),
  };
}

/** The Timer place: timed solves of a real cube and of ours, in sessions. */
export function createTimer(app: App): Feature {
  const timer = app.features.get(makeTimer);
  const overrides = computed(() => editCommands(app, timer));
  defineCommands(app, timer);
  app.desks.timer.panel.value = SessionPanel;
  app.places.define("timer", {
    View: TimerView,
    Bar: TimerBar,
    showsGame: () => (timer.input.value.showsCube === true && !timer.page.value) || timer.isLent.value,
    size: () => (timer.isLent.value || timer.page.value ? undefined : timer.size.value),
    chooseSize: (size) => timer.chooseCube(timer.kind.peek(), size),
    hasOwnSizeControl: () => timer.kind.value === "real",
    fillsWindow: () => timer.attempts.isRunning.value,
    isWatched: () => timer.isBusy.value,
    onKey: (key) => timer.onKey(key),
    get commands() {
      return overrides.value;
    },
    leave() {
      timer.input.peek().cancel?.();
      timer.attempts.abandon();
    },
  });
  return { ready: timer.ready };
}
