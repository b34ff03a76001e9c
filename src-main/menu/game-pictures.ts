import { setImmediate as nextTask } from "node:timers/promises";
import { type NativeImage, nativeImage } from "electron";
import { schemeFor } from "../../src-renderer/shared/colours/schemes";
import { fromSaved } from "../../src-renderer/shared/formats/saved-game";
import type { RecentGame } from "../games/recent";
import type { Storage } from "../storage/storage";
import { cubePixels } from "./cube-picture";

const WIDTH = 32;
const SCALE = 2;
/** Playing a longer game through would hold up the window. */
const MOST_MOVES_DRAWN = 50_000;

/** The pictures in the Recent Games menu. There are none until `start`, so that the launch reads no game for them. */
export class GamePictures {
  readonly #drawn = new WeakMap<RecentGame, { readonly colours: string; readonly image: NativeImage }>();
  #isStarted = false;

  constructor(private readonly storage: Storage) {}

  async start(): Promise<void> {
    for (const recent of this.storage.recentGames.all) {
      this.#draw(recent);
      await nextTask();
    }
    this.#isStarted = true;
  }

  of(recent: RecentGame): NativeImage | undefined {
    return this.#isStarted ? this.#draw(recent) : undefined;
  }

  #draw(recent: RecentGame): NativeImage | undefined {
    const game = recent.moves <= MOST_MOVES_DRAWN && this.storage.recentGames.read(recent);
    if (!game) return undefined;
    const { scheme, customColours } = this.storage.preferences.values.settings;
    const { hexes } = schemeFor(scheme, customColours, game.palette);
    const colours = Object.values(hexes).join();
    const drawn = this.#drawn.get(recent);
    if (drawn?.colours === colours) return drawn.image;
    const width = WIDTH * SCALE;
    const pixels = Buffer.from(cubePixels(fromSaved(game).position, hexes, width).buffer);
    const image = nativeImage.createFromBitmap(pixels, { width, height: width, scaleFactor: SCALE });
    this.#drawn.set(recent, { colours, image });
    return image;
  }
}
