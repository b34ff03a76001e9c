/** Puts cards and parts into words. */
import type { Palette } from "../cube/colour";
import { FACES, type Face } from "../cube/face";
import { colourName, pieceName } from "../language/cube-words";
import { sentences, type Text, text } from "../language/text";
import { isHolding } from "./card";
import type { TeachingMethod } from "./method";
import type { CardId, Part, Solution, StepId } from "./solution";
import { capitalised, type MethodWords, type Setting, worded } from "./words";

/** Lessons start with white, or with the top colour of a cube that has no white. */
export function usualColourOf(palette: Palette): Face {
  return FACES.find((face) => palette[face] === "white") ?? "U";
}

export function settingOf(
  size: number,
  palette: Palette,
  colours: Pick<Solution, "firstColour" | "lastColour">,
): Setting {
  return {
    size,
    first: colourName(palette[colours.firstColour]),
    last: colourName(palette[colours.lastColour]),
  };
}

export interface Explanation {
  readonly title: Text;
  /** Which way up, how to recognise the case, and how to hold it. */
  readonly before: readonly Text[];
  readonly result?: Text;
  readonly why: Text;
}

export function explainCard(words: MethodWords, id: CardId, step: StepId, setting: Setting): Explanation {
  const { title, look, hold, result, why } = words.cards[id];
  // The cards for taking hold of the cube say which way up themselves.
  const grip = isHolding(id) || id === "one-turn" ? undefined : words.steps[step].grip;
  return {
    title: worded(title, setting),
    before: [...(grip ? [grip] : []), look, hold].map((wording) => worded(wording, setting)),
    result: result && worded(result, setting),
    why: worded(why, setting),
  };
}

export function explainPart(words: MethodWords, part: Part, step: StepId, setting: Setting): Explanation {
  const { shortCuts } = words;
  if (!part.isShortened || !shortCuts) return explainCard(words, part.case, step, setting);
  const own = shortCuts.cases[part.case];
  const card = words.cards[part.case];
  return {
    title: own ? shortCuts.title : worded(card.title, setting),
    before: [own ?? worded(card.look, setting)],
    result: own || !card.result ? undefined : worded(card.result, setting),
    why: shortCuts.why,
  };
}

/** "White-red-green corner"; nothing for a part that is about several pieces. */
export function pieceOf(words: MethodWords, { case: id, colours }: Part, palette: Palette): Text | undefined {
  if (colours.length === 0) return undefined;
  const names = colours.map((letter) => colourName(palette[letter]));
  const name = words.cards[id]?.piece?.(names) ?? pieceName(colours, palette);
  return { ...name, en: capitalised(name.en) };
}

/** A part as one paragraph, with no notation. */
export function partInWords(
  words: MethodWords,
  part: Part,
  step: StepId,
  setting: Setting,
  palette: Palette,
): Text {
  const { before, result } = explainPart(words, part, step, setting);
  const piece = pieceOf(words, part, palette);
  const heading = piece ? [text(`${piece.en}:`, `${piece.cn}：`, `${piece.tw}：`)] : [];
  return sentences(...heading, ...before, ...(result ? [result] : []));
}

/** Where a half-solved cube stands: what it has, and what comes next. Nothing if it has nothing, or all. */
export function standingOf(
  { steps, words }: TeachingMethod,
  done: number,
  setting: Setting,
): Text | undefined {
  if (done === 0 || done >= steps.length) return undefined;
  const [last, next] = [steps[done - 1], steps[done]].map(({ id }) => words.steps[id]);
  if (next.standing) return worded(next.standing, setting);
  const [had, wanted] = [last, next].map(({ title }) => worded(title, setting));
  return text(
    `You have finished “${had.en}”; next, “${wanted.en}”.`,
    `“${had.cn}”已经完成，接下来是“${wanted.cn}”。`,
    `「${had.tw}」已經完成，接下來是「${wanted.tw}」。`,
  );
}
