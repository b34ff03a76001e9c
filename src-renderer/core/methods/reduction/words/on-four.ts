import type { Text } from "../../../language/text";
import type { Wording } from "../../../teaching/words";

/** A 4×4 needs no bars, and its edges are just two twins, with no middle piece to go by. */
export function onFour(four: Text, bigger: Text): Wording {
  return ({ size }) => (size === 4 ? four : bigger);
}
