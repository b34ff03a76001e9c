import type { ComponentChildren, JSX } from "preact";
import type { Text } from "../../core/language/text";
import { useApp } from "../../ui/context";
import { StageArea } from "../../ui/stage/stage-area";
import { Brushes } from "./brushes";
import styles from "./editor.module.css";
import { FaceGrid, type Marks } from "./face-grid";
import { FaceTabs } from "./face-tabs";
import type { Painter } from "./painter";

interface EaselProps extends Marks {
  readonly painter: Painter;
  /** How to hold the real cube for the face in view. */
  readonly grip: Text;
  readonly counted?: boolean;
  /** Shown above the turning cube, beside the face. */
  readonly children?: ComponentChildren;
}

/** The layout for painting: the cube turned to a face, and that face large, with the brushes. */
export function Easel({ painter, grip, counted, children, ...marks }: EaselProps): JSX.Element {
  return (
    <div class={styles.easel}>
      <FaceTabs painter={painter} flagged={[...(marks.suspects ?? []), ...(marks.doubtful ?? [])]} />
      <p class={styles.grip} aria-live="polite">
        {useApp().t(grip)}
      </p>
      <div class={styles.beside}>
        {children}
        <StageArea plain />
      </div>
      <FaceGrid painter={painter} {...marks} />
      <Brushes painter={painter} counted={counted} />
    </div>
  );
}
