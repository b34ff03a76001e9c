import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { type Size, sizeOf } from "../../core/cube/state";
import DRAFTS, { type Draft, type DraftsDocument } from "../../shared/documents/drafts";
import { blankDraft } from "./draft";

type Direction = "undo" | "redo";
type Edits = Readonly<Record<Direction, readonly Draft[]>>;

const NO_EDITS: Edits = { undo: [], redo: [] };

/** A draft of each size, kept across restarts, and the undoing of changes to them. */
export class Drafts {
  readonly #document: KeptDocument<DraftsDocument>;
  readonly #editsBySize = signal<Partial<Record<Size, Edits>>>({});
  readonly ready: Promise<void>;

  readonly all = computed(() => this.#document.content.value.drafts);
  readonly size = computed(() => this.#document.content.value.size ?? this.app.settings.size.value);
  readonly current = computed(
    () => this.all.value.find(({ stickers }) => sizeOf(stickers) === this.size.value) ?? this.blank(),
  );
  readonly edits = computed(() => this.#editsBySize.value[this.size.value] ?? NO_EDITS);

  constructor(private readonly app: App) {
    this.#document = keepDocument<DraftsDocument>(app, DRAFTS, { drafts: [] });
    this.ready = this.#document.ready;
  }

  blank(): Draft {
    return blankDraft(this.size.value, this.app.shown.chosenScheme.value.palette);
  }

  chooseSize(size: Size): void {
    if (size !== this.#document.content.peek().size) this.#document.change({ size });
  }

  /** Goes to the draft's size, and puts it in place of the one there. */
  edit(draft: Draft): void {
    batch(() => {
      this.chooseSize(sizeOf(draft.stickers));
      const undo = [...this.edits.peek().undo, this.current.peek()];
      this.#put({ ...draft, used: undefined }, { undo, redo: [] });
    });
  }

  /** Cubes that have been solved make way for the next. */
  forgetUsed(): void {
    this.#document.change({ drafts: this.all.peek().filter(({ used }) => !used) });
  }

  markUsed(): void {
    const draft = this.current.peek();
    batch(() => {
      this.forgetUsed();
      this.#put({ ...draft, used: true }, this.edits.peek());
    });
  }

  step(direction: Direction): void {
    const other = direction === "undo" ? "redo" : "undo";
    const edits = this.edits.peek();
    const next = edits[direction].at(-1);
    if (!next) return;
    const rest = {
      [direction]: edits[direction].slice(0, -1),
      [other]: [...edits[other], this.current.peek()],
    };
    this.#put(next, { ...edits, ...rest });
  }

  #put(draft: Draft, edits: Edits): void {
    const size = sizeOf(draft.stickers);
    const others = this.all.peek().filter(({ stickers }) => sizeOf(stickers) !== size);
    batch(() => {
      this.#editsBySize.value = { ...this.#editsBySize.peek(), [size]: edits };
      this.#document.change({ drafts: [draft, ...others] });
    });
  }
}
