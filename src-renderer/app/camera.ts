import { computed, signal } from "@preact/signals";
import { HOME, type Hold, sameHold } from "../core/cube/hold";
import { Orbit } from "../view/three/orbit";
import { changeSettings, settings } from "./settings";
import { modeKind } from "./state";

export const hasWebGl = signal(true);

/** The view in use: the flat cube stands in where WebGL has failed. */
export const view = computed(() => {
  const usable = settings.view.value === "3d" && !hasWebGl.value ? "flat" : settings.view.value;
  // The editor needs every face within reach.
  return usable === "flat" && modeKind.value === "editor" ? "net" : usable;
});

/** Replaced as a whole whenever it changes inside, so that the stage redraws. */
export const camera = signal({ orbit: new Orbit({ zoom: 1 }) });

/** Which face the player sees in front, on top and so on. Keys and move names follow it. */
export const hold = computed(() => (view.value === "3d" ? camera.value.orbit.hold : HOME));

export function restoreCamera(): void {
  camera.value = { orbit: new Orbit(settings.camera.peek()) };
}

const STORE_WHEN_STILL_MS = 80;
let storeTimer: number | undefined;

export function moveCamera(change: (orbit: Orbit) => void): void {
  const { orbit } = camera.peek();
  change(orbit);
  camera.value = { orbit };
  clearTimeout(storeTimer);
  storeTimer = setTimeout(() => changeSettings({ camera: orbit.camera }), STORE_WHEN_STILL_MS);
}

export function swingTo(wanted: Hold): void {
  moveCamera((orbit) => orbit.swingTo(wanted));
}

/** Help speaks of the top and the front as the home view shows them. */
export function faceHome(): void {
  if (!sameHold(camera.peek().orbit.hold, HOME)) swingTo(HOME);
}

export function zoomBy(factor: number): void {
  if (view.peek() === "3d") moveCamera((orbit) => orbit.zoomBy(factor));
}

export function resetView(): void {
  moveCamera((orbit) => {
    orbit.zoom = 1;
    orbit.swingTo(HOME);
  });
}
