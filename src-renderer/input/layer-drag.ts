import { AXES, AXIS_OF } from "../core/cube/face";
import { along, cross, faceletAt, faceletsOf, normalOf, unitVector } from "../core/cube/geometry";
import type { Slab } from "../core/cube/move";
import type { Point, Projection, Touch, Twist } from "../view/scene";

/** The axis locks once the pointer has gone this share of the cube's width. */
const LOCK_DISTANCE = 0.05;
/** Without a floor, a layer seen end-on would whirl at the least movement. */
const LEAST_FORESHORTENING = 0.55;
const FLICK_WINDOW_MS = 110;
const FLICK_SPINS_PER_SECOND = 1.6;

interface Track {
  readonly slab: Slab;
  /** A unit vector on the stage: the way the sticker goes in a positive spin. */
  readonly heading: Point;
  readonly pixelsPerSpin: number;
}

/** The two layers that a sticker can move with. */
function tracksOf(projection: Projection, { face, point }: Touch): Track[] {
  const { size, cubeWidth, quarterTurnLength } = projection;
  const { cubie } = faceletsOf(size)[faceletAt(size, face, point)];
  const from = projection.project({ face, point });
  const step = 0.01;
  return AXES.filter((axis) => axis !== AXIS_OF[face]).map((axis) => {
    const to = projection.project({
      face,
      point: along(point, cross(unitVector(axis), normalOf(face)), step),
    });
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    return {
      slab: { axis, low: cubie[axis], high: cubie[axis] },
      heading: { x: (to.x - from.x) / length, y: (to.y - from.y) / length },
      pixelsPerSpin: quarterTurnLength * Math.max(length / step, (LEAST_FORESHORTENING * cubeWidth) / size),
    };
  });
}

/** One drag of a sticker, from press to release. */
export class LayerDrag {
  readonly #tracks: readonly Track[];
  readonly #lockDistance: number;
  #track?: Track;
  #samples: { readonly spin: number; readonly time: number }[];

  constructor(
    projection: Projection,
    touch: Touch,
    private readonly origin: Point,
    time: number,
  ) {
    this.#tracks = tracksOf(projection, touch);
    this.#lockDistance = LOCK_DISTANCE * projection.cubeWidth;
    this.#samples = [{ spin: 0, time }];
  }

  get isLocked(): boolean {
    return this.#track !== undefined;
  }

  /** Where the layer is now; nothing until the axis has locked. */
  moveTo({ x, y }: Point, time: number): Twist | undefined {
    const [dx, dy] = [x - this.origin.x, y - this.origin.y];
    const travel = ({ heading }: Track): number => dx * heading.x + dy * heading.y;
    if (!this.#track && Math.hypot(dx, dy) < this.#lockDistance) {
      this.#samples = [{ spin: 0, time }];
      return undefined;
    }
    this.#track ??= this.#tracks.reduce((a, b) => (Math.abs(travel(a)) >= Math.abs(travel(b)) ? a : b));
    const spin = travel(this.#track) / this.#track.pixelsPerSpin;
    this.#samples = [
      ...this.#samples.filter((sample) => time - sample.time <= FLICK_WINDOW_MS),
      { spin, time },
    ];
    return { slab: this.#track.slab, spin };
  }

  /** The whole quarter turns that the layer comes to rest at. */
  release(time: number): number {
    const { spin } = this.#samples[this.#samples.length - 1];
    const earlier = this.#samples.find((sample) => time - sample.time <= FLICK_WINDOW_MS);
    const speed = earlier ? ((spin - earlier.spin) * 1000) / Math.max(1, time - earlier.time) : 0;
    const nearest = Math.round(Math.abs(spin)) * Math.sign(spin);
    // A flick completes a turn that has hardly begun; it never adds a second one to an overshoot.
    const isFlick = nearest === 0 && speed * Math.sign(spin) > FLICK_SPINS_PER_SECOND;
    return isFlick ? Math.sign(spin) : nearest;
  }
}
