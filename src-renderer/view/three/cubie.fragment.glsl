// Pieces, stickers and marks are drawn as distance fields, so their edges are sharp at any zoom.
// Colours are the squares of the screen's, which is near enough to linear light and cheap to undo.
precision highp float;

uniform vec3 body, highlight, dimmed;
uniform float flatReach;
uniform bool stickerless;
uniform sampler2D marks;

in vec3 local, towardsEye;
in float nearness;
flat in int sticker;
flat in vec3 paint, keyLight, fillLight;
flat in vec2 atEdge;
out vec4 pixel;

const int DIM = 1, PIECE = 2, SLOT = 3;
// From behind, it catches the plastic's edges and sets them off from a dark backdrop.
const vec3 RIM_LIGHT = vec3(0.13, 0.15, 0.21);

// The distance from a rounded square's outline, for a point in its first quadrant.
float outside(vec2 point, vec2 reach, float radius) {
  vec2 beyond = point - reach + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

void main() {
  float blur = 0.75 * length(fwidth(local.xy));
  float sharpness = 1.3 / blur;
  bool isBare = sticker < 0;
  int emphasis = isBare ? 0 : sticker >> 3;
  vec2 point = abs(local.xy), way = sign(local.xy);

  // As on a speed cube, the corners that meet inside a face are cut round, except a corner piece's.
  vec2 isOuter = step(0.5, way * atEdge);
  float radius = isOuter.x + isOuter.y > 0.0 || atEdge.x * atEdge.y != 0.0 ? 0.1 : 0.27;
  float piece = outside(point, 0.492 + 0.3 * isOuter, radius);
  float rim = outside(point, vec2(0.492), radius + 0.04);

  // How far in from the piece's rim its colour begins.
  float inset = emphasis == DIM ? 0.29 : emphasis >= PIECE ? 0.165 : stickerless ? -1.0 : 0.07;
  float edge = emphasis >= DIM ? outside(point, vec2(0.492 - inset), emphasis == DIM ? 0.08 : radius - 0.03) : rim + inset;
  float painted = isBare ? 0.0 : clamp(0.5 - edge * sharpness, 0.0, 1.0);
  float tiled = emphasis != DIM ? 0.0 : stickerless ? 1.0 : clamp(0.5 - (rim + 0.07) * sharpness, 0.0, 1.0);

  vec3 colour = paint;
#ifdef MARKED
  if (!isBare && sticker % 8 < 6) {
    vec4 mark = textureLod(marks, vec2((float(sticker % 8) + 0.5 + local.x) / 6.0, 0.5 + local.y), log2(96.0 * blur));
    // A chip has no room for a mark, so it takes the mark's shape.
    if (emphasis == DIM) painted = mark.a;
    else colour = mix(colour, mark.rgb, mark.a);
  }
#endif
  colour = mix(mix(body, dimmed, isBare ? 0.8 : tiled), colour, painted);

  // A piece is a cushion: faintly domed, and falling away into the gaps round it.
  float fall = isBare ? 0.0 : smoothstep(-0.085, 0.01, piece);
  vec2 outwards = way * normalize(max(point - 0.492 - 0.3 * isOuter + radius, 1e-4));
  vec2 slope = 0.2 * local.xy + fall * fall * outwards;
  vec3 normal = normalize(normalize(local - clamp(local, -flatReach, flatReach)) + vec3(slope, 0.0));
  // Little light gets between the pieces.
  float open = isBare ? 0.45 : (1.0 - 0.55 * fall * fall) * clamp(0.5 - piece * sharpness * 0.6, 0.03, 1.0);

  float light = 0.55 + 0.52 * max(dot(normal, keyLight), 0.0) + 0.26 * max(dot(normal, fillLight), 0.0);
  float facing = dot(normal, towardsEye);
  // The lamp's and the window's images in the plastic: a soft sheen, with a glint at its heart.
  vec3 ray = 2.0 * facing * normal - towardsEye;
  float lamp = max(dot(ray, keyLight), 0.0), window = max(dot(ray, fillLight), 0.0);
  lamp *= lamp;
  window *= window * window;
  float glint = 0.3 * smoothstep(0.72, 0.98, lamp) + 0.16 * smoothstep(0.6, 1.0, window) + 0.03 * lamp;
  float sheen = max(dot(local.xy, keyLight.xy) + 0.1, 0.0);
  float grazing = clamp(1.0 - facing, 0.0, 1.0);
  vec3 shine = vec3(glint + 0.3 * sheen * sheen) + grazing * grazing * grazing * (1.0 - 0.6 * painted) * RIM_LIGHT;

  // The piece that matters has a lit frame, and the place where it belongs a fine one.
  float frame = abs(rim + 0.07) - (emphasis == PIECE ? 0.045 : 0.014);
  float lit = emphasis >= PIECE ? clamp(0.5 - frame * sharpness, 0.0, 1.0) : 0.0;

  vec3 linear = mix((colour * light * nearness + (isBare ? 0.2 : 1.0) * shine) * open, highlight, lit);
  pixel = vec4(sqrt(max(linear, 0.0)), 1.0);
}
