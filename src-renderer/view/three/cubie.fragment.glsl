// Stickers are drawn as distance fields, so their edges are sharp at any zoom.
precision highp float;

uniform vec3 body, highlight;
uniform float flatReach;
uniform sampler2D marks;

in vec3 local, inView;
in vec2 onSide;
flat in int sticker;
flat in vec3 paint, alongSide;
flat in mat3 toView;
out vec4 pixel;

const int DIM = 1, PIECE = 2, SLOT = 3;
const vec3 KEY_LIGHT = vec3(-0.30, 0.62, 0.72);
const vec3 SIDE_LIGHT = vec3(0.86, 0.12, 0.50);
// From behind, it catches the plastic's edges and sets them off from a dark backdrop.
const vec3 RIM_LIGHT = vec3(0.24, 0.27, 0.35);

float roundedSquare(vec2 point, float reach, float radius) {
  return length(max(abs(point) - reach + radius, 0.0)) - radius;
}

// How much of a pixel lies within a shape, given its distance from the outline.
float cover(float away, float sharpness) {
  return clamp(0.5 - away * sharpness, 0.0, 1.0);
}

// What a glossy surface mirrors: two soft boxes and a bright ceiling.
float studio(vec3 ray) {
  return 1.5 * smoothstep(0.72, 0.98, dot(ray, KEY_LIGHT)) + 0.5 * smoothstep(0.80, 1.0, dot(ray, SIDE_LIGHT))
    + 0.45 * smoothstep(0.1, 1.0, ray.y) + 0.3 * smoothstep(0.8, 1.0, dot(ray, vec3(-0.82, -0.42, 0.38)));
}

void main() {
  float blur = 0.75 * length(fwidth(local));
  float sharpness = 1.3 / blur;
  bool isBare = sticker < 0;
  int emphasis = sticker >> 3;

  vec3 colour = paint;
#ifdef MARKED
  if (sticker % 8 < 6) {
    vec4 mark = textureLod(marks, vec2((float(sticker % 8) + 0.5 + onSide.x) / 6.0, 0.5 + onSide.y), log2(96.0 * blur));
    colour = mix(colour, mark.rgb, mark.a);
  }
#endif
  colour = emphasis == DIM ? mix(colour, vec3(0.085, 0.092, 0.11), 0.955) : colour;

  float edge = roundedSquare(onSide, emphasis >= PIECE ? 0.345 : 0.415, 0.11);
  float inside = isBare ? 0.0 : cover(edge, sharpness);
  float ring = cover(abs(edge - 0.062) - (emphasis == SLOT ? 0.034 : 0.04), sharpness);
  float run = min(abs(onSide.x), abs(onSide.y));
  float dash = cover(0.055 - abs(fract(run * 2.6) - 0.5) / 2.6, sharpness);
  vec3 glow = highlight * (emphasis == SLOT ? ring * dash : emphasis == PIECE ? ring : 0.0);

  // A sticker is faintly domed, and rounds off at its rim.
  vec3 dome = inside * alongSide * local * (0.16 + 0.7 * smoothstep(-0.035, 0.0, edge));
  vec3 normal = normalize(toView * (normalize(local - clamp(local, -flatReach, flatReach)) + dome));
  vec3 towardsEye = normalize(-inView);
  float light = 0.56 + 0.42 * max(dot(normal, KEY_LIGHT), 0.0) + 0.26 * max(dot(normal, SIDE_LIGHT), 0.0);
  float grazing = clamp(1.0 - dot(normal, towardsEye), 0.0, 1.0);
  float squared = grazing * grazing;
  // Little light gets between the cubies.
  float gloss = (isBare ? 0.02 : mix(0.05, 0.045, inside)) + 0.06 * squared * squared * grazing;
  float rim = isBare ? 0.0 : (1.0 - inside) * squared * 0.9;

  vec3 linear = mix(body, colour, inside) * light + gloss * studio(reflect(-towardsEye, normal)) + glow + rim * RIM_LIGHT;
  // pow is undefined below 0.
  pixel = vec4(pow(max(linear, 0.0), vec3(1.0 / 2.2)), 1.0);
}
