import type { JSX } from "preact";
import { type Corners, perspectiveOnto, project } from "../../core/scan/grid/perspective";
import { range } from "../../core/scan/numbers";
import styles from "./scanner.module.css";

interface GridLinesProps {
  readonly corners: Corners;
  readonly size: number;
  readonly class?: string;
}

/** A face's rows and columns, laid over the picture that its parent is filled by. */
export function GridLines({ corners, size, class: kind = "" }: GridLinesProps): JSX.Element {
  const perspective = perspectiveOnto(corners, size);
  const at = (x: number, y: number): string => Object.values(project(perspective, { x, y })).join();
  const path = range(size + 1)
    .map((line) => `M${at(line, 0)}L${at(line, size)}M${at(0, line)}L${at(size, line)}`)
    .join("");
  return (
    <svg class={`${styles.scanGrid} ${kind}`} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path class={styles.halo} d={path} />
      <path d={path} />
    </svg>
  );
}
