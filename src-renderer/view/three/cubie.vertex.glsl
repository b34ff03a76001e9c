// Every cubie is an instance of one rounded box, and a turn is only a change of uniforms.
// All that is the same across a side is settled here, since without a GPU every pixel's work is felt.
uniform mat4 modelViewMatrix, projectionMatrix;
uniform vec3 twistAxis;
uniform vec2 twistRange;
uniform mat3 twist;
uniform vec3 colours[7];

in vec3 position;
// Which way the box's side faces that this corner belongs to.
in vec3 side;
in vec3 cubie;
// The stickers towards +x +y +z and towards -x -y -z: colour + 8 * emphasis, or -1 for none.
in vec3 positiveStickers, negativeStickers;

out vec3 local, inView;
out vec2 onSide;
flat out int sticker;
flat out vec3 paint, alongSide;
flat out mat3 toView;

void main() {
  vec3 axis = abs(side);
  sticker = int(dot(axis, side == axis ? positiveStickers : negativeStickers));
  paint = colours[max(sticker, 0) % 8];
  alongSide = 1.0 - axis;
  onSide = axis.x > 0.5 ? position.zy : axis.y > 0.5 ? position.xz : position.xy;
  local = position;

  float layer = dot(cubie, twistAxis);
  mat3 turned = layer > twistRange.x - 0.5 && layer < twistRange.y + 0.5 ? twist : mat3(1.0);
  toView = mat3(modelViewMatrix) * turned;
  inView = (modelViewMatrix * vec4(turned * (cubie + position), 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(inView, 1.0);
}
