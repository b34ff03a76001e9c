import { batch, computed, type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Size } from "../core/cube/state";
import type { PlaceId } from "../shared/commands/places";
import type { Behaviour } from "./activity";
import type { App } from "./app";
import type { GameStore } from "./game/game-store";

/** One of the window's tabs, as its feature defines it. Its methods may read signals. */
export interface Place extends Behaviour {
  /** Fills the window beside the side panel. */
  readonly View: ComponentType;
  /** Runs along the bottom of the window. */
  readonly Bar?: ComponentType;
  /** Whether its desk's game is on the stage, to be turned. */
  showsGame(): boolean;
  /** The size that the size control shows, in place of that of the cube on the stage. Giving none hides it. */
  size?(): Size | undefined;
  /** Without this method the size control is hidden. */
  readonly chooseSize?: (size: Size) => unknown;
  /** While this is true the place offers the sizes itself. Their keys still work. */
  hasOwnSizeControl?(): boolean;
  /** While this is true the tabs are hidden. */
  fillsWindow?(): boolean;
  /** Where its game is kept, if that is in a document of its own. */
  readonly store?: GameStore;
  /** While this is true the player looks at the screen with their hands elsewhere, so it must not sleep. */
  isWatched?(): boolean;
  /** While this is true a pasted cube goes to the colour editor, and not to Play. */
  wantsCube?(): boolean;
  enter?(): unknown;
  leave?(): void;
}

/** Which place is on show. Each keeps its desk, and so its state, while another is in use. */
export class Places {
  readonly id: Signal<PlaceId>;
  readonly #defined = signal<Partial<Record<PlaceId, Place>>>({});
  readonly #opened = new Set<PlaceId>();
  readonly current = computed(() => this.get(this.id.value));

  constructor(private readonly app: App) {
    this.id = signal(app.settings.place.peek());
  }

  define(id: PlaceId, place: Place): void {
    this.#defined.value = { ...this.#defined.peek(), [id]: place };
  }

  /** Nothing until its feature is loaded. */
  get(id: PlaceId): Place | undefined {
    return this.#defined.value[id];
  }

  /** Call it from a queued task, so that no input falls between two places. */
  async open(id: PlaceId): Promise<void> {
    const { desks, features, settings } = this.app;
    const isFirstVisit = !this.#opened.has(id);
    if (!isFirstVisit && id === this.id.peek()) return;
    if (isFirstVisit) {
      await features.loadPlace(id);
      await desks[id].load();
      this.#opened.add(id);
    }
    batch(() => {
      if (id !== this.id.peek()) this.#leave();
      this.id.value = id;
    });
    if (settings.place.peek() !== id) settings.change({ place: id });
    if (isFirstVisit && desks[id].playing.peek()) await features.resumeHelp(desks[id]);
    await this.get(id)?.enter?.();
  }

  #leave(): void {
    const { desk, notices, playback, prompt, sheet } = this.app;
    this.current.peek()?.leave?.();
    playback.pause();
    desk.peek().pauseClock();
    notices.dismissPassing();
    sheet.value = undefined;
    prompt.value = undefined;
  }
}
