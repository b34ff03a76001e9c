import { computed } from "@preact/signals";
import type { App } from "../../app/app";
import type { State } from "../../core/cube/state";
import { upright } from "../../core/devices/centres";
import { type Game, newGame } from "../../core/game/game";
import { toSaved } from "../../shared/formats/saved-game";
import { deviceText } from "../../shared/i18n/devices";

/** In Play the cube in hand becomes the game. The one that was there joins the recent games, and comes back after. */
export class PlaysGame {
  #isShown = false;
  #earlier?: { readonly game: Game; readonly elapsedMs: number; readonly leftAt: number };

  constructor(private readonly app: App) {
    const { commands, devices, places } = app;
    computed(() => devices.cube.value !== undefined).subscribe((hasCube) => {
      if (hasCube && places.id.peek() === "play") commands.run("size.3");
    });
  }

  show(real: State): void {
    const desk = this.app.desks.play;
    const game = desk.game.peek();
    const isWorthKeeping = !this.#isShown && (game.history.length > 0 || !desk.solved.peek());
    this.#isShown = true;
    if (upright(game.position) === real) return;
    if (isWorthKeeping) this.#putAside(game, desk.clock.elapsedMs);
    desk.begin(newGame(real));
    if (isWorthKeeping) this.app.notices.inform(deviceText.gameKept);
  }

  /** The game is the player's own again, and so worth keeping. */
  letGo(): void {
    this.#isShown = false;
  }

  giveBack(): void {
    const [desk, earlier] = [this.app.desks.play, this.#earlier];
    [this.#isShown, this.#earlier] = [false, undefined];
    if (!earlier || desk.size.peek() !== 3) return;
    desk.begin(earlier.game);
    desk.clock.set(earlier.elapsedMs);
    desk.save();
    void this.app.main.request("forgetRecentGame", earlier.leftAt);
  }

  /** The player did not choose to leave it, so even a bare scramble is kept, should Mofang be closed first. */
  #putAside(game: Game, elapsedMs: number): void {
    const leftAt = Date.now();
    this.#earlier = { game, elapsedMs, leftAt };
    void this.app.main.request("keepRecentGame", { game: toSaved(game, elapsedMs), leftAt });
  }
}
