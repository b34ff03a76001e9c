import { type MoveProblem, Refusal } from "./move-error";

/** A position in a text that moves forward over sticky (`/…/y`) patterns. */
export class Scanner {
  offset = 0;

  constructor(private readonly text: string) {}

  /** The character ahead; empty at the end. */
  get next(): string {
    return this.text.charAt(this.offset);
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const match = this.peek(pattern);
    if (match) this.offset += match[0].length;
    return match;
  }

  /** Gives up, blaming the text from `start` to `end`. */
  refuse(problem: MoveProblem, start: number, end = this.offset): never {
    throw new Refusal({ ...problem, offset: start, length: end - start });
  }
}
