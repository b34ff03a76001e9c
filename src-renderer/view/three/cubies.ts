import {
  CanvasTexture,
  GLSL3,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Matrix3,
  Matrix4,
  Mesh,
  RawShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
} from "three";
import { AXIS_OF, FACES, type Face, SIGN_OF } from "../../core/cube/face";
import { faceletsOf, unitVector } from "../../core/cube/geometry";
import { sizeOf } from "../../core/cube/state";
import { MARKS } from "../../shared/colours/marks";
import { channelsOf, inkOn, type Scheme } from "../../shared/colours/schemes";
import {
  BODY_COLOUR,
  DIMMED_COLOUR,
  EMPHASES,
  HIGHLIGHT_COLOUR,
  type Scene,
  type Twist,
  UNPAINTED_COLOUR,
} from "../scene";
import fragmentShader from "./cubie.fragment.glsl?raw";
import vertexShader from "./cubie.vertex.glsl?raw";
import { FLAT_REACH, roundedBox } from "./rounded-box";

const MARK_PIXELS = 96;
/** Its slab is empty. */
const NO_TWIST: Twist = { slab: { axis: 0, low: 1, high: 0 }, spin: 0 };

/** A colour as the shader takes it. */
function squared(hex: string): Vector3 {
  return new Vector3(...channelsOf(hex).map((channel) => channel * channel));
}

/** The cubies that show, and for each facelet the one that carries it. */
function geometryFor(size: number): { geometry: InstancedBufferGeometry; carriers: number[] } {
  const facelets = faceletsOf(size);
  const cubies = new Map(facelets.map(({ cubie }) => [cubie.join(), cubie]));
  const order = [...cubies.keys()];
  const bare = (): InstancedBufferAttribute =>
    new InstancedBufferAttribute(new Float32Array(3 * cubies.size).fill(-1), 3);
  // The shader rounds the light, so more strips would only refine the outline.
  const geometry = roundedBox(size > 2 ? 1 : 2)
    .setAttribute("cubie", new InstancedBufferAttribute(new Float32Array([...cubies.values()].flat()), 3))
    .setAttribute("positiveStickers", bare())
    .setAttribute("negativeStickers", bare());
  geometry.instanceCount = cubies.size;
  return { geometry, carriers: facelets.map(({ cubie }) => order.indexOf(cubie.join())) };
}

/** The six marks side by side. */
function marksTexture({ hexes }: Scheme): Texture {
  const canvas = new OffscreenCanvas(6 * MARK_PIXELS, MARK_PIXELS);
  const context = canvas.getContext("2d");
  FACES.forEach((face, index) => {
    if (!context) return;
    context.setTransform(MARK_PIXELS, 0, 0, MARK_PIXELS, (index + 0.5) * MARK_PIXELS, MARK_PIXELS / 2);
    context.fillStyle = inkOn(hexes[face]);
    context.fill(new Path2D(MARKS[face]));
  });
  return new CanvasTexture(canvas);
}

/** The whole cube, at any size, as one draw call. */
export class Cubies {
  readonly #uniforms = {
    twistAxis: { value: new Vector3() },
    twistRange: { value: new Vector2() },
    twist: { value: new Matrix3() },
    colours: { value: [] as Vector3[] },
    body: { value: squared(BODY_COLOUR) },
    highlight: { value: squared(HIGHLIGHT_COLOUR) },
    dimmed: { value: squared(DIMMED_COLOUR) },
    stickerless: { value: false },
    outermost: { value: 1 },
    flatReach: { value: FLAT_REACH },
    marks: { value: null as Texture | null },
  };
  readonly mesh = new Mesh(
    new InstancedBufferGeometry(),
    new RawShaderMaterial({ glslVersion: GLSL3, vertexShader, fragmentShader, uniforms: this.#uniforms }),
  );
  #carriers: readonly number[] = [];
  #shown?: Scene;

  constructor() {
    this.mesh.frustumCulled = false;
  }

  show(scene: Scene): void {
    const shown = this.#shown;
    if (scene.state.length !== shown?.state.length) this.#resize(sizeOf(scene.state));
    if (scene.state !== shown?.state || scene.emphasis !== shown.emphasis) this.#stick(scene);
    if (scene.scheme !== shown?.scheme) this.#paint(scene.scheme);
    this.#uniforms.stickerless.value = scene.stickerless === true;
    this.#turn(scene.twist);
    this.#shown = scene;
  }

  #resize(size: number): void {
    const { geometry, carriers } = geometryFor(size);
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
    this.mesh.scale.setScalar(1 / size);
    this.#uniforms.outermost.value = (size - 1) / 2;
    this.#carriers = carriers;
  }

  #stick({ state, emphasis }: Scene): void {
    const [positive, negative] = ["positiveStickers", "negativeStickers"].map((name) =>
      this.mesh.geometry.getAttribute(name),
    );
    for (const { index, face } of faceletsOf(sizeOf(state))) {
      const letter = FACES.indexOf(state[index] as Face);
      const sticker =
        (letter < 0 ? FACES.length : letter) + 8 * EMPHASES.indexOf(emphasis?.[index] ?? "none");
      (SIGN_OF[face] > 0 ? positive : negative).setComponent(this.#carriers[index], AXIS_OF[face], sticker);
    }
    positive.needsUpdate = negative.needsUpdate = true;
  }

  #paint(scheme: Scheme): void {
    const { colours, marks } = this.#uniforms;
    colours.value = [...FACES.map((face) => scheme.hexes[face]), UNPAINTED_COLOUR].map(squared);
    // Reading a texture slows every pixel, so only the scheme that has marks gets a shader that can.
    this.mesh.material.defines = scheme.marked ? { MARKED: "" } : {};
    this.mesh.material.needsUpdate = true;
    marks.value?.dispose();
    marks.value = scheme.marked ? marksTexture(scheme) : null;
  }

  #turn({ slab, spin }: Twist = NO_TWIST): void {
    const { twistAxis, twistRange, twist } = this.#uniforms;
    twistAxis.value.set(...unitVector(slab.axis));
    twistRange.value.set(slab.low, slab.high);
    twist.value.setFromMatrix4(new Matrix4().makeRotationAxis(twistAxis.value, (spin * Math.PI) / 2));
  }
}
