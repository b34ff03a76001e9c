import type { KeyPreset } from "../shared/settings";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey">;

/** What an American keyboard has printed at each position. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  Semicolon: ";",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
};

function nameByPosition(code: string): string {
  return PUNCTUATION[code] ?? code.replace(/^(Key|Digit|Numpad(?=\d|Enter))/, "");
}

/**
 * Names a key press: "R", "Shift+R", "Mod+Z", "?". The letters preset goes by what a key types, and
 * the speedcubing preset by where it is. Caps Lock changes neither. A lone modifier has no name.
 */
export function chordOf(press: KeyPress, preset: KeyPreset, isMac: boolean): string | undefined {
  const { key, code } = press;
  if (/^(Shift|Control|Alt|Meta|CapsLock)/.test(code) || code === "") return undefined;
  const [command, other] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other) return undefined;

  // An input method or a Russian layout types nothing Latin, and AZERTY's digits are shifted.
  const typesLatin = /^[!-~]$/.test(key) && !code.startsWith("Digit");
  const byMeaning = typesLatin && (preset === "letters" || command || key === "?");
  const name = byMeaning ? key.toUpperCase() : nameByPosition(code);
  // Where Shift made the symbol, it is part of the symbol.
  const isShifted = press.shiftKey && !(name === key && /^[^A-Z]$/.test(name));
  return `${command ? "Mod+" : ""}${press.altKey ? "Alt+" : ""}${isShifted ? "Shift+" : ""}${name}`;
}

const KEY_SYMBOLS: Readonly<Record<string, string>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

export function displayChord(chord: string, isMac: boolean): string {
  const named = chord.replace(/\w+$/, (name) => KEY_SYMBOLS[name] ?? name);
  return isMac
    ? named.replace("Mod+", "⌘").replace("Alt+", "⌥").replace("Shift+", "⇧")
    : named.replace("Mod", "Ctrl");
}
