import { computed, type ReadonlySignal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Handler, Handlers } from "../../app/commands/handler";
import { applyMoves, solvedState } from "../../core/cube/state";
import { movesIn } from "../../core/review/reconstruction";
import type { Session, Solve } from "../../core/timer/solve";
import type { CommandId, CommandOf } from "../../shared/commands";
import { playText } from "../../shared/i18n/play";
import { TimerBar, TimerView } from "./face/timer-view";
import { importPasted, importSolves } from "./import/import-solves";
import { SessionPanel } from "./panel/session-panel";
import { SessionsSheet } from "./panel/sessions-sheet";
import { paste } from "./paste";
import { makeTimer, type Timer } from "./timer";

export type { Hands, Measured, TimerInput } from "./input";
export { makeTimer, type Timer };

function defineCommands(app: App, timer: Timer): void {
  const { commands, main, platform, sheet } = app;
  const { attempts, choices, records, scrambles, sessions } = timer;
  const isResting = (): boolean =>
    app.places.id.value === "timer" && !attempts.isUnderway.value && !timer.isLent.value;
  const onLast = (run: (solve: Solve) => unknown): Handler<CommandId> => ({
    run: () => records.last.value && run(records.last.value),
    enabled: () => isResting() && records.last.value !== undefined,
  });
  commands.define<Exclude<CommandOf<"timer">, "timed.inspection">>({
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
    "timed.giveUp": {
      run: () => attempts.giveUp(platform.now()),
      enabled: () => attempts.isUnderway.value,
    },
    "timer.hideTime": {
      run: () => choices.change({ hidesTime: !choices.content.peek().hidesTime }),
      checked: () => choices.content.value.hidesTime === true,
    },
    "timer.typeTime": {
      run() {
        timer.typedTime.value = "";
      },
      enabled: () => isResting() && timer.kind.value === "real",
    },
    "timer.nextScramble": {
      run: () => scrambles.advance(sessions.current.peek().puzzle),
      enabled: () => isResting() && timer.size.value !== undefined,
    },
    "timer.plusTwo": onLast((solve) => records.togglePenalty(solve, "+2")),
    "timer.dnf": onLast((solve) => records.togglePenalty(solve, "dnf")),
    "timer.delete": onLast((solve) => records.edit(solve, { deleted: true })),
    "records.show"({ size }) {
      sheet.value = undefined;
      if (timer.size.peek() && !attempts.isUnderway.peek()) timer.chooseCube(timer.kind.peek(), size);
    },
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
  if (attempts.isUnderway.value && !isReal) return pasting;
  const copy = async (textOf: (scramble: string) => string): Promise<void> => {
    await app.main.request("writeClipboard", textOf(await scrambles.whenReady()));
    app.notices.inform(playText.copied);
  };
  const size = timer.size.value;
  const solve = timer.opened.value ?? records.last.value;
  const scrambled = (scramble: string): string =>
    size ? applyMoves(solvedState(size), movesIn(scramble, size) ?? []) : "";
  return {
    ...pasting,
    "edit.copyScramble": () => copy((scramble) => scramble),
    "edit.copyLink": {
      run: () => app.commands.perform("review.copyLink", solve?.id),
      enabled: () => solve !== undefined,
    },
    ...(isReal && { "edit.copyState": { run: () => copy(scrambled), enabled: () => size !== undefined } }),
    ...((isReal || records.canUndo.value) && {
      "edit.undo": { run: () => records.undo(), enabled: () => records.canUndo.value },
    }),
    ...((isReal || records.canRedo.value) && {
      "edit.redo": { run: () => records.redo(), enabled: () => records.canRedo.value },
    }),
  };
}

export interface TimerFeature {
  readonly ready: Promise<unknown>;
  readonly session: ReadonlySignal<Session>;
  /** Ends the solve in progress, as leaving the place does. */
  abandon(): void;
}

/** The Timer place: timed solves of a real cube and of ours, in sessions. */
export function createTimer(app: App): TimerFeature {
  const timer = app.features.get(makeTimer);
  const overrides = computed(() => editCommands(app, timer));
  const abandon = (): void => {
    timer.input.peek().cancel?.();
    timer.attempts.abandon();
  };
  defineCommands(app, timer);
  app.desks.timer.panel.value = SessionPanel;
  app.places.define("timer", {
    View: TimerView,
    Bar: TimerBar,
    showsGame: () => timer.input.value.showsCube === true || timer.isLent.value,
    size: () => (timer.isLent.value ? undefined : timer.size.value),
    chooseSize: (size) => timer.chooseCube(timer.kind.peek(), size),
    fillsWindow: () => timer.attempts.isRunning.value,
    isWatched: () => timer.attempts.isUnderway.value,
    onKey: (key) => timer.onKey(key),
    get commands() {
      return overrides.value;
    },
    leave: abandon,
  });
  return { ready: timer.ready, session: timer.sessions.current, abandon };
}
