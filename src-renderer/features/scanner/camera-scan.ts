import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { FACES } from "../../core/cube/face";
import { SIZES } from "../../core/cube/state";
import type { Picture } from "../../core/picture";
import type { SeenFace } from "../../core/scan/face";
import { FRAME_PIXELS, type PoorLight } from "../../core/scan/frames";
import { exposedLike, isSameFace, overlap } from "../../core/scan/likeness";
import { cheapest } from "../../core/scan/numbers";
import { follow, type HeldFace, steadiness } from "../../core/scan/steadiness";
import { cameraText } from "../../shared/i18n/scanner";
import type { Goal } from "./goal";

export type Advice = "searching" | "steadying" | "taken" | "repeat" | "opposite" | "enough";

/** A remark on the light waits for this many frames to agree, so that it does not flicker. */
const LIGHT_FRAMES = 6;
/** Showing the sixth face is quicker than checking it, so five that force it wait this long for it. */
const SIXTH_MS = 4000;

/** Takes faces from a camera's frames by itself, each one once. */
export class CameraScan {
  readonly held = signal<HeldFace | undefined>(undefined);
  readonly light = signal<PoorLight | undefined>(undefined);
  readonly #taken = signal<readonly SeenFace[]>([]);
  /** What was taken last, for as long as nothing else has been held up. */
  readonly #justTaken = signal<readonly SeenFace[] | undefined>(undefined);
  /** Five faces that force the sixth, and when they were there. */
  readonly #forcing = signal<{ readonly faces: readonly SeenFace[]; readonly since: number } | undefined>(
    undefined,
  );
  readonly isComplete = signal(false);
  /** Taken in a poor light, and so to be taken again if they are seen in a good one. */
  readonly #poor = new WeakSet<SeenFace>();
  #lights: (PoorLight | undefined)[] = [];
  /** Each frame in which nothing is found makes the next be looked at in another way. */
  #misses = 0;
  /** When the repeat that was last tried as the missing face was held up. */
  #triedSince: number | undefined;

  /** Those of the size that most have, so that one mistaken face cannot fix the size. */
  readonly faces = computed(() => {
    const bySize = SIZES.toReversed().map((size) => this.#taken.value.filter((face) => face.size === size));
    return cheapest(bySize, ({ length }) => -length);
  });
  readonly isEnough = computed(
    () => !this.isComplete.value && this.#forcing.value?.faces === this.faces.value,
  );

  readonly advice = computed((): Advice => {
    const held = this.held.value;
    const last = this.#justTaken.value;
    if (held && (this.#poorerShotOf(held) || !this.#isKnown(held.faces))) return "steadying";
    if (this.isEnough.value) return "enough";
    const taken = this.faces.value;
    const isOneCorner = taken.length === 3 && taken.every(({ atCorner }) => atCorner !== undefined);
    if (last && (!held || overlap(held.faces, last))) return isOneCorner ? "opposite" : "taken";
    if (!held) return isOneCorner ? "opposite" : "searching";
    return "repeat";
  });

  constructor(
    private readonly app: App,
    readonly goal: Goal,
  ) {}

  async see(frame: Picture): Promise<void> {
    if (this.isComplete.peek()) return;
    const faces = this.faces.peek();
    const size = this.goal.size ?? (faces.length > 1 ? faces[0].size : undefined);
    const pixels = FRAME_PIXELS[this.#misses % FRAME_PIXELS.length];
    const sighting = await this.#jobs("lookAtFrame", { frame, pixels, size }, { inBackground: true });
    if (!sighting || this.isComplete.peek()) return;
    const fits = sighting.found !== undefined && this.#fits(sighting.found.faces);
    if (!fits) this.#misses++;
    const held = follow(this.held.peek(), fits ? sighting : {}, this.app.platform.now());
    this.#lights = [...this.#lights.slice(1 - LIGHT_FRAMES), sighting.light];
    batch(() => {
      this.held.value = held;
      if (this.#lights.length === LIGHT_FRAMES && new Set(this.#lights).size === 1)
        this.light.value = sighting.light;
    });
    const advice = this.advice.peek();
    const waited = this.app.platform.now() - (this.#forcing.peek()?.since ?? 0);
    if (advice === "enough" && waited > SIXTH_MS) return this.finish();
    if (!held || steadiness(held) < 1) return;
    if (advice === "repeat") this.#justTaken.value = undefined;
    if (advice === "steadying" || (await this.#completesCube(held))) await this.take();
  }

  /** Takes what is in view, even if it looks like a face that is there already. */
  async take(): Promise<void> {
    const held = this.held.peek();
    if (!held || this.isComplete.peek()) return;
    const { notices, platform, settings } = this.app;
    const poorer = this.#poorerShotOf(held);
    const taken = this.#taken.peek();
    if (held.light) for (const face of held.faces) this.#poor.add(face);
    batch(() => {
      this.#taken.value = poorer
        ? taken.with(taken.indexOf(poorer), held.faces[0])
        : [...taken, ...held.faces];
      this.#justTaken.value = held.faces;
    });
    const faces = this.faces.peek();
    if (settings.sound.peek()) platform.playSound("turn");
    notices.announce(cameraText.taken(faces.length, Math.max(faces.length, this.goal.count)));
    if (faces.length >= this.goal.count) return this.finish();
    if (faces.length === FACES.length - 1 && (await this.#jobs("scanFaces", faces, { inBackground: true })))
      this.#forcing.value = { faces, since: platform.now() };
  }

  finish(): Promise<void> {
    this.isComplete.value = true;
    return this.goal.finish(this.faces.peek().map((face) => ({ face })));
  }

  remove(face: SeenFace): void {
    batch(() => {
      this.#taken.value = this.#taken.peek().filter((other) => other !== face);
      this.#justTaken.value = undefined;
      this.held.value = undefined;
    });
  }

  get #jobs() {
    return this.app.jobs.of<typeof import("./jobs")>("scanner");
  }

  /** Whether the goal has a use for these faces. */
  #fits(faces: readonly SeenFace[]): boolean {
    const { size, takesCorners } = this.goal;
    const hasRoom = this.faces.peek().length + faces.length <= FACES.length;
    return (!size || faces[0].size === size) && (faces.length === 1 || (takesCorners && hasRoom));
  }

  #poorerShotOf({ faces: [face, ...others], light }: HeldFace): SeenFace | undefined {
    if (light || others.length > 0) return undefined;
    return this.#taken.value.find((old) => this.#poor.has(old) && isSameFace(face, exposedLike(old, face)));
  }

  #isKnown(faces: readonly SeenFace[]): boolean {
    return overlap(faces, [...this.goal.known, ...this.#taken.value]);
  }

  /** Two faces can look alike, as on one 2×2 in twenty. A repeat is what is missing if a real cube comes of it. */
  async #completesCube({ faces: held, since }: HeldFace): Promise<boolean> {
    const faces = [...this.goal.known, ...this.faces.peek(), ...held];
    const isWhole = faces.length === FACES.length && faces.every(({ size }) => size === held[0].size);
    if (!isWhole || since === this.#triedSince) return false;
    this.#triedSince = since;
    const scan = (await this.#jobs("scanFaces", faces, { inBackground: true }))?.[0];
    return scan?.solvable === true && scan.repaired === 0 && this.held.peek()?.since === since;
  }
}
