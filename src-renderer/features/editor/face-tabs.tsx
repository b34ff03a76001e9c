import type { JSX } from "preact";
import { faceNames } from "../../core/language/cube-words";
import { editorText } from "../../shared/i18n/editor";
import { useApp } from "../../ui/context";
import styles from "./editor.module.css";
import { faceletsOn } from "./entry-order";
import { paintedStyle } from "./paint";
import type { Painter } from "./painter";

/** Each face in small, to choose the one to paint. One with `flagged` stickers has a badge. */
export function FaceTabs({
  painter,
  flagged = [],
}: {
  painter: Painter;
  flagged?: readonly number[];
}): JSX.Element {
  const { shown, t } = useApp();
  const size = painter.size.value;
  return (
    <fieldset class={styles.faceTabs} aria-label={t(editorText.faces)} style={{ "--size": size }}>
      {painter.surface.faces().map((face) => {
        const facelets = faceletsOn(size, face);
        const isFlagged = facelets.some((facelet) => flagged.includes(facelet));
        return (
          <button
            key={face}
            type="button"
            class={isFlagged ? styles.flagged : undefined}
            aria-pressed={painter.face.value === face}
            onClick={() => painter.goToFace(face)}
          >
            <span class={styles.smallFace}>
              {facelets.map((facelet) => (
                <i key={facelet} style={paintedStyle(shown.scheme.value, shown.state.value[facelet])} />
              ))}
            </span>
            <span class={styles.name}>{t(faceNames[face])}</span>
            {isFlagged && <span class="visually-hidden">{t(editorText.toCheck)}</span>}
          </button>
        );
      })}
    </fieldset>
  );
}
