import type { App } from "../../app/app";
import { enteredGame } from "../../app/game/entered-game";
import type { Palette } from "../../core/cube/colour";
import type { State } from "../../core/cube/state";

/** Makes a solvable cube Play's game. */
export async function playWith(app: App, state: State, palette: Palette): Promise<void> {
  await app.places.open("play");
  app.desks.play.begin(enteredGame(app, state, palette));
}
