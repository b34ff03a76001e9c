// Draws the cube whenever something has changed, and not otherwise.
import { computed, effect } from "@preact/signals";
import { sizeOf } from "../core/cube/state";
import { watchPointer } from "../input/pointer";
import { playText } from "../shared/i18n/play";
import { freshContext } from "../view/canvas";
import { netProjection, paintNet } from "../view/flat/net";
import { obliqueProjection, paintOblique } from "../view/flat/oblique";
import { paintArrows, paintLetters } from "../view/overlay";
import type { Extent, Projection, Scene } from "../view/scene";
import { cubeWidthOf, perspectiveProjection } from "../view/three/lens";
import { SolidView } from "../view/three/solid-view";
import { camera, hasWebGl, hold, view } from "./camera";
import { emphasis, nextTurn } from "./help/focus";
import { animator, moving, prefersStillness, publishMotion } from "./motion";
import { complain, refuse } from "./notices";
import { settings } from "./settings";
import { pointerTarget } from "./stage-pointer";
import { scheme, shownState } from "./state";

/** A lost WebGL context usually comes back well within this. */
const CONTEXT_PATIENCE_MS = 2000;
/** The first frame after a rest already shows this much of a turn. */
const FIRST_FRAME_MS = 16;

/** All that the picture depends on, besides time. */
const picture = computed(() => ({
  state: shownState.value,
  isMoving: moving.value,
  view: view.value,
  orbit: camera.value.orbit,
  scheme: scheme.value,
  emphasis: emphasis.value,
  arrow: nextTurn.value,
  letters: settings.letters.value ? hold.value : undefined,
}));

export class Stage {
  readonly #solidCanvas = document.createElement("canvas");
  /** Holds the flat views, and the arrows and letters of all views. */
  readonly #flatCanvas = document.createElement("canvas");
  readonly #shadow = Object.assign(document.createElement("div"), { className: "shadow" });
  #solid?: SolidView;
  #extent: Extent;
  #lastFrame?: number;
  #isFrameDue = false;

  #onDrawn?: () => void;

  constructor(element: HTMLElement, onFirstPicture: () => void) {
    this.#onDrawn = onFirstPicture;
    element.append(this.#shadow, this.#solidCanvas, this.#flatCanvas);
    this.#extent = element.getBoundingClientRect();
    this.#watchSize(element);
    watchPointer(
      element,
      pointerTarget(
        () => this.#projection(),
        () => this.#requestFrame(),
      ),
    );
    this.#watchContext();
    effect(() => {
      animator.show(shownState.value);
      publishMotion();
    });
    // Without a GPU, Chromium turns to software during a page's first frame, and loses any WebGL context made before.
    requestAnimationFrame(() => picture.subscribe(() => this.#requestFrame()));
  }

  #watchSize(element: HTMLElement): void {
    let isFirstReport = true;
    // Watching the device's pixels also catches a move to a sharper monitor.
    new ResizeObserver(() => {
      this.#extent = element.getBoundingClientRect();
      // Drawn here and now, since the next frame would show the old picture stretched.
      if (!isFirstReport) this.#draw();
      isFirstReport = false;
    }).observe(element, { box: "device-pixel-content-box" });
  }

  #projection(): Projection {
    const { view: kind, orbit } = picture.peek();
    const size = sizeOf(animator.state);
    if (kind === "3d") return perspectiveProjection(size, orbit, this.#extent);
    return (kind === "flat" ? obliqueProjection : netProjection)(size, this.#extent);
  }

  #requestFrame(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    const passed = prefersStillness()
      ? Number.MAX_SAFE_INTEGER
      : now - (this.#lastFrame ?? now - FIRST_FRAME_MS);
    const { orbit } = picture.peek();
    animator.advance(passed, settings.speed.peek());
    orbit.advance(passed);
    publishMotion();
    this.#draw();
    this.#isFrameDue = false;
    this.#lastFrame = animator.isMoving || orbit.isMoving ? now : undefined;
    if (this.#lastFrame !== undefined) this.#requestFrame();
  }

  #draw(): void {
    if (view.peek() === "3d") this.#solid ??= this.#openSolid();
    const { view: kind, orbit, arrow, letters, isMoving, ...colours } = picture.peek();
    const scene: Scene = {
      state: animator.state,
      twist: animator.twist,
      scheme: colours.scheme,
      emphasis: colours.emphasis,
    };
    const shownArrow = isMoving ? undefined : arrow;
    this.#solidCanvas.hidden = this.#shadow.hidden = kind !== "3d";
    this.#shadow.style.fontSize = `${cubeWidthOf(orbit, this.#extent)}px`;
    this.#flatCanvas.hidden = kind === "3d" && !arrow && !letters;
    if (kind === "3d") this.#solid?.draw(scene, orbit, this.#extent);
    if (!this.#flatCanvas.hidden) {
      const context = freshContext(this.#flatCanvas, this.#extent);
      if (kind !== "3d") (kind === "flat" ? paintOblique : paintNet)(context, scene, this.#extent);
      if (letters) paintLetters(context, this.#projection(), letters);
      if (shownArrow) paintArrows(context, this.#projection(), shownArrow);
    }
    this.#onDrawn?.();
    this.#onDrawn = undefined;
  }

  #openSolid(): SolidView | undefined {
    const solid = SolidView.open(this.#solidCanvas);
    hasWebGl.value = solid !== undefined;
    if (!solid) refuse(playText.noWebGl);
    return solid;
  }

  #watchContext(): void {
    let patience: number | undefined;
    this.#solidCanvas.addEventListener("webglcontextlost", () => {
      patience = setTimeout(() => {
        hasWebGl.value = false;
        complain(playText.lostWebGl);
      }, CONTEXT_PATIENCE_MS);
    });
    this.#solidCanvas.addEventListener("webglcontextrestored", () => {
      clearTimeout(patience);
      hasWebGl.value = true;
      this.#requestFrame();
    });
  }
}
