import { computed, signal } from "@preact/signals";
import type { Exploration } from "../core/maze/solve";
import type { Point } from "../core/picture";
import { complain } from "./platform";
import { answer, search } from "./study";
import { runJob } from "./worker/client";
import type { Question } from "./worker/jobs";

const BACKED_UP = "#f5a623";
/** A larger picture's dead ends are kept on a smaller sheet. */
const LARGEST_SHEET = 4096;
/** At normal speed the search covers this many line widths a second, or more if it would outlast LONGEST_SHOW. */
const PACE = 50;
const LONGEST_SHOW_SECONDS = 40;

/** The classic search, played back a step at a time. */
export class Replay {
  /** The pixels from the entrance to where the search stands. */
  readonly standing: number[] = [];
  readonly deadEnds: OffscreenCanvas;
  readonly #pen: OffscreenCanvasRenderingContext2D | null;
  /** Steps played so far, with the fraction that is owed to the next frame. */
  readonly position = signal(0);

  constructor(
    readonly question: Question,
    readonly exploration: Exploration,
    private readonly picture: ImageBitmap,
  ) {
    const scale = Math.min(1, LARGEST_SHEET / Math.max(picture.width, picture.height));
    this.deadEnds = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    this.#pen = this.deadEnds.getContext("2d");
    this.#pen?.scale(scale, scale);
  }

  get isOver(): boolean {
    return this.position.value >= this.exploration.steps.length;
  }

  pointOf(pixel: number): Point {
    return { x: pixel % this.picture.width, y: Math.floor(pixel / this.picture.width) };
  }

  advance(seconds: number): void {
    const { steps, lineWidth } = this.exploration;
    const from = this.position.value;
    const to = Math.min(
      steps.length,
      from + seconds * Math.max(PACE * lineWidth, steps.length / LONGEST_SHOW_SECONDS),
    );
    for (const step of steps.subarray(Math.floor(from), Math.floor(to))) {
      if (step >= 0) this.standing.push(step);
      else this.#backOff(~step);
    }
    this.position.value = to;
  }

  #backOff(pixel: number): void {
    this.standing.pop();
    if (!this.#pen) return;
    const { x, y } = this.pointOf(pixel);
    const side = Math.max(1, Math.round(0.7 * this.exploration.lineWidth));
    this.#pen.fillStyle = BACKED_UP;
    this.#pen.fillRect(x - (side >> 1), y - (side >> 1), side, side);
  }
}

const latestReplay = signal<Replay | undefined>();

/** A replay belongs to one answer, and goes when the ends or the walls change. */
export const replay = computed(() =>
  latestReplay.value?.question === answer.value?.question ? latestReplay.value : undefined,
);
export const isPaused = signal(false);
/** Doublings of the normal speed. */
export const speed = signal(0);

export function finishReplay(): void {
  latestReplay.value = undefined;
}

export async function watchClassicSearch(): Promise<void> {
  if (!answer.value) return;
  const { question, look } = answer.value;
  const explored = await runJob((jobs) => jobs.explore(question));
  if (explored && !explored.ok) complain(explored.message);
  if (!explored?.ok || !explored.value) return;

  const playing = new Replay(question, explored.value, look.bitmap);
  search.value = "classic";
  isPaused.value = false;
  latestReplay.value = playing;
  let before = performance.now();
  const frame = (now: number): void => {
    if (replay.value !== playing) return;
    // A hidden window gets no frames, and should not leap ahead when it comes back.
    const seconds = Math.max(0, Math.min(0.1, (now - before) / 1000));
    before = now;
    if (!isPaused.value) playing.advance(seconds * 2 ** speed.value);
    if (playing.isOver) finishReplay();
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
