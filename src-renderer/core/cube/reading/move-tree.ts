import { invertMove, type Move } from "../move";

/** Moves with their repetitions not yet written out, so that their number is known before the work is done. */
export interface MoveTree {
  readonly parts: readonly (Move | MoveTree)[];
  /** Negative for the inverse. */
  readonly times: number;
  /** How many moves it expands to. */
  readonly count: number;
}

export function sequence(parts: readonly (Move | MoveTree)[], times = 1): MoveTree {
  const once = parts.reduce((sum, part) => sum + ("parts" in part ? part.count : 1), 0);
  if (once === 0 || times === 0) return { parts: [], times: 0, count: 0 };
  return {
    parts: parts.filter((part) => !("parts" in part) || part.count > 0),
    times,
    count: once * Math.abs(times),
  };
}

export function conjugate(setup: MoveTree, body: MoveTree): MoveTree {
  return sequence([setup, body, sequence([setup], -1)]);
}

export function commutator(first: MoveTree, second: MoveTree): MoveTree {
  return sequence([conjugate(first, second), sequence([second], -1)]);
}

export function expand(tree: MoveTree): Move[] {
  const moves: Move[] = [];
  const write = ({ parts, times }: MoveTree, insideInverse: boolean): void => {
    const inverse = insideInverse !== times < 0;
    const ordered = inverse ? parts.toReversed() : parts;
    for (let round = 0; round < Math.abs(times); round++) {
      for (const part of ordered) {
        if ("parts" in part) write(part, inverse);
        else moves.push(inverse ? invertMove(part) : part);
      }
    }
  };
  write(tree, false);
  return moves;
}
