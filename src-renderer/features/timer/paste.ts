import type { App } from "../../app/app";
import { formatMoves } from "../../core/cube/notation";
import { readPasted } from "../../core/cube/reading/pasted";
import { readScript, type Script } from "../../core/cube/reading/script";
import { applyMoves, isSolved, type Size, solvedState } from "../../core/cube/state";
import { readSolve, reconstructionIn } from "../../core/review/reading";
import { eventOf } from "../../core/timer/events";
import { timesIn } from "../../core/timer/pasted-history";
import { playText } from "../../shared/i18n/play";
import { describeMoveError } from "../../shared/i18n/reading";
import { timerText } from "../../shared/i18n/timer";
import { importText } from "../../shared/i18n/timer-files";
import { importPasted } from "./import/import-solves";
import { readOtherScrambles } from "./paste-other";
import type { Timer } from "./timer";

/** A multi-blind attempt's is the longest. */
const LONGEST_SCRAMBLE = 10_000;
/** This much of a wrong one is shown. */
const QUOTED = 40;

/** A timer's list has a scramble on each line, and they are timed in turn. */
function scriptsIn(text: string, whole: Script): Script[] {
  if (whole.timedLines < 2) return [whole];
  return text.split(/[\r\n]+/).flatMap((line) => {
    const reading = readScript(line, { size: whole.size });
    return reading.ok && reading.script.moves.length > 0 ? reading.script : [];
  });
}

async function timeTexts({ notices }: App, timer: Timer, scrambles: readonly string[]): Promise<void> {
  if (scrambles.some(({ length }) => length > LONGEST_SCRAMBLE))
    return notices.refuse(timerText.longScramble(LONGEST_SCRAMBLE));
  await timer.timeScrambles(scrambles);
  if (scrambles.length > 1) notices.inform(timerText.scramblesInTurn(scrambles.length));
}

async function pasteOther(app: App, timer: Timer, text: string): Promise<void> {
  const event = eventOf(timer.puzzle.peek());
  const read = await readOtherScrambles(text, event);
  if ("wrong" in read) app.notices.refuse(timerText.notItsScramble(read.wrong.slice(0, QUOTED), event.name));
  else await timeTexts(app, timer, read);
}

function takeScript(app: App, timer: Timer, text: string, script: Script, size: Size): unknown {
  const { desks, notices, platform } = app;
  const { setup = [], moves } = script;
  // Moves that solve the scrambled cube on the stage are meant for that cube.
  const isOnStage = timer.attempts.current.peek()?.session.kind === "virtual" && script.size === size;
  if (isOnStage && isSolved(applyMoves(desks.timer.game.peek().position, moves)))
    return app.turns.make({ moves, at: platform.now(), isTyped: true });
  if (isSolved(applyMoves(solvedState(script.size), [...setup, ...moves])))
    return notices.refuse(timerText.notAScramble);
  if (script.size !== size) timer.chooseCube(timer.kind.peek(), script.size);
  const scrambles = scriptsIn(text, script).map((each) =>
    formatMoves(each.size, [...(each.setup ?? []), ...each.moves]),
  );
  return timeTexts(app, timer, scrambles);
}

/** While the clock is not running, pasted moves are a scramble to time, or with their solution a solve to review. */
export async function paste(app: App, timer: Timer): Promise<unknown> {
  const { commands, main, notices, places, settings } = app;
  const text = await main.request("readClipboard", undefined);
  const size = timer.size.peek();
  if (text.trim() === "") return notices.refuse(playText.nothingToPaste);
  const solve = size && readSolve(text, { size, notation: settings.notation.peek() }, "any-moves");
  if (solve?.ok && solve.script.setup?.length && solve.script.moves.length > 0)
    return commands.perform("review.open", reconstructionIn(solve.script));
  const times = timesIn(text);
  if (times === "history") return importPasted(app, timer, text);
  if (times)
    notices.inform(importText.hasTimes, {
      label: importText.keepTimes,
      accept: () => importPasted(app, timer, text),
    });
  if (!size) return pasteOther(app, timer, text);
  const pasted = readPasted(text, size, settings.notation.peek());
  switch (pasted.kind) {
    case "empty":
      return notices.refuse(playText.nothingToPaste);
    case "bad-moves":
      return notices.refuse(describeMoveError(pasted.error, pasted.source));
    case "moves":
      return takeScript(app, timer, text, pasted.script, size);
    case "state":
      await places.open("play");
      return commands.perform("edit.paste");
  }
}
