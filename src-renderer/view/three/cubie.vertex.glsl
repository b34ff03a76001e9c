// Every cubie is an instance of one rounded box, and a turn is only a change of uniforms.
// All that is the same across a side is settled here, since without a GPU every pixel's work is felt:
// the pixels work in the side's own frame, with x and y along it and z out of it.
uniform mat4 modelViewMatrix, projectionMatrix;
uniform vec3 twistAxis;
uniform vec2 twistRange;
uniform mat3 twist;
uniform vec3 colours[7];
// How far the outermost cubies' centres are from the cube's.
uniform float outermost;
uniform float flatReach;

in vec3 position;
// Which way the box's side faces that this corner belongs to.
in vec3 side;
in vec3 cubie;
// The stickers towards +x +y +z and towards -x -y -z: colour + 8 * emphasis, or -1 for none.
in vec3 positiveStickers, negativeStickers;

out vec3 local, towardsEye;
out float nearness;
flat out int sticker;
flat out vec3 paint, keyLight, fillLight;
// Along each of the side's axes: -1 or 1 where the cubie lies at that edge of the face, or else 0.
flat out vec2 atEdge;

// As the eye sees them: a lamp above the left shoulder, and a window to the right.
const vec3 KEY_LIGHT = vec3(-0.40, 0.56, 0.725);
const vec3 FILL_LIGHT = vec3(0.86, 0.10, 0.50);
const vec4 OUT_OF_SIGHT = vec4(0.0, 0.0, 2.0, 1.0);

bool isTurning(vec3 place) {
  float layer = dot(place, twistAxis);
  return layer > twistRange.x - 0.5 && layer < twistRange.y + 0.5;
}

// Whether a turn parts the cubie from its neighbour that way.
bool isCut(vec3 way) {
  return isTurning(cubie) != isTurning(cubie + way);
}

// Cubies that move together meet in a groove. The sides between them, two thirds of all pixels, need not be drawn.
vec3 withGapsClosed() {
  vec3 way = sign(position), reach = abs(position);
  vec3 isOnSide = step(max(reach.x, max(reach.y, reach.z)) - 0.001, reach);
  vec3 facesInwards = step(cubie * way, vec3(outermost - 0.1));
  vec3 meets = isOnSide * facesInwards * (1.0 - twistAxis * float(isCut(way)));
  return meets == vec3(0.0) ? position : way * mix(vec3(flatReach), vec3(0.5), meets);
}

void main() {
  vec3 axis = abs(side);
  sticker = int(dot(axis, side == axis ? positiveStickers : negativeStickers));
  paint = colours[max(sticker, 0) & 7];
  vec3 point = withGapsClosed();
  mat3 frame = mat3(axis.x > 0.5 ? vec3(0, 0, 1) : vec3(1, 0, 0), axis.y > 0.5 ? vec3(0, 0, 1) : vec3(0, 1, 0), side);
  local = point * frame;
  atEdge = trunc((cubie * frame).xy / (outermost - 0.1));

  mat3 turned = isTurning(cubie) ? twist : mat3(1.0);
  mat3 toView = mat3(modelViewMatrix) * turned;
  vec3 fromCentre = toView * (cubie + point);
  vec3 inView = fromCentre + modelViewMatrix[3].xyz;
  toView *= frame;
  keyLight = normalize(KEY_LIGHT * toView);
  fillLight = normalize(FILL_LIGHT * toView);
  towardsEye = normalize(-inView * toView);
  // The lamp is close, so its light falls off across the cube.
  nearness = 0.95 + 0.24 * dot(fromCentre, KEY_LIGHT);
  gl_Position = sticker < 0 && !isCut(side) ? OUT_OF_SIGHT : projectionMatrix * vec4(inView, 1.0);
}
