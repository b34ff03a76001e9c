import type { Move } from "../move";
import { MOVE_LIMITS } from "./move-error";
import { commutator, conjugate, type MoveTree, sequence } from "./move-tree";
import type { Scanner } from "./scanner";
import { type MoveSource, PRIME, readSingleMove } from "./single-move";

const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

const GAP = /[\s.;,→]+/y;
/** Between square brackets a comma makes a commutator. */
const GAP_IN_SQUARE = /[\s.;→]+/y;
const END_OF_SEQUENCE = /[,:)\]}]|$/y;
/** 3(…), 3 × (…), 3x(…) */
const TIMES_BEFORE = /(\d+)(?: ?[*x] ?)?(?=[([{])/y;
/** (…)3, (…) 3, (…)^3, (…) × 3, (…) x 3, (…) x3; but (…) x2 is a rotation. */
const TIMES_AFTER =
  /(?:\^?|[ \t]*(?:\*[ \t]*|[xX][ \t]+(?=\d+(?![\w-]))|[xX](?=[3-9](?!')|\d\d))|[ \t]+(?=\d+(?:\s|$)))(\d+)/y;
const TWICE_OR_ROTATION = /[xX]2(?!')/y;
const STRAY_SUFFIX = /[\d']+(?![\p{L}\d-])/uy;
const WORD = /[\p{L}\d'-]{1,20}|./suy;

/** How many moves there are up to an offset in the text. */
export interface Stop {
  readonly offset: number;
  readonly count: number;
}

export class MoveParser {
  /** The end of each move or outermost group. */
  readonly stops: Stop[] = [];
  private readonly scanner: Scanner;
  private depth = 0;

  constructor(private readonly source: MoveSource) {
    this.scanner = source.scanner;
  }

  whole(): MoveTree {
    const tree = this.sequence(GAP);
    if (this.scanner.next !== "") this.refuseNext();
    return tree;
  }

  private sequence(gap: RegExp): MoveTree {
    const { scanner } = this;
    const parts: (Move | MoveTree)[] = [];
    let count = 0;
    for (scanner.take(gap); !scanner.peek(END_OF_SEQUENCE); scanner.take(gap)) {
      const start = scanner.offset;
      const moves = readSingleMove(this.source);
      const part = moves ? sequence(moves) : this.repeatedGroup();
      count += part.count;
      if (count > MOVE_LIMITS.moves)
        scanner.refuse({ kind: "too-many-moves", limit: MOVE_LIMITS.moves }, start);
      parts.push(part);
      if (this.depth === 0) this.stops.push({ offset: scanner.offset, count });
    }
    return sequence(parts);
  }

  private repeatedGroup(): MoveTree {
    const { scanner } = this;
    const timesBefore = scanner.take(TIMES_BEFORE);
    if (!CLOSING[scanner.next]) this.refuseWord();
    const group = this.group();
    const end = scanner.offset;
    if (scanner.take(TWICE_OR_ROTATION)) scanner.refuse({ kind: "ambiguous-times" }, end);
    const primeFirst = scanner.take(PRIME);
    const times = Number((timesBefore ?? scanner.take(TIMES_AFTER))?.[1] ?? 1);
    const prime = primeFirst ?? scanner.take(PRIME);
    return sequence([group], prime ? -times : times);
  }

  private group(): MoveTree {
    const { scanner } = this;
    const start = scanner.offset;
    const opening = scanner.next;
    scanner.offset++;
    if (++this.depth > MOVE_LIMITS.nesting)
      scanner.refuse({ kind: "too-deep", limit: MOVE_LIMITS.nesting }, start);
    const content = opening === "[" ? this.squareContent() : this.sequence(GAP);
    if (scanner.next === "") scanner.refuse({ kind: "unclosed" }, start, start + 1);
    if (scanner.next !== CLOSING[opening]) this.refuseNext();
    scanner.offset++;
    this.depth--;
    return content;
  }

  /** `A`, `A, B`, `A: B`, or the blindfold solvers' `A: B, C` for `A: [B, C]`. */
  private squareContent(): MoveTree {
    const first = this.sequence(GAP_IN_SQUARE);
    if (this.scanner.next !== ":") return this.withSecondHalf(first);
    return conjugate(first, this.withSecondHalf(this.otherSide(first)));
  }

  private withSecondHalf(first: MoveTree): MoveTree {
    return this.scanner.next === "," ? commutator(first, this.otherSide(first)) : first;
  }

  /** What follows the comma or colon ahead. */
  private otherSide(first: MoveTree): MoveTree {
    const separator = this.scanner.offset++;
    const second = this.sequence(GAP_IN_SQUARE);
    const isEmpty = first.count === 0 || second.count === 0;
    if (isEmpty && this.scanner.next !== "")
      this.scanner.refuse({ kind: "empty-side" }, separator, separator + 1);
    return second;
  }

  private refuseNext(): never {
    const { next, offset } = this.scanner;
    return this.scanner.refuse(
      { kind: ",:".includes(next) ? "misplaced-separator" : "unopened" },
      offset,
      offset + 1,
    );
  }

  private refuseWord(): never {
    const { scanner } = this;
    const start = scanner.offset;
    if (scanner.take(/\/\*/y)) scanner.refuse({ kind: "unclosed" }, start);
    if (scanner.take(STRAY_SUFFIX)) scanner.refuse({ kind: "stray-suffix" }, start);
    scanner.take(WORD);
    return scanner.refuse({ kind: "unknown-move" }, start);
  }
}
