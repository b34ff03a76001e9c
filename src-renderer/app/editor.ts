// The colour editor. Its draft is kept among the settings, so it lasts across a restart.
import { batch, computed, signal } from "@preact/signals";
import type { Colour, Palette } from "../core/cube/colour";
import { diagnose } from "../core/cube/diagnosis/diagnose";
import type { Fault } from "../core/cube/diagnosis/fault";
import { repairsFor } from "../core/cube/diagnosis/repair";
import { UNPAINTED } from "../core/cube/diagnosis/scheme";
import { FACES, type Face, mapFaces } from "../core/cube/face";
import { holdWith } from "../core/cube/hold";
import { sizeOf } from "../core/cube/state";
import type { Draft } from "../shared/settings";
import { swingTo } from "./camera";
import { enterMode } from "./change-mode";
import { changeSettings, settings } from "./settings";
import { chosenScheme, filledDraft, game } from "./state";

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

export const draft = computed(() => settings.draft.value ?? blankDraft(3, chosenScheme.value.palette));
export const brush = signal<Face | typeof UNPAINTED>("U");
/** The sticker that the next typed colour goes to. */
export const caret = signal(0);
/** What was wrong with the pasted text that this draft came from. */
export const pasteFaults = signal<readonly Fault[]>([]);
export const edits = signal<{ readonly undo: readonly Draft[]; readonly redo: readonly Draft[] }>({
  undo: [],
  redo: [],
});

const area = computed(() => draft.value.stickers.length / 6);
export const caretFace = computed(() => FACES[Math.floor(caret.value / area.value)] ?? "F");

/** Nothing until every sticker has a colour. */
export const faults = computed(() =>
  filledDraft.value?.includes(UNPAINTED) === false ? diagnose(filledDraft.value) : undefined,
);
export const repairs = computed(() =>
  filledDraft.value && faults.value?.length ? repairsFor(filledDraft.value) : [],
);

export const editorEmphasis = computed(() => {
  const blamed = faults.value?.flatMap(({ stickers }) => stickers) ?? [];
  return {
    slot: faults.value ? [] : [caret.value],
    piece: blamed.length > 0 ? blamed : (repairs.value.at(0)?.stickers ?? []),
  };
});

function entryOrder(): number[] {
  return ENTRY_ORDER.flatMap((face) =>
    Array.from({ length: area.peek() }, (_, cell) => FACES.indexOf(face) * area.peek() + cell),
  );
}

function showCaretFace(): void {
  const face = caretFace.peek();
  swingTo(holdWith(face, TOP_WHILE_ENTERING[face]));
}

/** Moves the caret, and turns the cube on the stage to its face. */
export function moveCaret(index: number): void {
  const before = caretFace.peek();
  caret.value = index;
  if (caretFace.peek() !== before) showCaretFace();
}

function stepCaret(steps: number): void {
  const order = entryOrder();
  moveCaret(order[Math.min(order.length - 1, Math.max(0, order.indexOf(caret.peek()) + steps))]);
}

function caretToFirstGap(): void {
  const order = entryOrder();
  const isBegun = (index: number): boolean => draft.peek().stickers[index] !== UNPAINTED;
  const suspect = repairs.peek().at(0)?.stickers.at(0) ?? editorEmphasis.peek().piece.at(0);
  caret.value = order.find((index) => !isBegun(index)) ?? suspect ?? order[0];
  showCaretFace();
}

function show(next: Draft): void {
  const isResized = next.stickers.length !== draft.peek().stickers.length;
  pasteFaults.value = [];
  changeSettings({ draft: { ...next, open: true } });
  if (isResized) caretToFirstGap();
}

export function editDraft(change: Partial<Draft>): void {
  batch(() => {
    edits.value = { undo: [...edits.peek().undo, draft.peek()], redo: [] };
    show({ ...draft.peek(), ...change });
  });
}

export function travel(direction: "undo" | "redo"): void {
  const [from, to] = direction === "undo" ? (["undo", "redo"] as const) : (["redo", "undo"] as const);
  const next = edits.peek()[from].at(-1);
  if (!next) return;
  batch(() => {
    edits.value = {
      ...edits.peek(),
      [from]: edits.peek()[from].slice(0, -1),
      [to]: [...edits.peek()[to], draft.peek()],
    };
    const changed = entryOrder().find((index) => next.stickers[index] !== draft.peek().stickers[index]);
    if (changed !== undefined) moveCaret(changed);
    show(next);
  });
}

export function clearDraft(size: 2 | 3): void {
  editDraft(blankDraft(size, draft.peek().palette));
  caretToFirstGap();
}

/** Two centres never share a colour, so painting one hands its old colour to the other. */
export function paint(index: number, letter: Face | typeof UNPAINTED): void {
  const stickers = [...draft.peek().stickers];
  if (stickers[index] === letter) return;
  const isCentre = (at: number): boolean => area.peek() === 9 && at % 9 === 4;
  const twin =
    isCentre(index) && letter !== UNPAINTED
      ? stickers.findIndex((other, at) => other === letter && isCentre(at))
      : -1;
  if (twin >= 0) stickers[twin] = stickers[index];
  stickers[index] = letter;
  editDraft({ stickers: stickers.join("") });
}

/** Calls a letter by another colour; if that colour is in use, the two change places. */
export function recolour(letter: Face, colour: Colour): void {
  const { palette } = draft.peek();
  editDraft({
    palette: mapFaces((face) =>
      face === letter ? colour : palette[face] === colour ? palette[letter] : palette[face],
    ),
  });
}

/** Takes a typed colour, an arrow or a deletion, and says whether the key was one. */
export function typeInEditor(chord: string): boolean {
  const key = chord.replace("Shift+", "");
  const size = sizeOf(draft.peek().stickers);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size, Backspace: -1 }[key];
  const letter = FACES.find(
    (face, index) => key === COLOUR_KEYS[draft.peek().palette[face]] || key === String(index + 1),
  );
  const isAtPaintedEnd =
    caret.peek() === entryOrder().at(-1) && draft.peek().stickers[caret.peek()] !== UNPAINTED;
  if (step && !(key === "Backspace" && isAtPaintedEnd)) stepCaret(step);
  if (key === "Backspace" || key === "Delete") paint(caret.peek(), UNPAINTED);
  if (letter) {
    brush.value = letter;
    paint(caret.peek(), letter);
    stepCaret(1);
  }
  return Boolean(step || letter || key === "Delete");
}

/** Opens the kept draft, or a pasted cube that cannot be solved as it stands. */
export function openEditor(pasted?: { stickers: string; palette?: Palette; faults: readonly Fault[] }): void {
  batch(() => {
    const blank = blankDraft(
      game.peek().size === 2 ? 2 : 3,
      settings.draft.peek()?.palette ?? chosenScheme.peek().palette,
    );
    // A draft that is finished, or was never begun, makes way for one of the size in play.
    const isSpare =
      faults.peek()?.length === 0 || draft.peek().stickers.replaceAll(UNPAINTED, "").length <= FACES.length;
    if (!settings.draft.peek()) show(blank);
    else if (!pasted && isSpare && blank.stickers.length !== draft.peek().stickers.length) editDraft(blank);
    if (pasted)
      editDraft({ stickers: pasted.stickers, palette: pasted.palette ?? chosenScheme.peek().palette });
    pasteFaults.value = pasted?.faults ?? [];
    enterMode({ kind: "editor" });
    caretToFirstGap();
  });
}
