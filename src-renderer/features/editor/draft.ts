// Changes to a draft, as plain functions.
import type { Colour, Palette } from "../../core/cube/colour";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { anatomyOf } from "../../core/cube/diagnosis/slots";
import { FACES, type Face, mapFaces } from "../../core/cube/face";
import { sizeOf, solvedState } from "../../core/cube/state";
import { stickersOn } from "../../core/following/find-slip";
import type { Draft } from "../../shared/documents/drafts";
import { faceOf } from "./entry-order";
import type { Paint } from "./painter";

/** Only the fixed centres are painted, as a suggestion of how to hold the cube. */
export function blankDraft(size: number, palette: Palette): Draft {
  const { fixedCentres } = anatomyOf(size);
  const letters = Array.from(solvedState(size), (letter, at) =>
    fixedCentres.includes(at) ? letter : UNPAINTED,
  );
  return { stickers: letters.join(""), palette };
}

export function isBegun({ stickers }: Draft): boolean {
  return stickers.replaceAll(UNPAINTED, "").length > anatomyOf(sizeOf(stickers)).fixedCentres.length;
}

/** Two fixed centres never share a colour, so painting one hands its old colour to the other. */
export function painted(draft: Draft, facelet: number, paint: Paint): Draft {
  const stickers = [...draft.stickers];
  const { fixedCentres } = anatomyOf(sizeOf(draft.stickers));
  const twin = fixedCentres.find((centre) => stickers[centre] === paint);
  if (twin !== undefined && paint !== UNPAINTED && fixedCentres.includes(facelet))
    stickers[twin] = stickers[facelet];
  stickers[facelet] = paint;
  return { ...draft, stickers: stickers.join(""), doubtful: draft.doubtful?.filter((at) => at !== facelet) };
}

/** Calls a letter by another colour; if that colour is in use, the two change places. */
export function recoloured(draft: Draft, letter: Face, colour: Colour): Draft {
  const { palette } = draft;
  const renamed = (face: Face): Colour => (palette[face] === colour ? palette[letter] : palette[face]);
  return {
    ...draft,
    colours: undefined,
    palette: mapFaces((face) => (face === letter ? colour : renamed(face))),
  };
}

/** Leaves out the centres of unfinished faces, which may still be the suggested ones. */
export function withoutSuggestions(stickers: string): string {
  const size = sizeOf(stickers);
  const { fixedCentres } = anatomyOf(size);
  const unfinished = FACES.filter((face) => stickersOn(stickers, face).includes(UNPAINTED));
  return Array.from(stickers, (letter, at) =>
    fixedCentres.includes(at) && unfinished.includes(faceOf(size, at)) ? UNPAINTED : letter,
  ).join("");
}
