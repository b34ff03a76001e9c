import type { Text } from "../../core/language/text";
import { type Card, hungFacelets } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import { markText } from "../../shared/i18n/course";

/** What there is to explain in these cards' pictures. */
export function marksIn(cards: readonly Card[]): Text[] {
  const pictures = cards.flatMap(({ picture, otherPictures = [] }) => [picture, ...otherPictures]);
  const marks = [
    pictures.some(({ state }) => state.includes("?")) && markText.grey,
    pictures.some(({ marked }) => marked?.length) && markText.ring,
    pictures.some((picture) => hungFacelets(picture).length > 0) && markText.hanging,
    pictures.some(({ view }) => view === "top") && markText.flat,
    pictures.some(({ view, state }) => view === "top" && /[RFLB]/.test(state.slice(-1))) && markText.bars,
    pictures.some(({ ticked }) => ticked?.length) && markText.tick,
  ];
  return marks.filter((mark) => mark !== false);
}

/** The marks that no card before this one has. */
export function newMarksIn({ cards }: TeachingMethod, card: Card): Text[] {
  const earlier = marksIn(cards.slice(0, cards.indexOf(card)).filter(({ isAside }) => !isAside));
  const marks = marksIn([card]).filter((mark) => !earlier.includes(mark));
  // The cube on the stage has marks of its own, which come with the first ring.
  return marks.includes(markText.ring) ? [...marks, markText.onStage] : marks;
}
