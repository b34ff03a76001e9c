import { WebGLRenderer, Scene as World } from "three";
import type { Extent, Scene } from "../scene";
import { Cubies } from "./cubies";
import { cameraFor } from "./lens";
import type { Orbit } from "./orbit";

/** The cube in WebGL. */
export class SolidView {
  readonly #renderer: WebGLRenderer;
  readonly #cubies = new Cubies();
  readonly #world = new World().add(this.#cubies.mesh);

  /** Gives nothing where WebGL 2 is missing. */
  static open(canvas: HTMLCanvasElement): SolidView | undefined {
    const context = canvas.getContext("webgl2", { antialias: true, powerPreference: "low-power" });
    return context ? new SolidView(canvas, context) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.setClearColor(0, 0);
    // Asking makes the page wait for the compiler.
    this.#renderer.debug.checkShaderErrors = false;
  }

  draw(scene: Scene, orbit: Orbit, extent: Extent): void {
    const [width, height] = [extent.width, extent.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    const canvas = this.#renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) this.#renderer.setSize(width, height, false);
    this.#cubies.show(scene);
    this.#cubies.mesh.quaternion.copy(orbit.attitude);
    this.#renderer.render(this.#world, cameraFor(orbit, extent));
  }
}
