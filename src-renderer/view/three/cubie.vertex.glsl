// Every cubie is an instance of one rounded box, and a turn is only a change of uniforms.
uniform mat4 modelViewMatrix, projectionMatrix;
uniform vec3 twistAxis;
uniform vec2 twistRange;
uniform mat3 twist;

in vec3 position;
in vec3 cubie;
// The stickers towards +x +y +z and towards -x -y -z: colour + 8 * emphasis, or -1 for none.
in vec3 positiveStickers, negativeStickers;

out vec3 local, inView;
flat out vec3 positive, negative;
flat out mat3 toView;

void main() {
  float layer = dot(cubie, twistAxis);
  mat3 turned = layer > twistRange.x - 0.5 && layer < twistRange.y + 0.5 ? twist : mat3(1.0);
  local = position;
  positive = positiveStickers;
  negative = negativeStickers;
  toView = mat3(modelViewMatrix) * turned;
  inView = (modelViewMatrix * vec4(turned * (cubie + position), 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(inView, 1.0);
}
