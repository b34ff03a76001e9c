import { computed } from "@preact/signals";
import type { App } from "../../app/app";
import { pointerTarget } from "../../app/stage/gestures";
import { sizeOf } from "../../core/cube/state";
import { watchPointer } from "../../input/pointer";
import { playText } from "../../shared/i18n/play";
import { freshContext } from "../../view/canvas";
import { netProjection, paintNet } from "../../view/flat/net";
import { obliqueProjection, paintOblique } from "../../view/flat/oblique";
import { paintArrows, paintLetters } from "../../view/overlay";
import type { Extent, Projection, Scene } from "../../view/scene";
import { cubeWidthOf, perspectiveProjection } from "../../view/three/lens";
import { SolidView } from "../../view/three/solid-view";

/** A lost WebGL context usually comes back well within this. */
const CONTEXT_PATIENCE_MS = 2000;
/** The first frame after a rest already shows this much of a turn. */
const FIRST_FRAME_MS = 16;

function div(className: string): HTMLDivElement {
  return Object.assign(document.createElement("div"), { className });
}

/** Draws the cube whenever something has changed, and not otherwise. It moves from place to place with its WebGL context. */
export class Stage {
  readonly #element = div("canvases");
  readonly #shadow = div("shadow");
  readonly #solidCanvas = document.createElement("canvas");
  /** Holds the flat views, and the arrows and letters of all views. */
  readonly #flatCanvas = document.createElement("canvas");
  #solid?: SolidView;
  #extent: Extent = { width: 0, height: 0 };
  #lastFrame?: number;
  #hasBegun = false;
  #isFrameDue = false;
  /** A change of size draws at once, which can leave the frame that is due with nothing to do. */
  #isStale = false;
  #onDrawn?: () => void;

  /** All that the picture depends on, besides time. */
  readonly #picture = computed(() => {
    const { camera, motion, settings, shown } = this.app;
    return {
      state: shown.state.value,
      isMoving: motion.isMoving.value,
      view: camera.view.value,
      orbit: camera.current.value.orbit,
      scheme: shown.scheme.value,
      stickerless: settings.stickerless.value,
      emphasis: shown.emphasis.value,
      arrow: shown.arrow.value,
      letters: settings.letters.value ? camera.hold.value : undefined,
    };
  });

  constructor(private readonly app: App) {
    this.#element.append(this.#shadow, this.#solidCanvas, this.#flatCanvas);
    this.#watchSize();
    const target = pointerTarget(
      app,
      // A press can come before the stage's new size has been reported.
      () => this.#projection(this.#element.getBoundingClientRect()),
      () => this.#requestFrame(),
    );
    const pointer = watchPointer(this.#element, target);
    app.shown.state.subscribe(() => pointer.cancel());
    app.places.id.subscribe(() => pointer.cancel());
    this.#watchContext();
    this.#picture.subscribe(() => this.#requestFrame());
    void this.#begin();
  }

  /** Gives the function that takes it out again. */
  showIn(holder: HTMLElement): () => void {
    holder.append(this.#element);
    this.#requestFrame();
    return () => {
      if (this.#element.parentElement === holder) this.#element.remove();
    };
  }

  /** Calls back after the first picture, or at once in a place that has no stage. */
  whenDrawn(callback: () => void): void {
    if (this.#element.isConnected) this.#onDrawn = callback;
    else callback();
  }

  async #begin(): Promise<void> {
    // Without a GPU, Chromium turns to software during a page's first frame, and loses any WebGL context made before.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    this.#hasBegun = true;
    this.#draw();
  }

  #watchSize(): void {
    // Watching the device's pixels also catches a move to a sharper monitor.
    new ResizeObserver(() => {
      this.#extent = this.#element.getBoundingClientRect();
      // Drawn here and now, since the next frame would show the old picture stretched.
      this.#draw();
    }).observe(this.#element, { box: "device-pixel-content-box" });
  }

  #projection(extent = this.#extent): Projection {
    const { view, orbit } = this.#picture.peek();
    const size = sizeOf(this.app.motion.animator.state);
    if (view === "3d") return perspectiveProjection(size, orbit, extent);
    return (view === "flat" ? obliqueProjection : netProjection)(size, extent);
  }

  #requestFrame(): void {
    this.#isStale = true;
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    const { motion, platform, settings } = this.app;
    const isInstant = platform.prefersReducedMotion() || !this.#element.isConnected;
    const passed = isInstant ? Number.MAX_SAFE_INTEGER : now - (this.#lastFrame ?? now - FIRST_FRAME_MS);
    const { orbit } = this.#picture.peek();
    this.#isStale ||= motion.animator.isMoving || orbit.isMoving;
    motion.animator.advance(passed, settings.speed.peek());
    orbit.advance(passed);
    motion.publish();
    if (this.#isStale) this.#draw();
    this.#isFrameDue = false;
    this.#lastFrame = motion.animator.isMoving || orbit.isMoving ? now : undefined;
    if (this.#lastFrame !== undefined) this.#requestFrame();
  }

  #draw(): void {
    const { width, height } = this.#extent;
    if (!this.#hasBegun || !this.#element.isConnected || width === 0 || height === 0) return;
    this.#isStale = false;
    this.#paint();
    this.#onDrawn?.();
    this.#onDrawn = undefined;
  }

  #paint(): void {
    if (this.app.camera.view.peek() === "3d") this.#solid ??= this.#openSolid();
    const { view, orbit, arrow, letters, isMoving, scheme, stickerless, emphasis } = this.#picture.peek();
    const { state, twist } = this.app.motion.animator;
    const scene: Scene = { state, twist, scheme, stickerless, emphasis };
    const isSolid = view === "3d";
    this.#solidCanvas.hidden = this.#shadow.hidden = !isSolid;
    this.#shadow.style.fontSize = `${cubeWidthOf(orbit, this.#extent)}px`;
    this.#flatCanvas.hidden = isSolid && !arrow && !letters;
    if (isSolid) this.#solid?.draw(scene, orbit, this.#extent);
    if (this.#flatCanvas.hidden) return;
    const context = freshContext(this.#flatCanvas, this.#extent);
    if (!isSolid) (view === "flat" ? paintOblique : paintNet)(context, scene, this.#extent);
    if (letters) paintLetters(context, this.#projection(), letters);
    if (arrow && !isMoving) paintArrows(context, this.#projection(), arrow);
  }

  #openSolid(): SolidView | undefined {
    const solid = SolidView.open(this.#solidCanvas, this.#picture.peek().orbit, this.#extent);
    this.app.camera.hasWebGl.value = solid !== undefined;
    if (!solid) this.app.notices.refuse(playText.noWebGl);
    return solid;
  }

  #watchContext(): void {
    const { camera, notices } = this.app;
    let patience: number | undefined;
    this.#solidCanvas.addEventListener("webglcontextlost", () => {
      patience = setTimeout(() => {
        camera.hasWebGl.value = false;
        notices.complain(playText.lostWebGl);
      }, CONTEXT_PATIENCE_MS);
    });
    this.#solidCanvas.addEventListener("webglcontextrestored", () => {
      clearTimeout(patience);
      camera.hasWebGl.value = true;
      this.#requestFrame();
    });
  }
}
