import type { App } from "../../app/app";
import { enteredGame } from "../../app/game/entered-game";
import { readPasted } from "../../core/cube/reading/pasted";
import type { StateReading } from "../../core/cube/reading/state";
import { sentences, type Text } from "../../core/language/text";
import { MOST_MOVES } from "../../shared/formats/saved-game";
import { describeFault } from "../../shared/i18n/faults";
import { playText } from "../../shared/i18n/play";
import { describeMoveError, describeOrder } from "../../shared/i18n/reading";
import { takeScript } from "./take-script";

/** Why a text was not taken, and which stretch of it is to blame. */
export interface Refusal {
  readonly message: Text;
  readonly offset?: number;
  readonly length?: number;
}

async function takeState(app: App, reading: StateReading): Promise<Refusal | undefined> {
  const cube = reading.ok ? reading : reading.draft;
  if (cube && reading.faults.length === 0 && !app.places.current.peek()?.wantsCube?.()) {
    await app.places.open("play");
    app.desks.play.begin(enteredGame(app, cube.state, cube.palette));
  } else if (cube) {
    const faults = reading.ok ? [] : reading.faults;
    await app.commands.perform("game.enterColours", { stickers: cube.state, palette: cube.palette, faults });
  } else return { message: sentences(...reading.faults.map((fault) => describeFault(fault, undefined))) };
  if (reading.ok && reading.order !== "URFDLB") app.notices.inform(describeOrder(reading.order));
  return undefined;
}

/** Plays typed or pasted moves, or starts from a typed or pasted cube. A refused text changes nothing. */
export async function takeText(app: App, text: string): Promise<Refusal | undefined> {
  const desk = app.places.current.peek()?.showsGame() ? app.desk.peek() : app.desks.play;
  const pasted = readPasted(text, desk.size.peek(), app.settings.notation.peek());
  switch (pasted.kind) {
    case "empty":
      return { message: playText.nothingToPaste };
    case "bad-moves":
      return {
        ...(pasted.source === text && pasted.error),
        message: describeMoveError(pasted.error, pasted.source),
      };
    case "moves":
      if (!pasted.script.setup && desk.game.peek().cursor + pasted.script.moves.length > MOST_MOVES)
        return { message: playText.gameTooLong(MOST_MOVES) };
      await takeScript(app, desk, text, pasted.script);
      return undefined;
    case "state":
      return takeState(app, pasted.reading);
  }
}
