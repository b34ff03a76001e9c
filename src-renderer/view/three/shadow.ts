import { GLSL3, Mesh, PlaneGeometry, RawShaderMaterial } from "three";
import { HOME_ATTITUDE } from "./orbit";

const vertexShader = `
  uniform mat4 modelViewMatrix, projectionMatrix;
  in vec3 position;
  out vec2 onTable;
  out vec4 onScreen;
  void main() {
    onTable = position.xz;
    gl_Position = onScreen = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const fragmentShader = `
  precision highp float;
  in vec2 onTable;
  in vec4 onScreen;
  out vec4 pixel;
  void main() {
    float gap = length(max(abs(onTable) - 0.3, 0.0)) - 0.2;
    float contact = 1.0 - smoothstep(-0.16, 0.07, gap);
    float soft = 1.0 - smoothstep(-0.25, 0.3, gap);
    float withinCanvas = smoothstep(-1.0, -0.88, onScreen.y / onScreen.w);
    pixel = vec4(0.0, 0.0, 0.0, (0.3 * contact + 0.26 * soft) * withinCanvas);
  }`;

/** The cube's shadow on a table that stays put while the cube is turned above it. */
export function createShadow(): Mesh {
  const table = new PlaneGeometry(1.6, 1.6).rotateX(-Math.PI / 2).translate(0, -0.58, 0);
  const shadow = new Mesh(
    table,
    new RawShaderMaterial({ glslVersion: GLSL3, vertexShader, fragmentShader, depthWrite: false }),
  );
  shadow.quaternion.copy(HOME_ATTITUDE);
  // Drawn first, so that a corner which dips below the table still covers it.
  shadow.renderOrder = -1;
  return shadow;
}
