import { computed, signal } from "@preact/signals";
import type { Colour, Palette } from "../../core/cube/colour";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { FACES, type Face } from "../../core/cube/face";
import { sizeOf } from "../../core/cube/state";
import { faceletsOn, faceOf } from "./entry-order";

export type Paint = Face | typeof UNPAINTED;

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

const FACE_STEPS: Readonly<Record<string, number>> = { PageUp: -1, PageDown: 1, "[": -1, "]": 1 };

/** What is being painted. Its methods may read signals. */
export interface Surface {
  stickers(): string;
  palette(): Palette;
  /** The faces to paint, in order. */
  faces(): readonly Face[];
  paint(facelet: number, paint: Paint): void;
  /** The caret has come to this face. */
  show(face: Face): void;
}

/** A brush and a caret, for painting stickers with the pointer or the keys. */
export class Painter {
  readonly brush = signal<Paint>("U");
  /** The facelet that the next typed colour goes to. */
  readonly caret = signal(0);
  readonly size = computed(() => sizeOf(this.surface.stickers()));
  readonly face = computed(() => faceOf(this.size.value, this.caret.value) ?? "F");
  readonly order = computed(() => this.surface.faces().flatMap((face) => faceletsOn(this.size.value, face)));

  constructor(readonly surface: Surface) {}

  /** Moves the caret, and shows its face even if it was there already. */
  goTo(facelet: number): void {
    this.caret.value = facelet;
    this.surface.show(this.face.peek());
  }

  /** To the face's first unpainted sticker. */
  goToFace(face: Face): void {
    const facelets = faceletsOn(this.size.peek(), face);
    this.goTo(facelets.find((facelet) => this.surface.stickers()[facelet] === UNPAINTED) ?? facelets[0]);
  }

  stepFace(steps: number): void {
    const faces = this.surface.faces();
    this.goToFace(faces[(faces.indexOf(this.face.peek()) + steps + faces.length) % faces.length]);
  }

  /** Paints with the brush. The cube stays as it is turned. */
  dab(facelet: number): void {
    this.caret.value = facelet;
    this.surface.paint(facelet, this.brush.peek());
  }

  /** Takes a typed colour, a move of the caret or a deletion, and says whether the key was one. */
  type(chord: string): boolean {
    const key = chord.replace("Shift+", "");
    const size = this.size.peek();
    const palette = this.surface.palette();
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[key];
    const letter = FACES.find((face, index) => key === COLOUR_KEYS[palette[face]] || key === `${index + 1}`);
    if (letter) {
      this.brush.value = letter;
      this.dab(this.caret.peek());
      this.#step(1);
    } else if (step) this.#step(step);
    else if (key in FACE_STEPS) this.stepFace(FACE_STEPS[key]);
    else if (key === "Backspace" || key === "Delete") this.#erase(key === "Backspace");
    else return false;
    return true;
  }

  #erase(backwards: boolean): void {
    const caret = this.caret.peek();
    // The caret cannot go past the last sticker, so it stays on one that was just typed.
    const isOnLastTyped = caret === this.order.peek().at(-1) && this.surface.stickers()[caret] !== UNPAINTED;
    if (backwards && !isOnLastTyped) this.#step(-1);
    this.surface.paint(this.caret.peek(), UNPAINTED);
  }

  #step(steps: number): void {
    const order = this.order.peek();
    const before = this.face.peek();
    this.caret.value =
      order[Math.min(order.length - 1, Math.max(0, order.indexOf(this.caret.peek()) + steps))];
    if (this.face.peek() !== before) this.surface.show(this.face.peek());
  }
}
