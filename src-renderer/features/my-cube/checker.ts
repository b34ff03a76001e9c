import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import type { Face } from "../../core/cube/face";
import { sizeOf } from "../../core/cube/state";
import {
  cubeKey,
  type Finding,
  findSlips,
  heldState,
  isSettled,
  mostTellingFace,
  stickersOn,
} from "../../core/following/find-slip";
import type { Followed } from "../../core/following/slips";
import type { Text } from "../../core/language/text";
import type { FaceReading } from "../../core/scan/lone-face";
import type { RealColours } from "../../shared/colours/real-colours";
import { checkText } from "../../shared/i18n/slips";
import { ENTRY_ORDER, holdToEnter, Painter } from "../editor";
import { createScanner } from "../scanner";

export type CheckStage =
  | { readonly kind: "painting"; readonly request: Text }
  | { readonly kind: "proposing"; readonly finding: Finding }
  | { readonly kind: "lost" };

/** The camera is asked for this many faces at first, and never for more than all. */
const FIRST_FACES = 2;
const ALL_FACES = 6;

/** One round of "Mine looks different": gathers faces until a slip explains them, or none can. */
export class Checker {
  readonly stage = signal<CheckStage>({ kind: "painting", request: checkText.intro });
  readonly painted;
  readonly #faces = signal<readonly Face[]>(["F", "U"]);
  #filmed: readonly FaceReading[][] = [];
  /** The keys of the cubes that the player has said no to. */
  readonly #ruledOut: string[] = [];

  readonly painter = new Painter({
    stickers: () => this.painted.value,
    palette: () => this.real.palette,
    faces: () => this.#faces.value,
    paint: (facelet, paint) => {
      const stickers = this.painted.peek();
      this.painted.value = stickers.slice(0, facelet) + paint + stickers.slice(facelet + 1);
    },
    show: (face) => this.app.camera.swingTo(holdToEnter(face)),
  });

  /** A face that was asked for and has no sticker yet. */
  readonly blankFace = computed(() =>
    this.#faces.value.find((face) => !/[A-Z]/.test(stickersOn(this.painted.value, face))),
  );
  readonly isBlank = computed(() => !/[A-Z]/.test(this.painted.value));
  /** The cube for the stage. */
  readonly state = computed(() => {
    const stage = this.stage.value;
    return stage.kind === "proposing" ? heldState(stage.finding) : this.painted.value;
  });

  constructor(
    private readonly app: App,
    readonly followed: Followed,
    readonly real: RealColours,
  ) {
    this.painted = signal(UNPAINTED.repeat(followed.start.length));
    this.painter.goToFace("F");
  }

  /** Looks for the slip with what has been painted. */
  judge(): void {
    const findings = this.#findings();
    const faces = this.#faces.peek();
    const unfinished = faces.find((face) => stickersOn(this.painted.peek(), face).includes(UNPAINTED));
    const unseen = ENTRY_ORDER.filter((face) => !faces.includes(face));
    const telling = mostTellingFace(findings, unseen);
    if (findings.length === 0 || isSettled(findings)) this.#conclude(findings);
    else if (unfinished) this.paint(unfinished, checkText.paintMore);
    else if (telling) this.paint(telling, checkText.anotherFace);
    else this.#conclude(findings);
  }

  paint(face: Face, request = checkText.intro): void {
    batch(() => {
      if (!this.#faces.peek().includes(face)) this.#faces.value = [...this.#faces.peek(), face];
      this.stage.value = { kind: "painting", request };
      this.painter.goToFace(face);
    });
  }

  /** Reads faces from the camera until they settle it, or the player backs out. */
  async film(): Promise<void> {
    const prompt = (filmed: readonly FaceReading[][]): Text | undefined => {
      if (filmed.length < FIRST_FACES)
        return filmed.length === 0 ? checkText.showFace : checkText.showAnother;
      const findings = this.#findings(filmed);
      const isOpen = findings.length > 0 && !isSettled(findings) && filmed.length < ALL_FACES;
      return isOpen ? checkText.anotherFace : undefined;
    };
    const size = sizeOf(this.followed.start);
    const filmed = await this.app.features.get(createScanner).readFaces({ size, ...this.real, prompt });
    if (!filmed) return;
    this.#filmed = filmed;
    this.#conclude(this.#findings());
  }

  /** The player says that this is not their cube. */
  reject({ state }: Finding): void {
    this.#ruledOut.push(cubeKey(state));
    this.judge();
  }

  /** Forgets what the camera saw, which may have been misread. */
  paintAgain(): void {
    this.#filmed = [];
    this.paint("F");
  }

  #findings(filmed = this.#filmed): Finding[] {
    return findSlips(this.followed, { painted: this.painted.peek(), filmed }, this.#ruledOut);
  }

  #conclude([finding]: readonly Finding[]): void {
    this.stage.value = finding ? { kind: "proposing", finding } : { kind: "lost" };
    this.app.camera.faceHome();
  }
}
