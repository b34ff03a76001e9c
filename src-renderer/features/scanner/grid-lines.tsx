import type { JSX } from "preact";
import type { Grid } from "../../core/scan/grid/grid";
import { perspectiveOnto, project } from "../../core/scan/grid/perspective";
import { range } from "../../core/scan/numbers";
import styles from "./scanner.module.css";

function linesOf({ corners, size }: Grid): string {
  const perspective = perspectiveOnto(corners, size);
  const at = (x: number, y: number): string => Object.values(project(perspective, { x, y })).join();
  return range(size + 1)
    .map((line) => `M${at(line, 0)}L${at(line, size)}M${at(0, line)}L${at(size, line)}`)
    .join("");
}

/** Faces' rows and columns, laid over the picture that their parent is filled by. */
export function GridLines({
  grids,
  class: kind = "",
}: {
  grids: readonly Grid[];
  class?: string;
}): JSX.Element | null {
  if (grids.length === 0) return null;
  const path = grids.map(linesOf).join("");
  return (
    <svg class={`${styles.scanGrid} ${kind}`} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path class={styles.halo} d={path} />
      <path d={path} />
    </svg>
  );
}
