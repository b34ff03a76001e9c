import type { KeyPreset } from "../shared/formats/settings";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey"> &
  Partial<Pick<KeyboardEvent, "getModifierState">>;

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

/** The symbol or digit that a press types. Shift or AltGr may have made it, and are then part of it. */
function symbolOf({ key }: KeyPress): string | undefined {
  return /^[!-@[-`{-~]$/.test(key) ? key : undefined;
}

/** The American = key also bears the +, and zooming in is known by both. */
function namesOf(symbol: string): string[] {
  return symbol === "+" ? ["+", "="] : [symbol];
}

function prefixOf(command: boolean, alt: boolean, shift = false): string {
  return `${command ? "Mod+" : ""}${alt ? "Alt+" : ""}${shift ? "Shift+" : ""}`;
}

/** The letters preset goes by what a key types, and the speedcubing preset by where it is. */
function usualChord(press: KeyPress, byMeaning: boolean, command: boolean): string {
  const { key, code } = press;
  // An input method or a Russian layout types nothing Latin, and AZERTY's digits are shifted.
  const typesLatin = /^[!-~]$/.test(key) && !code.startsWith("Digit");
  const name = typesLatin && byMeaning ? key.toUpperCase() : nameByPosition(code);
  return prefixOf(command, press.altKey, press.shiftKey && name !== symbolOf(press)) + name;
}

/** The chords that a press stands for by the symbol that it types. */
function symbolChords(press: KeyPress, command: boolean, isMac: boolean): string[] {
  const symbol = symbolOf(press);
  if (!symbol) return [];
  const prefixes = [prefixOf(command, press.altKey)];
  // A Mac types symbols with Option, and Windows with Ctrl+Alt.
  const isThirdLevel = press.altKey && (isMac || press.ctrlKey) && symbol !== nameByPosition(press.code);
  if (isThirdLevel) prefixes.push(prefixOf(isMac && command, false));
  return prefixes.flatMap((prefix) => namesOf(symbol).map((name) => prefix + name));
}

/**
 * Names a key press: "R", "Shift+R", "Mod+Z", "?". Caps Lock changes nothing, and a lone modifier has no name.
 * A press can have several names: AZERTY's Ctrl+- is also Ctrl+6. A name that is `bound` goes before the others.
 */
export function chordOf(
  press: KeyPress,
  preset: KeyPreset,
  isMac: boolean,
  bound?: { has(chord: string): boolean },
): string | undefined {
  const { key, code } = press;
  if (/^(Shift|Control|Alt|Meta|CapsLock)/.test(code) || code === "" || key === "AltGraph") return undefined;
  const command = isMac ? press.metaKey : press.ctrlKey;
  if (isMac ? press.ctrlKey : press.metaKey) return undefined;
  const isBound = (chord: string): boolean => bound?.has(chord) ?? false;

  if (!isMac && key.length === 1 && press.getModifierState?.("AltGraph")) {
    // Windows may report AltGr as Ctrl+Alt as well.
    const prefix = prefixOf(command && !press.altKey, false);
    const typed = namesOf(key).map((name) => prefix + name);
    return typed.find(isBound) ?? prefix + key.toUpperCase();
  }
  const byMeaning = preset === "letters" || command || key === "?";
  const usual = usualChord(press, byMeaning, command);
  const typed = symbolChords(press, command, isMac);
  return (byMeaning ? [...typed, usual] : [usual, ...typed]).find(isBound) ?? usual;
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
