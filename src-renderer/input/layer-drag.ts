import { AXES, AXIS_OF, type Axis } from "../core/cube/face";
import { along, cross, faceletAt, faceletsOf, normalOf, unitVector } from "../core/cube/geometry";
import type { Slab } from "../core/cube/move";
import type { Point, Projection, Touch, Twist } from "../view/scene";

/** In sticker widths: the axis locks after the first distance, and letting go after the second makes the turn. */
const LOCK_DISTANCE = 0.15;
const TURN_DISTANCE = 0.7;
/** In pixels. A shorter drag has no clear direction. */
const LEAST_LOCK_DISTANCE = 10;
/** Without a floor, a layer seen end-on would whirl at the least movement. */
const LEAST_FORESHORTENING = 0.55;
const FLICK_WINDOW_MS = 110;
const FLICK_SPINS_PER_SECOND = 1.6;

interface Track {
  readonly slab: Slab;
  readonly wideSlab: Slab;
  /** A unit vector on the stage: the way the sticker goes in a positive spin. */
  readonly heading: Point;
  readonly pixelsPerSpin: number;
  readonly pixelsPerSticker: number;
}

/** From a layer to the nearer outer face, and at least two deep. The middle layer goes by the half that is touched. */
function wideSlabOf(size: number, axis: Axis, layer: number, touched: number): Slab {
  const reach = (size - 1) / 2;
  const side = (layer || touched) < 0 ? -1 : 1;
  const inner = size === 2 ? reach : Math.min(Math.abs(layer), reach - 1);
  return side > 0 ? { axis, low: inner, high: reach } : { axis, low: -reach, high: -inner };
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
      wideSlab: wideSlabOf(size, axis, cubie[axis], point[axis]),
      pixelsPerSticker: length / step,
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
  #isWide = false;
  #samples: { readonly spin: number; readonly time: number }[];

  constructor(
    projection: Projection,
    touch: Touch,
    private readonly origin: Point,
    time: number,
  ) {
    this.#tracks = tracksOf(projection, touch);
    this.#lockDistance = Math.max(
      LEAST_LOCK_DISTANCE,
      (LOCK_DISTANCE * projection.cubeWidth) / projection.size,
    );
    this.#samples = [{ spin: 0, time }];
  }

  get isLocked(): boolean {
    return this.#track !== undefined;
  }

  /** Where the layer is now; nothing until the axis has locked. `isWide` counts until then. */
  moveTo({ x, y }: Point, time: number, isWide = false): Twist | undefined {
    const [dx, dy] = [x - this.origin.x, y - this.origin.y];
    const travel = ({ heading }: Track): number => dx * heading.x + dy * heading.y;
    if (!this.#track && Math.hypot(dx, dy) < this.#lockDistance) {
      this.#samples = [{ spin: 0, time }];
      return undefined;
    }
    if (!this.#track) this.#isWide = isWide;
    this.#track ??= this.#tracks.reduce((a, b) => (Math.abs(travel(a)) >= Math.abs(travel(b)) ? a : b));
    const spin = travel(this.#track) / this.#track.pixelsPerSpin;
    this.#samples = [
      ...this.#samples.filter((sample) => time - sample.time <= FLICK_WINDOW_MS),
      { spin, time },
    ];
    return { slab: this.#isWide ? this.#track.wideSlab : this.#track.slab, spin };
  }

  /** The whole quarter turns that the layer comes to rest at. */
  release(time: number): number {
    if (!this.#track) return 0;
    const { pixelsPerSpin, pixelsPerSticker } = this.#track;
    const { spin } = this.#samples[this.#samples.length - 1];
    const earlier = this.#samples.find((sample) => time - sample.time <= FLICK_WINDOW_MS);
    const speed = earlier ? ((spin - earlier.spin) * 1000) / Math.max(1, time - earlier.time) : 0;
    const nearest = Math.round(Math.abs(spin)) * Math.sign(spin);
    if (nearest !== 0) return nearest;
    // Short of half-way, a flick decides by its direction, and a slow drag by its length.
    const isFlick = Math.abs(speed) > FLICK_SPINS_PER_SECOND;
    const isFar = Math.abs(spin) * pixelsPerSpin >= TURN_DISTANCE * pixelsPerSticker;
    return (isFlick ? speed * spin > 0 : isFar) ? Math.sign(spin) : 0;
  }
}
