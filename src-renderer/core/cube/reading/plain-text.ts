import type { Place } from "./move-error";

/** Each plain character, with what keyboards, input methods and word processors put in its place. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  "'": "’‘‛′‵´`ʼʹʻʾˈˊˋ՚׳᾽᾿ꞌ｀❛❜\u0301",
  '"': "“”„「」『』«»",
  "*": "×✕✖⨯∗",
  "-": "‐‑‒–—−⁻",
  ",": "、､",
  ".": "。·•・…",
  "[": "【〔",
  "]": "】〕",
  " ": "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufe0f\ufeff\u001a",
  "\n": "\u0085\u2028\u2029",
};

function plainCharacter(character: string): string {
  const plain = Object.keys(LOOKALIKES).find((key) => LOOKALIKES[key].includes(character));
  if (plain) return plain;
  const compatible = character.normalize("NFKC");
  return /^[ -~]$/.test(compatible) ? compatible : character;
}

/** Full-width and typographic characters as ASCII. Every character keeps its offset. */
export function plainText(text: string): string {
  return text.replace(/\r\n?/g, (end) => "\n".padStart(end.length)).replace(/[^\t\n -_a-~]/g, plainCharacter);
}

/** Spaces in place of a piece of text, so that offsets and lines stay as they are. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

const COMMENT = /(?:(?<!:)\/\/|#).*|\/\*[\s\S]*?(\*\/|$)/g;

export function commentsIn(plain: string): Place[] {
  return Array.from(plain.matchAll(COMMENT), ({ 0: comment, index }) => ({
    offset: index,
    length: comment.length,
  }));
}

/** Blanks `//`, `#` and block comments, all but the opening of one that never closes. A web address is none. */
export function withoutComments(plain: string): string {
  return plain.replace(COMMENT, (comment, end: string | undefined) =>
    end === "" ? `/*${blank(comment.slice(2))}` : blank(comment),
  );
}

/** Blanks the numbers of a list's lines: "1. ", "2) ". */
export function withoutNumbering(plain: string): string {
  return plain.replace(/^[ \t]*\d{1,4}[.)](?=[ \t]|[^\s\d.,)])/gm, blank);
}
