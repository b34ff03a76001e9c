import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { SIZES } from "../../core/cube/state";
import type { Picture } from "../../core/picture";
import type { SeenFace } from "../../core/scan/face";
import { FRAME_PIXELS, type PoorLight } from "../../core/scan/frames";
import { exposedLike, isSameFace } from "../../core/scan/likeness";
import { cheapest } from "../../core/scan/numbers";
import { follow, type HeldFace, steadiness } from "../../core/scan/steadiness";
import { cameraText } from "../../shared/i18n/scanner";
import type { Goal } from "./goal";

export type Advice = "searching" | "steadying" | "taken" | "repeat";

/** A remark on the light waits for this many frames to agree, so that it does not flicker. */
const LIGHT_FRAMES = 6;

/** Takes faces from a camera's frames by itself, each one once. */
export class CameraScan {
  readonly held = signal<HeldFace | undefined>(undefined);
  readonly light = signal<PoorLight | undefined>(undefined);
  readonly #taken = signal<readonly SeenFace[]>([]);
  /** The face that was taken last, for as long as no other has been held up. */
  readonly #justTaken = signal<SeenFace | undefined>(undefined);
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
  readonly isComplete = computed(() => this.faces.value.length >= this.goal.count);

  readonly advice = computed((): Advice => {
    const held = this.held.value;
    const face = held?.face;
    const last = this.#justTaken.value;
    if (held && this.#poorerShotOf(held)) return "steadying";
    if (last && (!face || isSameFace(face, last))) return "taken";
    if (!face) return "searching";
    return this.#isKnown(face) ? "repeat" : "steadying";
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
    const fits = !this.goal.size || sighting.found?.face.size === this.goal.size;
    if (!sighting.found || !fits) this.#misses++;
    const held = follow(this.held.peek(), fits ? sighting : {}, this.app.platform.now());
    this.#lights = [...this.#lights.slice(1 - LIGHT_FRAMES), sighting.light];
    batch(() => {
      this.held.value = held;
      if (this.#lights.length === LIGHT_FRAMES && new Set(this.#lights).size === 1)
        this.light.value = sighting.light;
    });
    if (!held || steadiness(held) < 1) return;
    const advice = this.advice.peek();
    if (advice === "repeat") this.#justTaken.value = undefined;
    if (advice === "steadying" || (advice === "repeat" && (await this.#completesCube(held))))
      await this.take();
  }

  /** Takes the face in view, even if it looks like one that is there already. */
  async take(): Promise<void> {
    const held = this.held.peek();
    if (!held || this.isComplete.peek()) return;
    const { notices, platform, settings } = this.app;
    const { face, light } = held;
    const poorer = this.#poorerShotOf(held);
    const taken = this.#taken.peek();
    if (light) this.#poor.add(face);
    batch(() => {
      this.#taken.value = poorer ? taken.with(taken.indexOf(poorer), face) : [...taken, face];
      this.#justTaken.value = face;
    });
    if (settings.sound.peek()) platform.playSound("turn");
    notices.announce(cameraText.taken(this.faces.peek().length, this.goal.count));
    if (this.isComplete.peek()) await this.goal.finish(this.faces.peek().map((each) => ({ face: each })));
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

  #poorerShotOf({ face, light }: HeldFace): SeenFace | undefined {
    if (light) return undefined;
    return this.#taken.value.find((old) => this.#poor.has(old) && isSameFace(face, exposedLike(old, face)));
  }

  #isKnown(face: SeenFace): boolean {
    return [...this.goal.known, ...this.#taken.value].some((known) => isSameFace(face, known));
  }

  /** Two faces can look alike, as on one 2×2 in twenty. A repeat is the missing face if a real cube comes of it. */
  async #completesCube({ face, since }: HeldFace): Promise<boolean> {
    const faces = [...this.goal.known, ...this.faces.peek(), face];
    if (faces.length !== 6 || faces.some(({ size }) => size !== face.size) || since === this.#triedSince)
      return false;
    this.#triedSince = since;
    const scan = (await this.#jobs("scanCube", faces, { inBackground: true }))?.[0];
    return scan?.solvable === true && scan.repaired === 0 && this.held.peek()?.since === since;
  }
}
