import { diagnose, wrongCounts } from "../diagnosis/diagnose";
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
  const draft = { size, ...readings[chosen] };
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
