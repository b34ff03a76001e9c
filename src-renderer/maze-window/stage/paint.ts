import { computed } from "@preact/signals";
import { CASING_WIDTH } from "../../core/maze/casing";
import type { Point } from "../../core/picture";
import { theme } from "../platform";
import { footsteps } from "../play";
import { type Replay, replay } from "../replay";
import { look, route } from "../study";
import { wallSheet } from "../wall-sheet";
import { stageSize, toStage, view } from "./view";

const RED = "#ff0000";
const WALKER = { light: "#3555d1", dark: "#7d9bff" };
const TRAIL = { light: "#b4c3f7", dark: "#3d4f94" };
/** Makes a light maze of a generated one's dark walls, and keeps their hue. Its export stays fit to print. */
const DARK_THEME = "invert(0.88) hue-rotate(180deg)";
/** Leaves red to the route, in a picture that has much of its own. */
const FADED = "saturate(0.3)";
const BACKDROPS = { light: "#ffffff", dark: "#14161b" };
/** In screen pixels: a route stays visible however far out the view is. */
const THINNEST_LINE = 2;

type Context = CanvasRenderingContext2D;

function pathThrough(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  return path;
}

const routePath = computed(() => {
  const path = new Path2D();
  const points = route.value?.points ?? [];
  for (let index = 0; index < points.length; index += 2) path.lineTo(points[index], points[index + 1]);
  return path;
});

function stroke(context: Context, path: Path2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = Math.max(width, THINNEST_LINE / view.value.zoom);
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(path);
}

function strokeRoute(context: Context, path: Path2D, width: number): void {
  const casing = look.value?.casing;
  if (casing) stroke(context, path, casing, CASING_WIDTH * Math.max(width, THINNEST_LINE / view.value.zoom));
  stroke(context, path, RED, width);
}

function dot(context: Context, { x, y }: Point, colour: string, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, Math.max(radius, (2 * THINNEST_LINE) / view.value.zoom), 0, 2 * Math.PI);
  context.fill();
}

function paintReplay(context: Context, playing: Replay): void {
  if (playing.position.value < 1) return;
  const { lineWidth } = playing.exploration;
  const points = playing.standing.map((pixel) => playing.pointOf(pixel));
  strokeRoute(context, pathThrough(points), 0.7 * lineWidth);
  dot(context, points[points.length - 1], RED, lineWidth);
}

/** Draws everything on the stage. Run as an effect, it follows every signal that it reads. */
export function paint(canvas: HTMLCanvasElement): void {
  const { width, height } = stageSize.value;
  // Setting the size also clears the canvas.
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!look.value || !context) return;

  const { bitmap, backdrop, casing } = look.value;
  const { zoom } = view.value;
  const origin = toStage({ x: 0, y: 0 });
  context.scale(devicePixelRatio, devicePixelRatio);
  context.transform(zoom, 0, 0, zoom, origin.x, origin.y);
  // Close up, a maze's pixels should be squares and not a blur.
  context.imageSmoothingEnabled = zoom < 2;
  context.imageSmoothingQuality = "medium";
  context.fillStyle = BACKDROPS[backdrop];
  const walk = footsteps.value;
  if (!walk) context.fillRect(-0.5, -0.5, bitmap.width, bitmap.height);
  if (walk && theme.value === "dark") context.filter = DARK_THEME;
  if (casing && route.value) context.filter = FADED;
  context.drawImage(bitmap, -0.5, -0.5);
  context.filter = "none";
  for (const sheet of [wallSheet.value, replay.value?.deadEnds]) {
    if (sheet) context.drawImage(sheet, -0.5, -0.5, bitmap.width, bitmap.height);
  }

  if (walk) stroke(context, pathThrough(walk.points), TRAIL[theme.value], 0.3 * walk.corridor);
  if (replay.value) paintReplay(context, replay.value);
  // A line that fills a one-pixel corridor would hide the walls on either side of it.
  else if (route.value)
    strokeRoute(context, routePath.value, route.value.width > 1 ? route.value.width : 0.5);
  if (walk) dot(context, walk.here, WALKER[theme.value], 0.34 * walk.corridor);
}
