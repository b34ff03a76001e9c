import type { JSX } from "preact";
import { isFace } from "../../core/cube/face";
import { MARKS } from "../../shared/colours/marks";
import { inkOn, type Scheme } from "../../shared/colours/schemes";
import { useApp } from "../../ui/context";
import styles from "./editor.module.css";

/** The style of an element in a letter's colour. */
export function paintedStyle(
  { hexes }: Scheme,
  letter: string,
): { background: string; color: string } | undefined {
  return isFace(letter) ? { background: hexes[letter], color: inkOn(hexes[letter]) } : undefined;
}

/** A letter's shape, in the scheme for the colour-blind. */
export function Mark({ letter }: { letter: string }): JSX.Element | null {
  const { scheme } = useApp().shown;
  if (!scheme.value.marked || !isFace(letter)) return null;
  return (
    <svg class={styles.mark} viewBox="-.4 -.4 .8 .8" aria-hidden="true">
      <path d={MARKS[letter]} />
    </svg>
  );
}
