import { EVENTS, type EventId } from "../../src-renderer/core/timer/events";

/** The puzzle that another timer, or our CSV's `3x3`, means. */
export function puzzleNamed(name: string): EventId {
  // A spreadsheet takes 333 for a number.
  const plain = name
    .normalize("NFKC")
    .trim()
    .replace(/^(\d+)[.,]0+$/, "$1");
  const cube = /^([2-7])[x×]\1$/i.exec(plain);
  return cube ? cube[1].repeat(3) : (EVENTS.find(({ otherIds }) => otherIds.includes(plain))?.id ?? plain);
}
