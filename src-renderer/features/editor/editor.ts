import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Colour, Palette } from "../../core/cube/colour";
import { diagnose, diagnoseDraft } from "../../core/cube/diagnosis/diagnose";
import type { Fault } from "../../core/cube/diagnosis/fault";
import { fillForced } from "../../core/cube/diagnosis/forced";
import { type Remedy, remedyFor } from "../../core/cube/diagnosis/remedy";
import { type Repair, repairsFor } from "../../core/cube/diagnosis/repair";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import type { Face } from "../../core/cube/face";
import { isSolved, type Size, type State } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import type { Scan } from "../../core/scan/scan";
import type { PastedCube } from "../../shared/commands/editor";
import type { Draft } from "../../shared/documents/drafts";
import { painted, recoloured, withoutSuggestions } from "./draft";
import { Drafts } from "./drafts";
import { ENTRY_ORDER, faceOf, holdToEnter } from "./entry-order";
import { type Paint, Painter } from "./painter";

/** The ways in which a scan's faces fit together, and which of them is in the editor. */
interface Fits {
  readonly scans: readonly Scan[];
  readonly index: number;
}

interface Errand {
  readonly label: Text;
  take(state: State, palette: Palette): Promise<void>;
}

/** The colour editor: the draft in hand, what is wrong with it, and how to mend that. */
export class Editor {
  readonly drafts: Drafts;
  readonly draft = computed(() => this.drafts.current.value);
  readonly painter = new Painter({
    stickers: () => this.#stickers.value,
    palette: () => this.draft.value.palette,
    faces: () => ENTRY_ORDER,
    paint: (facelet, paint) => this.#paint(facelet, paint),
    show: (face) => this.app.camera.swingTo(holdToEnter(face)),
  });
  readonly #stickers = computed(() => this.draft.value.stickers);
  /**
   * Pictures are never stored. They go with the palette of the draft that they made, which its edits share,
   * and so Undo brings them back.
   */
  readonly #fitsOf = new WeakMap<Palette, Fits | undefined>();
  readonly #chosenRepair = signal<Repair | undefined>(undefined);
  readonly #pasted = signal<PastedCube | undefined>(undefined);

  /** Another place has sent the player here for a cube, and wants it back in place of a solution. */
  readonly errand = signal<Errand | undefined>(undefined);

  /** The draft's stickers, with those that they force. */
  readonly filled = computed(() => fillForced(this.#stickers.value));
  readonly isComplete = computed(() => !this.filled.value.includes(UNPAINTED));
  /** In an unfinished draft, what is wrong so far. */
  readonly faults = computed((): readonly Fault[] =>
    this.isComplete.value
      ? diagnose(this.filled.value)
      : diagnoseDraft(withoutSuggestions(this.#stickers.value)),
  );
  /** What was wrong with the pasted text, until the draft is changed. */
  readonly pasteFaults = computed(() =>
    this.#pasted.value?.stickers === this.#stickers.value ? this.#pasted.value.faults : [],
  );
  readonly isSolvable = computed(() => this.isComplete.value && this.faults.value.length === 0);
  readonly needsSolving = computed(() => this.isSolvable.value && !isSolved(this.filled.value));
  readonly repairs = computed(() => (this.isComplete.value ? repairsFor(this.filled.value) : []));
  readonly remedy = computed(() => (this.isComplete.value ? remedyFor(this.filled.value) : undefined));
  readonly chosenRepair = computed(() =>
    this.repairs.value.find((each) => each === this.#chosenRepair.value),
  );
  readonly doubtful = computed(() => this.draft.value.doubtful ?? []);
  readonly suspects = computed(
    () =>
      this.chosenRepair.value?.stickers ??
      (this.remedy.value?.slots ?? this.faults.value).flatMap(({ stickers }) => stickers),
  );
  readonly fits = computed(() => this.#fitsOf.get(this.draft.value.palette));
  readonly scan = computed(() => this.fits.value?.scans[this.fits.value.index]);
  readonly hasDoubtsInView = computed(() => this.doubtful.value.some((at) => this.#isInView(at)));

  constructor(private readonly app: App) {
    this.drafts = new Drafts(app);
  }

  /** Puts another cube in place of the draft of its size. That can be undone. */
  replace(draft: Draft, fits?: Fits): void {
    const palette = { ...draft.palette };
    this.#fitsOf.set(palette, fits);
    batch(() => {
      this.drafts.edit({ ...draft, palette });
      this.goToWork();
    });
  }

  clear(): void {
    this.replace(this.drafts.blank());
  }

  takePasted(pasted: PastedCube): void {
    this.#pasted.value = pasted;
    const palette = pasted.palette ?? this.app.shown.chosenScheme.peek().palette;
    this.replace({ stickers: pasted.stickers, palette });
  }

  takeScans(scans: readonly Scan[], index = 0): void {
    const { state, palette, colours, doubtful } = scans[index];
    this.replace({ stickers: state, palette, colours, doubtful: [...doubtful] }, { scans, index });
  }

  takeNextFit(): void {
    const fits = this.fits.peek();
    if (fits) this.takeScans(fits.scans, (fits.index + 1) % fits.scans.length);
  }

  recolour(letter: Face, colour: Colour): void {
    const draft = recoloured(this.draft.peek(), letter, colour);
    this.#fitsOf.set(draft.palette, this.fits.peek());
    this.drafts.edit(draft);
  }

  chooseSize(size: Size): void {
    batch(() => {
      this.drafts.chooseSize(size);
      this.goToWork();
    });
  }

  /** Turns to the first thing that needs the player: a gap, a doubt or the likeliest repair. */
  goToWork(): void {
    const order = this.painter.order.peek();
    const next =
      order.find((at) => this.#stickers.peek()[at] === UNPAINTED) ??
      order.find((at) => this.doubtful.peek().includes(at));
    const repair = this.repairs.peek().at(0);
    if (next === undefined && repair) this.chooseRepair(repair);
    else this.painter.goTo(next ?? this.suspects.peek().at(0) ?? order[0]);
  }

  chooseRepair(repair: Repair): void {
    this.#chosenRepair.value = repair;
    this.painter.goTo(repair.stickers[0]);
  }

  makeRepair({ state }: Repair | Remedy): void {
    this.drafts.edit({ ...this.draft.peek(), stickers: state });
  }

  /** Clears the doubts on the face in view, and turns to the next. */
  confirmFace(): void {
    const doubtful = this.doubtful.peek().filter((at) => !this.#isInView(at));
    if (this.hasDoubtsInView.peek()) this.drafts.edit({ ...this.draft.peek(), doubtful });
    this.goToWork();
  }

  step(direction: "undo" | "redo"): void {
    const before = this.#stickers.peek();
    this.drafts.step(direction);
    const changed = this.painter.order.peek().find((at) => this.#stickers.peek()[at] !== before[at]);
    if (changed !== undefined) this.painter.goTo(changed);
  }

  /** Does what the primary button does. */
  proceed(): void {
    const repair = this.chosenRepair.peek();
    const remedy = this.remedy.peek();
    const likeliest = this.repairs.peek().at(0);
    if (!this.isComplete.peek()) this.painter.stepFace(1);
    else if (this.doubtful.peek().length > 0) this.confirmFace();
    else if (repair) this.makeRepair(repair);
    else if (likeliest) this.chooseRepair(likeliest);
    else if (remedy) this.makeRepair(remedy);
    else if (this.needsSolving.peek() && this.errand.peek()) this.finishErrand();
    else if (this.needsSolving.peek()) this.app.commands.run("solve.short");
  }

  finishErrand(): void {
    this.app.queue.enqueue(() => {
      this.drafts.markUsed();
      return this.errand.peek()?.take(this.filled.peek(), this.draft.peek().palette);
    });
  }

  #isInView(facelet: number): boolean {
    return faceOf(this.drafts.size.value, facelet) === this.painter.face.value;
  }

  #paint(facelet: number, paint: Paint): void {
    if (this.#stickers.peek()[facelet] !== paint || this.doubtful.peek().includes(facelet))
      this.drafts.edit(painted(this.draft.peek(), facelet, paint));
  }
}
