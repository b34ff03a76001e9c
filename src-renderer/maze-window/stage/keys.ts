import type { Direction } from "../../core/maze/generate";
import type { Point } from "../../core/picture";
import { footsteps, plan, run, step } from "../play";
import { cancel } from "../study";
import { progress } from "../worker/client";
import { fit, pan, reveal, ZOOM_STEP, zoomBy } from "./view";

const PAN_STEP = 60;

export const ARROWS: Readonly<Record<string, (Point & { readonly direction: Direction }) | undefined>> = {
  ArrowRight: { x: 1, y: 0, direction: 0 },
  ArrowDown: { x: 0, y: 1, direction: 1 },
  ArrowLeft: { x: -1, y: 0, direction: 2 },
  ArrowUp: { x: 0, y: -1, direction: 3 },
};

export function focusStage(): void {
  document.querySelector("canvas")?.focus();
}

/** In a game the view closes in on the walker. */
export const zoomIn = (): void => zoomBy(ZOOM_STEP, footsteps.value?.here);
export const zoomOut = (): void => zoomBy(1 / ZOOM_STEP, footsteps.value?.here);

const ZOOM_KEYS: Readonly<Record<string, (() => void) | undefined>> = {
  "+": zoomIn,
  "=": zoomIn,
  "-": zoomOut,
  "0": fit,
};

/** Keys work wherever the focus is, except in a control that has its own use for them. */
export function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === "Escape" && progress.value) cancel();
  if (event.defaultPrevented || event.altKey) return;
  const isInControl = target instanceof Element && target.matches("select, input:not([type=checkbox])");
  const arrow = ARROWS[key];
  // Left to the menu, AZERTY's Ctrl+- would be Ctrl+6, and change the cube in the other window.
  const isShortcut = !arrow && (event.ctrlKey || event.metaKey);
  if ((isInControl && !isShortcut) || !(arrow || ZOOM_KEYS[key])) return;

  // This also keeps the menu's accelerator from zooming a second time.
  event.preventDefault();
  ZOOM_KEYS[key]?.();
  if (!arrow) return;
  if (plan.value) (event.shiftKey ? run : step)(arrow.direction);
  else pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
  if (footsteps.value) reveal(footsteps.value.here);
}
