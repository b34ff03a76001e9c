import { Eraser } from "lucide-preact";
import type { JSX } from "preact";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { FACES, type Face } from "../../core/cube/face";
import { colourName } from "../../core/language/cube-words";
import { editorText } from "../../shared/i18n/editor";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import styles from "./editor.module.css";
import { Mark, paintedStyle } from "./paint";
import { COLOUR_KEYS, type Painter } from "./painter";

interface BrushesProps {
  readonly painter: Painter;
  /** Shows how many stickers of each colour the cube still lacks. */
  readonly counted?: boolean;
}

function Brush({ painter, counted, letter }: BrushesProps & { letter: Face }): JSX.Element {
  const { shown, t } = useApp();
  const state = shown.state.value;
  const colour = shown.scheme.value.palette[letter];
  const left = state.length / 6 - [...state].filter((sticker) => sticker === letter).length;
  const label =
    t(editorText.brush(colourName(colour), COLOUR_KEYS[colour])) + (counted ? t(editorText.left(left)) : "");
  return (
    <button
      type="button"
      class={styles.brush}
      aria-pressed={painter.brush.value === letter}
      title={label}
      onClick={() => {
        painter.brush.value = letter;
      }}
    >
      <span class="visually-hidden">{label}</span>
      <span aria-hidden="true" class={styles.swatch} style={paintedStyle(shown.scheme.value, letter)}>
        <Mark letter={letter} />
        {COLOUR_KEYS[colour]}
      </span>
      {counted && (
        <span aria-hidden="true" class={left < 0 ? "bad" : undefined}>
          {left === 0 ? "✓" : left}
        </span>
      )}
    </button>
  );
}

export function Brushes(props: BrushesProps): JSX.Element {
  const { brush } = props.painter;
  return (
    <fieldset class={styles.brushes} aria-label={useApp().t(editorText.colours)}>
      {FACES.map((letter) => (
        <Brush key={letter} letter={letter} {...props} />
      ))}
      <IconButton
        icon={Eraser}
        label={editorText.eraser}
        pressed={brush.value === UNPAINTED}
        onClick={() => {
          brush.value = UNPAINTED;
        }}
      />
    </fieldset>
  );
}
