import type { Place } from "./move-error";

/** "Scramble:", "2nd pair:", "Ub:", "打乱:" at the start of a line; or a bracket, inside which a colon is a conjugate's. */
const LABEL_OR_BRACKET = /^[ \t]*[^\s:[\](){}][^\n:[\]]{0,70}:|[[\]]/gm;
const MOVE = "\\d?[URFDLBMESurfdlbxyz]w?\\d?'?";
const STARTS_WITH_MOVES = new RegExp(`^${MOVE} +${MOVE}[ :]`);
/** "RUR'U':", where the prime shows that it is no word. */
const UNSPACED_MOVES = /^(?=.*'[^:])[URFDLBMESurfdlbxyzw\d']+:/;
const ONE_MOVE = new RegExp(`^${MOVE}:`);
const HAS_WORD = /(?![URFDLBMESXYZWurfdlbmesxyzwi])\p{L}|^\s*F2L/u;
const COMMUTATOR = /^[ \t]*\[/;

/** Blindfold sheets write a set-up as "U: [R, D]". Taking moves for a label would silently give another cube. */
function couldBeMoves(label: string, rest: string): boolean {
  return (
    STARTS_WITH_MOVES.test(label) ||
    UNSPACED_MOVES.test(label) ||
    (ONE_MOVE.test(label) && COMMUTATOR.test(rest))
  );
}

/** Each line's label, with its colon. */
export function labelsIn(plain: string): Place[] {
  const labels: Place[] = [];
  let depth = 0;
  for (const { 0: found, index } of plain.matchAll(LABEL_OR_BRACKET)) {
    const end = index + found.length;
    if (found === "[") depth++;
    else if (found === "]") depth = Math.max(0, depth - 1);
    else if ((depth === 0 || HAS_WORD.test(found)) && !couldBeMoves(found.trim(), plain.slice(end, end + 20)))
      labels.push({ offset: index, length: found.length });
  }
  return labels;
}
