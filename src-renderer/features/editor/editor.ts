import { batch, computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { enteredGame } from "../../app/game/entered-game";
import type { Colour, Palette } from "../../core/cube/colour";
import { diagnose } from "../../core/cube/diagnosis/diagnose";
import type { Fault } from "../../core/cube/diagnosis/fault";
import { fillForced } from "../../core/cube/diagnosis/forced";
import { repairsFor } from "../../core/cube/diagnosis/repair";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { FACES, type Face, mapFaces } from "../../core/cube/face";
import { holdWith } from "../../core/cube/hold";
import { type Size, sizeOf } from "../../core/cube/state";
import type { PastedCube } from "../../shared/commands/editor";
import type { Draft } from "../../shared/settings";

/** Round the sides first: that way the cube is regripped least. */
export const ENTRY_ORDER = ["F", "R", "B", "L", "U", "D"] as const;

/** Held with this face on top, a face reads as it lies in the net. */
export const TOP_WHILE_ENTERING: Readonly<Record<Face, Face>> = {
  F: "U",
  R: "U",
  B: "U",
  L: "U",
  U: "B",
  D: "F",
};

/** The initial of each English name; black and pink have lost theirs to blue and purple. */
export const COLOUR_KEYS: Readonly<Record<Colour, string>> = {
  white: "W",
  yellow: "Y",
  green: "G",
  blue: "B",
  orange: "O",
  red: "R",
  purple: "P",
  cyan: "C",
  black: "K",
  pink: "I",
};

function blankDraft(size: 2 | 3, palette: Palette): Draft {
  const face = (letter: Face): string => (size === 3 ? `????${letter}????` : "????");
  return { stickers: FACES.map(face).join(""), palette, open: true };
}

/** The colour editor. Its draft is kept among the settings, so it lasts across a restart. */
export class Editor {
  readonly draft = computed(
    () => this.app.settings.draft.value ?? blankDraft(3, this.app.shown.chosenScheme.value.palette),
  );
  /** The draft's stickers, with those that they force. */
  readonly filled = computed(() => fillForced(this.draft.value.stickers));
  readonly brush = signal<Face | typeof UNPAINTED>("U");
  /** The sticker that the next typed colour goes to. */
  readonly caret = signal(0);
  /** What was wrong with the pasted text that this draft came from. */
  readonly pasteFaults = signal<readonly Fault[]>([]);
  readonly edits = signal<{ readonly undo: readonly Draft[]; readonly redo: readonly Draft[] }>({
    undo: [],
    redo: [],
  });
  readonly #area = computed(() => this.draft.value.stickers.length / 6);
  readonly caretFace = computed(() => FACES[Math.floor(this.caret.value / this.#area.value)] ?? "F");
  /** Nothing until every sticker has a colour. */
  readonly faults = computed(() =>
    this.filled.value.includes(UNPAINTED) ? undefined : diagnose(this.filled.value),
  );
  readonly repairs = computed(() => (this.faults.value?.length ? repairsFor(this.filled.value) : []));
  readonly marks = computed(() => {
    const blamed = this.faults.value?.flatMap(({ stickers }) => stickers) ?? [];
    return {
      slot: this.faults.value ? [] : [this.caret.value],
      piece: blamed.length > 0 ? blamed : (this.repairs.value.at(0)?.stickers ?? []),
    };
  });

  constructor(private readonly app: App) {}

  /** Takes up the kept draft, or a pasted cube that cannot be solved as it stands. */
  open(size: Size, pasted?: PastedCube): void {
    const { settings, shown } = this.app;
    const { palette } = shown.chosenScheme.peek();
    const blank = blankDraft(size === 2 ? 2 : 3, settings.draft.peek()?.palette ?? palette);
    const { stickers } = this.draft.peek();
    // A draft that is finished, or was never begun, makes way for one of the size in play.
    const isSpare =
      this.faults.peek()?.length === 0 || stickers.replaceAll(UNPAINTED, "").length <= FACES.length;
    if (!settings.draft.peek()) this.#show(blank);
    else if (!pasted && isSpare && blank.stickers.length !== stickers.length) this.edit(blank);
    else this.#show(this.draft.peek());
    if (pasted) this.edit({ stickers: pasted.stickers, palette: pasted.palette ?? palette });
    this.pasteFaults.value = pasted?.faults ?? [];
    this.#caretToFirstGap();
  }

  /** Leaves the editor with its cube, held as it was when its front was entered. */
  async finish(solve?: "solve.seven" | "solve.short"): Promise<void> {
    const { commands, desks, places } = this.app;
    const game = enteredGame(this.app, this.filled.peek(), this.draft.peek().palette);
    await places.open("play");
    desks.play.begin(game);
    if (solve) await commands.perform(solve, { paused: true });
  }

  /** Moves the caret, and turns the cube on the stage to its face. */
  moveCaret(index: number): void {
    const before = this.caretFace.peek();
    this.caret.value = index;
    if (this.caretFace.peek() !== before) this.#showCaretFace();
  }

  edit(change: Partial<Draft>): void {
    batch(() => {
      this.edits.value = { undo: [...this.edits.peek().undo, this.draft.peek()], redo: [] };
      this.#show({ ...this.draft.peek(), ...change });
    });
  }

  step(direction: "undo" | "redo"): void {
    const other = direction === "undo" ? "redo" : "undo";
    const edits = this.edits.peek();
    const draft = this.draft.peek();
    const next = edits[direction].at(-1);
    if (!next) return;
    batch(() => {
      this.edits.value = {
        ...edits,
        [direction]: edits[direction].slice(0, -1),
        [other]: [...edits[other], draft],
      };
      const changed = this.#entryOrder().find((index) => next.stickers[index] !== draft.stickers[index]);
      if (changed !== undefined) this.moveCaret(changed);
      this.#show(next);
    });
  }

  clear(size: 2 | 3): void {
    this.edit(blankDraft(size, this.draft.peek().palette));
    this.#caretToFirstGap();
  }

  /** Two centres never share a colour, so painting one hands its old colour to the other. */
  paint(index: number, letter: Face | typeof UNPAINTED): void {
    const stickers = [...this.draft.peek().stickers];
    if (stickers[index] === letter) return;
    const isCentre = (at: number): boolean => this.#area.peek() === 9 && at % 9 === 4;
    const twin =
      isCentre(index) && letter !== UNPAINTED
        ? stickers.findIndex((other, at) => other === letter && isCentre(at))
        : -1;
    if (twin >= 0) stickers[twin] = stickers[index];
    stickers[index] = letter;
    this.edit({ stickers: stickers.join("") });
  }

  /** Calls a letter by another colour; if that colour is in use, the two change places. */
  recolour(letter: Face, colour: Colour): void {
    const { palette } = this.draft.peek();
    this.edit({
      palette: mapFaces((face) =>
        face === letter ? colour : palette[face] === colour ? palette[letter] : palette[face],
      ),
    });
  }

  /** Takes a typed colour, an arrow or a deletion, and says whether the key was one. */
  type(chord: string): boolean {
    const key = chord.replace("Shift+", "");
    const { stickers, palette } = this.draft.peek();
    const size = sizeOf(stickers);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Backspace: -1 }[key];
    const letter = FACES.find(
      (face, index) => key === COLOUR_KEYS[palette[face]] || key === String(index + 1),
    );
    const isAtPaintedEnd =
      this.caret.peek() === this.#entryOrder().at(-1) && stickers[this.caret.peek()] !== UNPAINTED;
    if (step && !(key === "Backspace" && isAtPaintedEnd)) this.#stepCaret(step);
    if (key === "Backspace" || key === "Delete") this.paint(this.caret.peek(), UNPAINTED);
    if (letter) {
      this.brush.value = letter;
      this.paint(this.caret.peek(), letter);
      this.#stepCaret(1);
    }
    return Boolean(step || letter || key === "Delete");
  }

  #entryOrder(): number[] {
    const area = this.#area.peek();
    return ENTRY_ORDER.flatMap((face) =>
      Array.from({ length: area }, (_, cell) => FACES.indexOf(face) * area + cell),
    );
  }

  #showCaretFace(): void {
    const face = this.caretFace.peek();
    this.app.camera.swingTo(holdWith(face, TOP_WHILE_ENTERING[face]));
  }

  #stepCaret(steps: number): void {
    const order = this.#entryOrder();
    this.moveCaret(order[Math.min(order.length - 1, Math.max(0, order.indexOf(this.caret.peek()) + steps))]);
  }

  #caretToFirstGap(): void {
    const order = this.#entryOrder();
    const suspect = this.repairs.peek().at(0)?.stickers.at(0) ?? this.marks.peek().piece.at(0);
    this.caret.value =
      order.find((index) => this.draft.peek().stickers[index] === UNPAINTED) ?? suspect ?? order[0];
    this.#showCaretFace();
  }

  #show(next: Draft): void {
    const isResized = next.stickers.length !== this.draft.peek().stickers.length;
    this.pasteFaults.value = [];
    this.app.settings.change({ draft: { ...next, open: true } });
    if (isResized) this.#caretToFirstGap();
  }
}
