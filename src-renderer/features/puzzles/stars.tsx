import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import styles from "./puzzles.module.css";

/** Three stars, of which `count` are earned. They are as large as the text around them. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class={styles.stars} role="img" aria-label={useApp().t(playText.stars(count))}>
      {[1, 2, 3].map((star) => (
        <Star key={star} data-earned={star <= count} />
      ))}
    </span>
  );
}
