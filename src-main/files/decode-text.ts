import { plainText } from "../../src-renderer/core/cube/reading/plain-text";
import { colourOf, faceNamed } from "../../src-renderer/core/cube/reading/symbols";

/**
 * What Windows saves as "ANSI" in China, in Taiwan and in the West. Some versions of Node take
 * windows-1252 for Latin-1 and lose its curly quotes; windows-1254 has the same punctuation.
 */
const LEGACY_ENCODINGS = ["gb18030", "big5", "windows-1254"] as const;

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** UTF-16 shows itself by its byte-order mark, or by the zero halves of its ASCII characters. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 1000);
  // A stray zero or two is damage.
  if (start.filter((byte) => byte === 0).length <= start.length / 10) return undefined;
  return start.indexOf(0) % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** The share of a text's non-ASCII characters that mean something to the readers. */
function familiarity(text: string): number {
  const foreign = text.slice(0, 10_000).match(/[^\0-~]/gu) ?? [];
  const isFamiliar = (character: string): unknown =>
    plainText(character) !== character || colourOf(character) || faceNamed(character);
  return foreign.filter(isFamiliar).length / (foreign.length || 1);
}

function decodeLegacy(bytes: Uint8Array): string | undefined {
  const readings = LEGACY_ENCODINGS.flatMap((encoding) => decodeAs(encoding, bytes) ?? []);
  return readings.sort((a, b) => familiarity(b) - familiarity(a))[0];
}

/** A file's text, whichever editor saved it; nothing if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const wide = wideEncoding(bytes);
  const text = wide ? decodeAs(wide, bytes) : (decodeAs("utf-8", bytes) ?? decodeLegacy(bytes));
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what gives a binary file away
  return text === undefined || /[\0-\x08\x0e-\x19]/.test(text) ? undefined : text;
}
