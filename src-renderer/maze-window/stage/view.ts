import { computed, signal } from "@preact/signals";
import { clamp } from "../../core/maze/plane";
import type { Point } from "../../core/picture";
import { look } from "../study";
import type { Look } from "../worker/jobs";

/** Leaves room round the picture for the pins and the zoom buttons. */
const PADDING = 46;
const CLOSEST = 48;
export const ZOOM_STEP = 1.5;

/** The point of the picture at the stage's middle, and the screen pixels to one of its pixels. */
interface View {
  readonly centre: Point;
  readonly zoom: number;
}

export const stageSize = signal({ width: 1, height: 1 });

/** Where the player has moved to in a picture. Until they do, it is kept fitted to the stage. */
const moved = signal<{ readonly look?: Look; readonly view: View } | undefined>();

export const pictureSize = computed(() => look.value?.bitmap ?? { width: 1, height: 1 });

const fitted = computed((): View => {
  const [picture, stage] = [pictureSize.value, stageSize.value];
  const zoom = Math.min(
    Math.max(1, stage.width - 2 * PADDING) / picture.width,
    Math.max(1, stage.height - 2 * PADDING) / picture.height,
  );
  return { centre: { x: (picture.width - 1) / 2, y: (picture.height - 1) / 2 }, zoom };
});

export const view = computed(() =>
  moved.value && moved.value.look === look.value ? moved.value.view : fitted.value,
);

/** The whole picture is in view. */
export const isFitted = computed(() => view.value.zoom <= fitted.value.zoom);

export function toStage({ x, y }: Point): Point {
  const { centre, zoom } = view.value;
  const { width, height } = stageSize.value;
  return { x: width / 2 + (x - centre.x) * zoom, y: height / 2 + (y - centre.y) * zoom };
}

export function toPicture({ x, y }: Point): Point {
  const { centre, zoom } = view.value;
  const { width, height } = stageSize.value;
  return { x: centre.x + (x - width / 2) / zoom, y: centre.y + (y - height / 2) / zoom };
}

/** The picture cannot be pushed out of sight. */
function moveTo({ x, y }: Point, zoom: number): void {
  const { width, height } = pictureSize.value;
  moved.value = {
    look: look.value,
    view: { centre: { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) }, zoom },
  };
}

export function fit(): void {
  moved.value = undefined;
}

/** Slides the picture by so many screen pixels. */
export function pan(right: number, down: number): void {
  const { centre, zoom } = view.value;
  moveTo({ x: centre.x - right / zoom, y: centre.y - down / zoom }, zoom);
}

/** `anchor` is the point of the picture that stays where it is. */
export function zoomBy(factor: number, anchor: Point = view.value.centre): void {
  const { centre, zoom } = view.value;
  const next = clamp(
    zoom * factor,
    Math.min(1, fitted.value.zoom / 2),
    Math.max(CLOSEST, 2 * fitted.value.zoom),
  );
  const kept = zoom / next;
  moveTo({ x: anchor.x + (centre.x - anchor.x) * kept, y: anchor.y + (centre.y - anchor.y) * kept }, next);
}

/** Pans just enough to bring a point into view. */
export function reveal(point: Point): void {
  const { x, y } = toStage(point);
  const { width, height } = stageSize.value;
  const right = clamp(x, PADDING, width - PADDING) - x;
  const down = clamp(y, PADDING, height - PADDING) - y;
  if (right !== 0 || down !== 0) pan(right, down);
}
