import { computed, signal } from "@preact/signals";
import { HOME, type Hold, rotationsTo, sameHold, turnHold } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import type { PlaceId } from "../../shared/commands/places";
import { Orbit } from "../../view/three/orbit";
import type { App } from "../app";

const STORE_WHEN_STILL_MS = 80;

/** How the player is looking at the cube. Each place has its own view of its own cube. */
export class Camera {
  readonly hasWebGl = signal(true);
  readonly #orbits = new Map<PlaceId, Orbit>();
  /** An orbit changes in place, so this counts its changes. */
  readonly #changes = signal(0);
  #storeTimer?: ReturnType<typeof setTimeout>;

  /** The view in use: the flat cube stands in where WebGL has failed. */
  readonly view = computed(() => {
    const chosen = this.app.settings.view.value;
    const usable = chosen === "3d" && !this.hasWebGl.value ? "flat" : chosen;
    return usable === "flat" && this.app.desk.value.activity.value?.needsEveryFace ? "net" : usable;
  });

  readonly current = computed(() => ({
    orbit: this.#orbitOf(this.app.places.id.value),
    changes: this.#changes.value,
  }));

  readonly #seen = computed(() => (this.view.value === "3d" ? this.current.value.orbit.hold : HOME));
  /** Which face the player sees in front, on top and so on. Keys and move names follow it, but not a glance. */
  readonly hold = computed(() => (this.#isGlance(this.#seen.value) ? HOME : this.#seen.value));

  constructor(private readonly app: App) {}

  move(change: (orbit: Orbit) => void): void {
    const { orbit } = this.current.peek();
    change(orbit);
    this.#changes.value = this.#changes.peek() + 1;
    if (this.app.places.id.peek() !== "play") return;
    clearTimeout(this.#storeTimer);
    this.#storeTimer = setTimeout(
      () => this.app.settings.change({ camera: orbit.camera }),
      STORE_WHEN_STILL_MS,
    );
  }

  swingTo(hold: Hold): void {
    this.move((orbit) => orbit.swingTo(hold));
  }

  /** Follows a smart cube, which is never still, so this view is not stored. */
  tilt(...tilt: Parameters<Orbit["tiltTo"]>): void {
    if (this.current.peek().orbit.tiltTo(...tilt)) this.#changes.value = this.#changes.peek() + 1;
  }

  /** Turns the view in place of the cube, where these rotations begin or end a glance. Says whether it did. */
  glance(rotations: readonly Move[]): boolean {
    const seen = this.#seen.peek();
    const next = rotations.reduce(turnHold, seen);
    const isGlancing = this.view.peek() === "3d" && (this.#isGlance(seen) || this.#isGlance(next));
    if (isGlancing) this.swingTo(next);
    return isGlancing;
  }

  /** Help speaks of the top and the front as the home view shows them. */
  faceHome(): void {
    if (!sameHold(this.current.peek().orbit.hold, HOME)) this.swingTo(HOME);
  }

  zoomBy(factor: number): void {
    if (this.view.peek() === "3d") this.move((orbit) => orbit.zoomBy(factor));
  }

  reset(): void {
    this.move((orbit) => {
      orbit.zoom = 1;
      orbit.swingTo(HOME);
    });
  }

  /** Help that has not asked for the cube to be tipped takes that as a look underneath, and no new hold. */
  #isGlance(hold: Hold): boolean {
    if (hold.U === "U") return false;
    const { activity, size } = this.app.desk.value;
    return activity.value?.asksFor?.(rotationsTo(size.value, hold)) === false;
  }

  /** Only Play's view is stored. */
  #orbitOf(place: PlaceId): Orbit {
    const orbit =
      this.#orbits.get(place) ?? new Orbit(place === "play" ? this.app.settings.camera.peek() : { zoom: 1 });
    this.#orbits.set(place, orbit);
    return orbit;
  }
}
