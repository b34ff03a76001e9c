import { diagnose, isSolvable, wrongCounts } from "../diagnosis/diagnose";
import type { Fault } from "../diagnosis/fault";
import { UNPAINTED } from "../diagnosis/scheme";
import type { Size } from "../state";
import { layoutsOf, type Order } from "./layouts";
import { type Lettered, letter } from "./lettering";
import { likeliest } from "./likeliest";
import { nearestSize, stickerCount, stickerRows } from "./sticker-rows";

export type { Order };

/** Room for a 7×7 in colour words, and a page of remarks. */
const MOST_STATE_CHARACTERS = 20_000;

export interface Draft extends Lettered {
  readonly size: Size;
}

export type StateReading =
  /** Every sticker was read; `faults` says whether the cube can be solved. */
  | (Draft & { readonly ok: true; readonly order: Order; readonly faults: readonly Fault[] })
  /** Stickers are missing, extra or unreadable; the draft has "?" in the gaps. */
  | { readonly ok: false; readonly faults: readonly Fault[]; readonly draft?: Draft };

/** As much of the cube as could be read. */
export function draftOf(reading: StateReading): Draft | undefined {
  return reading.ok ? reading : reading.draft;
}

function wrongLength(found: number): Fault & { fault: "length" } {
  return { fault: "length", found, expected: stickerCount(nearestSize(found)), faces: [], stickers: [] };
}

/** An unbroken string does not show where its missing sticker was, but mostly only one place makes a real cube. */
function withGapInPlace(padded: string): string {
  const stickers = padded.replace(UNPAINTED, "");
  const missing = wrongCounts(padded).at(0)?.colour ?? UNPAINTED;
  const withAt = (index: number, sticker: string): string =>
    stickers.slice(0, index) + sticker + stickers.slice(index);
  const gap = [...Array(padded.length).keys()].findLast((index) => isSolvable(withAt(index, missing)));
  return gap === undefined ? padded : withAt(gap, UNPAINTED);
}

/** Reads a cube of any size as people write it. */
export function readState(text: string): StateReading {
  if (text.length > MOST_STATE_CHARACTERS)
    return { ok: false, faults: [wrongLength(text.replace(/\s/g, "").length)] };
  const { rows, alphabet } = stickerRows(text);
  const symbols = rows.flatMap(({ words }) => words.flat());
  const size = nearestSize(symbols.length);
  const expected = stickerCount(size);
  if (Math.abs(symbols.length - expected) > 0.4 * expected)
    return { ok: false, faults: [wrongLength(symbols.length)] };

  const layouts = layoutsOf(rows, size);
  const readings = layouts.map(({ stickers }) => letter(stickers, alphabet));
  const chosen = likeliest(
    readings.map(({ state }) => state),
    alphabet.kind === "faces",
  );
  const { order, uneven } = layouts[chosen];
  const isOneShort = symbols.length === expected - 1 && uneven.length === 0 && order === "URFDLB";
  const { state } = readings[chosen];
  const draft = { size, ...readings[chosen], state: isOneShort ? withGapInPlace(state) : state };
  const gaps = [...draft.state].flatMap((sticker, index) => (sticker === UNPAINTED ? index : []));

  if (symbols.length !== expected || uneven.length > 0) {
    return { ok: false, faults: [{ ...wrongLength(symbols.length), faces: uneven, stickers: gaps }], draft };
  }
  if (gaps.length > 0) {
    const unknown = [...new Set(symbols)].filter((symbol) => !alphabet.symbols.includes(symbol));
    const counts = wrongCounts(draft.state);
    return {
      ok: false,
      faults: [{ fault: "colour-count", expected: size * size, counts, unknown, stickers: gaps }],
      draft,
    };
  }
  return { ok: true, ...draft, order, faults: diagnose(draft.state) };
}
