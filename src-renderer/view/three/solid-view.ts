import { Camera, WebGLRenderer, Scene as World } from "three";
import type { Extent, Point, Scene } from "../scene";
import { Cubies } from "./cubies";
import { cameraFor, marginsOf } from "./lens";
import type { Orbit } from "./orbit";

/** The canvas covers only the middle of the stage, since every pixel of it costs time and memory. */
function place(canvas: HTMLCanvasElement, orbit: Orbit, extent: Extent): Point & Extent {
  const { x, y } = marginsOf(orbit, extent);
  const width = extent.width - 2 * x;
  const height = extent.height - 2 * y;
  Object.assign(canvas.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  const across = Math.round(width * devicePixelRatio);
  const down = Math.round(height * devicePixelRatio);
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  return { x, y, width, height };
}

/** The cube in WebGL. */
export class SolidView {
  readonly #renderer: WebGLRenderer;
  readonly #cubies = new Cubies();
  readonly #world = new World().add(this.#cubies.mesh);

  /** Gives nothing where WebGL 2 is missing, or its driver cannot build the shaders. */
  static open(canvas: HTMLCanvasElement, orbit: Orbit, extent: Extent): SolidView | undefined {
    // Resizing it later would wait for the driver.
    place(canvas, orbit, extent);
    const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
    if (!context) return undefined;
    const view = new SolidView(canvas, context);
    if (view.#linksShaders()) return view;
    view.#renderer.dispose();
    return undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.setClearColor(0, 0);
    // This would fetch the compiler's logs, which is slow.
    this.#renderer.debug.checkShaderErrors = false;
  }

  #linksShaders(): boolean {
    const context = this.#renderer.getContext();
    this.#renderer.compile(this.#world, new Camera());
    // A lost context answers null, and gets its own chance to come back.
    return (this.#renderer.info.programs ?? []).every(
      ({ program }) => context.getProgramParameter(program as WebGLProgram, context.LINK_STATUS) !== false,
    );
  }

  draw(scene: Scene, orbit: Orbit, extent: Extent): void {
    const canvas = this.#renderer.domElement;
    const { x, y, width, height } = place(canvas, orbit, extent);
    const camera = cameraFor(orbit, extent);
    camera.setViewOffset(extent.width, extent.height, x, y, width, height);
    this.#cubies.show(scene);
    this.#cubies.mesh.quaternion.copy(orbit.attitude);
    this.#renderer.setViewport(0, 0, canvas.width, canvas.height);
    this.#renderer.render(this.#world, camera);
  }
}
