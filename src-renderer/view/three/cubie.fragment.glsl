// Stickers are drawn as distance fields, so their edges are sharp at any zoom.
precision highp float;

uniform vec3 colours[7], body, highlight;
uniform float flatReach;
uniform bool marked;
uniform sampler2D marks;

in vec3 local, inView;
flat in vec3 positive, negative;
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

// What a glossy surface mirrors: two soft boxes and a bright ceiling.
float studio(vec3 ray) {
  return 1.5 * smoothstep(0.72, 0.98, dot(ray, KEY_LIGHT)) + 0.5 * smoothstep(0.80, 1.0, dot(ray, SIDE_LIGHT))
    + 0.45 * smoothstep(0.1, 1.0, ray.y) + 0.3 * smoothstep(0.8, 1.0, dot(ray, vec3(-0.82, -0.42, 0.38)));
}

void main() {
  vec3 reach = abs(local);
  vec3 axis = step(reach.yzx, reach) * step(reach.zxy, reach);
  vec2 onFace = axis.x > 0.5 ? local.zy : axis.y > 0.5 ? local.xz : local.xy;
  int sticker = int(round(dot(axis, dot(axis, local) > 0.0 ? positive : negative)));
  float blur = 0.75 * length(fwidth(local));

  vec3 normal = normalize(local - clamp(local, -flatReach, flatReach));
  vec3 albedo = body;
  vec3 glow = vec3(0.0);
  float gloss = 0.05;
  float rim = 1.0;

  if (sticker >= 0 && sticker < 32) {
    int emphasis = sticker / 8;
    vec3 colour = colours[sticker % 8];
    if (marked && sticker % 8 < 6) {
      vec4 mark = textureLod(marks, vec2((float(sticker % 8) + 0.5 + onFace.x) / 6.0, 0.5 + onFace.y), log2(96.0 * blur));
      colour = mix(colour, mark.rgb, mark.a);
    }
    if (emphasis == DIM) colour = mix(colour, vec3(0.085, 0.092, 0.11), 0.955);

    float edge = roundedSquare(onFace, emphasis >= PIECE ? 0.345 : 0.415, 0.11);
    float inside = 1.0 - smoothstep(-0.5 * blur, 0.5 * blur, edge);
    if (emphasis >= PIECE) {
      float ring = 1.0 - smoothstep(-0.5 * blur, 0.5 * blur, abs(edge - 0.062) - (emphasis == SLOT ? 0.034 : 0.04));
      float run = min(abs(onFace.x), abs(onFace.y));
      float dash = emphasis == SLOT ? smoothstep(-0.5 * blur, 0.5 * blur, abs(fract(run * 2.6) - 0.5) / 2.6 - 0.055) : 1.0;
      glow = highlight * ring * dash;
    }
    // A sticker is faintly domed, and rounds off at its rim.
    normal += inside * (1.0 - axis) * local * (0.16 + 0.7 * smoothstep(-0.035, 0.0, edge));
    albedo = mix(body, colour, inside);
    gloss = mix(gloss, 0.045, inside);
    rim = 1.0 - inside;
  } else {
    // Little light gets between the cubies.
    gloss *= 0.4;
    rim = 0.0;
  }

  normal = normalize(toView * normal);
  vec3 towardsEye = normalize(-inView);
  float light = 0.56 + 0.42 * max(dot(normal, KEY_LIGHT), 0.0) + 0.26 * max(dot(normal, SIDE_LIGHT), 0.0);
  // Rounding can take the product past 1, and pow is undefined below 0.
  float grazing = clamp(1.0 - dot(normal, towardsEye), 0.0, 1.0);
  float fresnel = gloss + 0.06 * pow(grazing, 5.0);
  vec3 linear = albedo * light + fresnel * studio(reflect(-towardsEye, normal)) + glow + rim * RIM_LIGHT * pow(grazing, 2.2);
  pixel = vec4(pow(max(linear, 0.0), vec3(1.0 / 2.2)), 1.0);
}
