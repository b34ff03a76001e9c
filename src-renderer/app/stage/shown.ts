import { computed } from "@preact/signals";
import { mapFaces } from "../../core/cube/face";
import { sizeOf } from "../../core/cube/state";
import { type Scheme, schemeFor } from "../../shared/colours/schemes";
import { UNPAINTED_COLOUR } from "../../view/scene";
import type { App } from "../app";

/** The cube on the stage: the game's, or the activity's own. */
export class Shown {
  readonly #activity = computed(() => this.app.desk.value.activity.value);
  readonly #otherCube = computed(() => this.#activity.value?.cube?.());
  readonly #palette = computed(() => (this.#otherCube.value ?? this.app.desk.value.game.value.marks).palette);
  readonly #hidesColours = computed(() => this.#activity.value?.hidesColours?.() ?? false);
  readonly #hexes = computed(
    () => this.#activity.value?.hexes?.() ?? this.app.places.current.value?.hexes?.(),
  );

  readonly state = computed(
    () =>
      (this.#otherCube.value ?? this.app.devices.detour.value)?.state ??
      this.app.desk.value.game.value.position,
  );
  readonly size = computed(() => sizeOf(this.state.value));
  /** The size that the place on show is about, even while it has no stage. */
  readonly chosenSize = computed(() => this.app.places.current.value?.size?.() ?? this.size.value);

  /** The colours chosen in the settings. */
  readonly chosenScheme = computed(() => {
    const { scheme, customColours } = this.app.settings;
    return schemeFor(scheme.value, customColours.value);
  });

  /** The colours of the cube on show. */
  readonly scheme = computed((): Scheme => {
    const { scheme, customColours } = this.app.settings;
    const palette = this.#palette.value;
    const named = palette ? schemeFor(scheme.value, customColours.value, palette) : this.chosenScheme.value;
    if (this.#hidesColours.value) return { ...named, hexes: mapFaces(() => UNPAINTED_COLOUR), marked: false };
    return this.#hexes.value ? { ...named, hexes: this.#hexes.value } : named;
  });

  readonly emphasis = computed(() => {
    const activity = this.#activity.value;
    if (!activity?.emphasis || this.app.devices.detour.value) return undefined;
    const drawn = this.app.motion.drawnState.value;
    return drawn.length === this.state.value.length ? activity.emphasis(drawn) : undefined;
  });

  /** The move that the player is to make or to see next. */
  readonly arrow = computed(() => {
    const activity = this.#activity.value;
    if (this.app.devices.detour.value) return this.app.devices.detour.value.arrow;
    if (activity?.arrow) return activity.arrow();
    const line = this.app.playback.timeline.value;
    return line?.times ? undefined : line?.moves.at(line.index);
  });

  constructor(private readonly app: App) {}
}
