import type { App } from "../../app/app";
import type { State } from "../../core/cube/state";
import { upright } from "../../core/devices/centres";
import { type Game, newGame } from "../../core/game/game";
import { deviceText } from "../../shared/i18n/devices";

/** In Play the cube in hand becomes the game. The one that was there joins the recent games, and comes back after. */
export class PlaysGame {
  #earlier?: { readonly game: Game; readonly elapsedMs: number };

  constructor(private readonly app: App) {}

  show(real: State): void {
    const desk = this.app.desks.play;
    const game = desk.game.peek();
    if (desk.size.peek() === 3 && upright(game.position) === real) return;
    const isWorthKeeping = !this.#earlier && !desk.solved.peek();
    if (isWorthKeeping) this.#earlier = { game, elapsedMs: desk.clock.elapsedMs };
    desk.begin(newGame(real));
    if (isWorthKeeping) this.app.notices.inform(deviceText.gameKept);
  }

  giveBack(): void {
    const desk = this.app.desks.play;
    if (!this.#earlier) return;
    desk.begin(this.#earlier.game);
    desk.clock.set(this.#earlier.elapsedMs);
    desk.save();
    this.#earlier = undefined;
  }
}
