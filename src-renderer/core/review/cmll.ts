// Roux's corners have the cases of the 2×2's last layer.
import type { Case } from "../cases/case";
import { caseOn } from "../cases/recognise";
import type { Face } from "../cube/face";
import type { State } from "../cube/state";

export function cmllCase(cube: State, bottom: Face): Case | undefined {
  const corners = [...cube].filter((_, facelet) => [0, 2, 6, 8].includes(facelet % 9)).join("");
  return caseOn("cll", corners, bottom);
}

/** Only by its family: Roux's solvers do not number the cases as the 2×2's do. */
export function cmllName({ group }: Case): string {
  return `CMLL ${group === "oriented" ? "O" : group}`;
}
