import { computed, effect, untracked } from "@preact/signals";
import type { App } from "../../app/app";
import { HOME } from "../../core/cube/hold";
import { holdOf } from "../../core/devices/centres";
import type { Attitude } from "../../core/devices/report";
import { tiltSince } from "../../view/three/tilt";
import { makeAttached } from "./attached";

/** Tilts the cube on screen with the one in hand. Help speaks of the home view, so this is for free play only. */
class Tilt {
  readonly #reported = computed(() => this.app.features.get(makeAttached).cube.value?.tilt.value);
  readonly isSensed = computed(() => this.#reported.value !== undefined);
  #linedUp?: Attitude;

  constructor(private readonly app: App) {
    const { camera, desk, devices, features, places } = app;
    const { cube, memory } = features.get(makeAttached);
    const isOn = computed(
      () =>
        this.isSensed.value &&
        !memory.document.content.value.holdsStill &&
        places.id.value === "play" &&
        desk.value.size.value === 3 &&
        !desk.value.activity.value &&
        !devices.detour.value,
    );
    // A cube that wakes up has forgotten which way it faced.
    computed(() => cube.value?.status.value).subscribe(() => this.lineUp());
    effect(() => {
      const reported = this.#reported.value;
      if (!reported?.attitude.every(Number.isFinite)) return;
      this.#linedUp ??= reported.attitude;
      if (!isOn.value) return;
      const tilt = tiltSince(this.#linedUp, reported.attitude, reported.knowsUp);
      untracked(() => camera.tilt(tilt, holdOf(desk.peek().game.peek().position)));
    });
    effect(() => {
      if (isOn.value) return () => untracked(() => places.id.peek() === "play" && camera.swingTo(HOME));
      return undefined;
    });
  }

  /** The next reading is taken to be of a cube with white on top and green in front. */
  lineUp(): void {
    this.#linedUp = undefined;
  }
}

export const makeTilt = (app: App): Tilt => new Tilt(app);
