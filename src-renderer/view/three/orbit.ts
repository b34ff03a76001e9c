import { Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import { AXIS_OF, FACES, type Face, mapFaces } from "../../core/cube/face";
import { normalOf } from "../../core/cube/geometry";
import { HOME, type Hold, holdWith } from "../../core/cube/hold";
import { type Camera, ZOOMS } from "../../shared/formats/settings";

const PITCH = MathUtils.degToRad(26);
const YAW = MathUtils.degToRad(-32);

/** The home view shows the front most, and the top and the right. */
const HOME_ATTITUDE = new Quaternion().setFromEuler(new Euler(PITCH, YAW, 0));

/** Sideways drags turn the cube about its upright, not the screen's, so it does not keel over. */
const UPRIGHT = new Vector3(0, 1, 0).applyQuaternion(HOME_ATTITUDE);
const SIDEWAYS = new Vector3(1, 0, 0);
const TREMOR = MathUtils.degToRad(1);
const SWING_HALF_LIFE_MS = 55;

function attitudeFor(hold: Hold): Quaternion {
  const [right, up, front] = [hold.R, hold.U, hold.F].map((face) => new Vector3(...normalOf(face)));
  const regrip = new Matrix4().makeBasis(right, up, front).transpose();
  return new Quaternion().setFromRotationMatrix(regrip).premultiply(HOME_ATTITUDE);
}

/** How the player is looking at the cube. It is no part of the game: looking around makes no move. */
export class Orbit {
  readonly attitude: Quaternion;
  zoom: number;
  #destination?: Quaternion;
  #isTilted = false;

  constructor({ attitude, zoom }: Camera) {
    this.attitude = attitude ? new Quaternion(...attitude).normalize() : HOME_ATTITUDE.clone();
    this.zoom = zoom;
  }

  get isMoving(): boolean {
    return this.#destination !== undefined;
  }

  get camera(): Camera {
    const { x, y, z, w } = this.#destination ?? this.attitude;
    return { attitude: [x, y, z, w], zoom: this.zoom };
  }

  /** The front is the face that looks most at the player, and the top the highest of its neighbours. */
  get hold(): Hold {
    const attitude = (this.#destination ?? this.attitude).clone();
    // A real cube is held square to its player, and not as the home view shows it.
    if (this.#isTilted) attitude.premultiply(HOME_ATTITUDE.clone().invert());
    const normals = mapFaces((face) => new Vector3(...normalOf(face)).applyQuaternion(attitude));
    const farthest = (faces: readonly Face[], axis: "y" | "z"): Face =>
      faces.reduce((best, face) => (normals[face][axis] > normals[best][axis] ? face : best));
    const front = farthest(FACES, "z");
    const top = farthest(
      FACES.filter((face) => AXIS_OF[face] !== AXIS_OF[front]),
      "y",
    );
    return holdWith(front, top);
  }

  /** Angles are in radians: to the right, and down. */
  turnBy(right: number, down: number): void {
    this.#destination = undefined;
    this.#isTilted = false;
    this.attitude
      .premultiply(new Quaternion().setFromAxisAngle(UPRIGHT, right))
      .premultiply(new Quaternion().setFromAxisAngle(SIDEWAYS, down))
      .normalize();
  }

  zoomBy(factor: number): void {
    this.zoom = MathUtils.clamp(this.zoom * factor, ZOOMS.farthest, ZOOMS.nearest);
  }

  /** Keeps the picture as it is while the cube itself takes up this hold. */
  absorb(hold: Hold): void {
    this.attitude.multiply(attitudeFor(hold).invert()).multiply(HOME_ATTITUDE);
    this.swingTo(HOME);
  }

  swingTo(hold: Hold): void {
    this.#destination = attitudeFor(hold);
    this.#isTilted = false;
  }

  /** Swings to where a real cube is, whose centres are drawn in this hold. Says whether that is worth a frame. */
  tiltTo(tilt: Quaternion, centres: Hold): boolean {
    const attitude = HOME_ATTITUDE.clone()
      .multiply(tilt)
      .multiply(attitudeFor(centres).invert())
      .multiply(HOME_ATTITUDE);
    if (attitude.angleTo(this.#destination ?? this.attitude) < TREMOR) return false;
    this.#destination = attitude;
    this.#isTilted = true;
    return true;
  }

  advance(milliseconds: number): void {
    if (!this.#destination) return;
    this.attitude.slerp(this.#destination, 1 - 0.5 ** (milliseconds / SWING_HALF_LIFE_MS));
    if (this.attitude.angleTo(this.#destination) > 0.004) return;
    this.attitude.copy(this.#destination);
    this.#destination = undefined;
  }
}
