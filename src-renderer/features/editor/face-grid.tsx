import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { anatomyOf } from "../../core/cube/diagnosis/slots";
import { isFace } from "../../core/cube/face";
import { colourName, faceNames } from "../../core/language/cube-words";
import { editorText } from "../../shared/i18n/editor";
import { useApp } from "../../ui/context";
import styles from "./editor.module.css";
import { faceletsOn } from "./entry-order";
import { Mark, paintedStyle } from "./paint";
import type { Painter } from "./painter";

export interface Marks {
  readonly suspects?: readonly number[];
  readonly doubtful?: readonly number[];
  /** The cube after a repair. A sticker that would change shows its new colour in a corner. */
  readonly proposed?: string;
}

interface GridProps extends Marks {
  readonly painter: Painter;
}

function Sticker({
  facelet,
  painter,
  suspects,
  doubtful,
  proposed,
}: GridProps & { facelet: number }): JSX.Element {
  const { shown, t } = useApp();
  const size = painter.size.value;
  const scheme = shown.scheme.value;
  const letter = shown.state.value[facelet];
  const kinds = {
    caret: painter.caret.value === facelet,
    suspect: suspects?.includes(facelet),
    doubtful: doubtful?.includes(facelet),
    forced: letter !== UNPAINTED && painter.surface.stickers()[facelet] === UNPAINTED,
  };
  const colour = isFace(letter) ? colourName(scheme.palette[letter]) : editorText.unpainted;
  const row = (Math.floor(facelet / size) % size) + 1;
  const label = t(editorText.sticker(faceNames[painter.face.value], row, (facelet % size) + 1, colour));
  // Painting a fixed centre changes another face too, so a stroke passes over it.
  const isFixedCentre = anatomyOf(size).fixedCentres.includes(facelet);
  const dabIfPressed = ({ buttons }: PointerEvent): void => {
    if (buttons === 1) painter.dab(facelet);
  };
  return (
    <button
      type="button"
      class={Object.entries(kinds)
        .flatMap(([kind, applies]) => (applies ? styles[kind] : []))
        .join(" ")}
      style={paintedStyle(scheme, letter)}
      data-sticker={facelet}
      tabIndex={kinds.caret ? 0 : -1}
      aria-label={kinds.suspect || kinds.doubtful ? label + t(editorText.toCheck) : label}
      onPointerDown={dabIfPressed}
      onPointerEnter={isFixedCentre && letter !== UNPAINTED ? undefined : dabIfPressed}
      onClick={() => painter.dab(facelet)}
    >
      <Mark letter={letter} />
      {proposed && proposed[facelet] !== letter && <i style={paintedStyle(scheme, proposed[facelet])} />}
    </button>
  );
}

/** The caret's face of the cube on show, large, to be painted. */
export function FaceGrid(props: GridProps): JSX.Element {
  const { caret, face, size } = props.painter;
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (grid.current?.matches(":focus-within"))
      grid.current.querySelector<HTMLElement>(`.${styles.caret}`)?.focus();
  }, [caret.value]);
  return (
    <div class={styles.faceSlot}>
      <div ref={grid} class={styles.faceGrid} style={{ "--size": size.value }}>
        {faceletsOn(size.value, face.value).map((facelet, cell) => (
          <Sticker key={cell} facelet={facelet} {...props} />
        ))}
      </div>
    </div>
  );
}
