// Renaming a cube's colours.
import { FACES } from "./face";
import type { State } from "./state";

/** Gives each letter its new name. Any other, such as that of an unpainted sticker, stays. */
export function renameLetters(state: State, names: Readonly<Partial<Record<string, string>>>): State {
  let renamed = "";
  for (const letter of state) renamed += names[letter] ?? letter;
  return renamed;
}

/** Names each of six `letters` after the face in its place in U R F D L B. */
export function relabel(state: State, letters: string): State {
  let renamed = "";
  for (const letter of state) renamed += FACES[letters.indexOf(letter)] ?? letter;
  return renamed;
}

/** Undoes `relabel`. */
export function unlettered(state: State, letters: string): State {
  return renameLetters(state, Object.fromEntries(FACES.map((face, index) => [face, letters[index]])));
}
