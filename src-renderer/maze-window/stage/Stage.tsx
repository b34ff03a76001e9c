import { useSignalEffect } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { distanceBetween, type Point } from "../../core/picture";
import { windowText } from "../../shared/i18n/maze";
import { Pinch, wheelZoom } from "../../shared/pictures/pinch";
import { IconButton } from "../buttons";
import { clickAt, END_NAMES, takesClicks } from "../pins";
import { say } from "../platform";
import { footsteps, walkTo } from "../play";
import { ends } from "../study";
import { zoomIn, zoomOut } from "./keys";
import { Goal, Pin } from "./Pin";
import { paint } from "./paint";
import { fit, isFitted, pan, stageSize, toPicture, toStage, view, zoomBy } from "./view";

/** A press that moves further than this is a drag and not a click. */
const SLOP = 4;
const WHEEL_TO_DOUBLE = 300;

function spotOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

/** In screen pixels: a finger's reach round the walker. */
const GRIP = 24;

interface Press {
  readonly at: Point;
  readonly does: "click" | "pan" | "walk";
}

/** In a game, a drag leads the walker, unless the view is zoomed in and the drag starts elsewhere. */
function pressAt(event: PointerEvent): Press {
  const at = spotOf(event);
  if (event.button !== 0) return { at, does: "pan" };
  const walk = footsteps.value;
  if (!walk) return { at, does: "click" };
  const isOnWalker =
    distanceBetween(at, toStage(walk.here)) <= Math.max(GRIP, walk.corridor * view.value.zoom);
  return { at, does: isOnWalker || isFitted.value ? "walk" : "click" };
}

function Sheet(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<Press | undefined>(undefined);
  const pinch = useMemo(() => new Pinch(), []);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      stageSize.value = { width: contentRect.width, height: contentRect.height };
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  useSignalEffect(() => {
    if (canvas.current) paint(canvas.current);
  });

  const drag = (event: PointerEvent): void => {
    const from = press.current;
    const to = spotOf(event);
    const step = pinch.move(event, to);
    if (step) {
      zoomBy(step.factor, toPicture(step.from));
      pan(step.to.x - step.from.x, step.to.y - step.from.y);
    }
    if (from?.does === "walk") walkTo(toPicture(to));
    if (!from || from.does === "walk" || (from.does === "click" && distanceBetween(from.at, to) <= SLOP))
      return;
    pan(to.x - from.at.x, to.y - from.at.y);
    press.current = { at: to, does: "pan" };
  };

  return (
    <canvas
      ref={canvas}
      class={footsteps.value ? "playing" : takesClicks.value ? "choosing" : undefined}
      tabIndex={0}
      aria-label={say(footsteps.value ? windowText.playStage : windowText.stage)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pinch.press(event, spotOf(event));
        press.current = pinch.isActive ? undefined : pressAt(event);
      }}
      onPointerMove={drag}
      onPointerUp={(event) => {
        if (press.current && press.current.does !== "pan")
          (footsteps.value ? walkTo : clickAt)(toPicture(spotOf(event)));
      }}
      onLostPointerCapture={(event) => {
        pinch.lift(event);
        press.current = undefined;
      }}
      onWheel={(event) => {
        event.preventDefault();
        zoomBy(wheelZoom(event, WHEEL_TO_DOUBLE), toPicture(spotOf(event)));
      }}
    />
  );
}

function Pins(): JSX.Element {
  if (footsteps.value) return <Goal at={footsteps.value.goal} />;
  return <>{END_NAMES.map((end) => ends.value[end] && <Pin key={end} end={end} at={ends.value[end]} />)}</>;
}

export function Stage(): JSX.Element {
  return (
    <>
      <Sheet />
      <Pins />
      <div class="zoom floating">
        <IconButton icon={ZoomOut} label={windowText.zoomOut} onClick={zoomOut} />
        <span class="figure">{Math.round(100 * view.value.zoom)}%</span>
        <IconButton icon={ZoomIn} label={windowText.zoomIn} onClick={zoomIn} />
        <IconButton icon={Maximize} label={windowText.fit} onClick={fit} />
      </div>
    </>
  );
}
