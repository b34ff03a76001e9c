import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACES, isFace } from "../../core/cube/face";
import { NET_CELLS } from "../../core/cube/net";
import { colourName, faceNames } from "../../shared/i18n/cube-words";
import { editorText } from "../../shared/i18n/editor";
import { MARKS } from "../../shared/marks";
import { inkOn, type Scheme } from "../../shared/schemes";
import { useApp } from "../../ui/context";
import { ENTRY_ORDER } from "./editor";
import { useEditor } from "./use-editor";

/** The style of a button in a letter's colour. */
export function paintedStyle(
  { hexes }: Scheme,
  letter: string,
): { background: string; color: string } | undefined {
  const hex = isFace(letter) ? hexes[letter] : undefined;
  return hex ? { background: hex, color: inkOn(hex) } : undefined;
}

export function Mark({ letter }: { letter: string }): JSX.Element | null {
  const { scheme } = useApp().shown;
  if (!scheme.value.marked || !isFace(letter)) return null;
  return (
    <svg class="mark" viewBox="-.4 -.4 .8 .8" aria-hidden="true">
      <path d={MARKS[letter]} />
    </svg>
  );
}

function Sticker({ index }: { index: number }): JSX.Element {
  const { shown, t } = useApp();
  const editor = useEditor();
  const { brush, caret, draft, filled, marks } = editor;
  const size = shown.size.value;
  const letter = filled.value[index];
  const colour = isFace(letter) ? colourName(shown.scheme.value.palette[letter]) : editorText.unpainted;
  const face = faceNames[FACES[Math.floor(index / size ** 2)]];
  const kinds = {
    caret: caret.value === index,
    suspect: marks.value.piece.includes(index),
    forced: letter !== draft.value.stickers[index],
  };
  const apply = (): void => {
    editor.moveCaret(index);
    editor.paint(index, brush.peek());
  };
  return (
    <button
      type="button"
      class={Object.entries(kinds)
        .flatMap(([kind, applies]) => (applies ? kind : []))
        .join(" ")}
      style={paintedStyle(shown.scheme.value, letter)}
      data-sticker={index}
      tabIndex={kinds.caret ? 0 : -1}
      aria-label={t(
        editorText.sticker(face, (Math.floor(index / size) % size) + 1, (index % size) + 1, colour),
      )}
      onClick={apply}
    >
      <Mark letter={letter} />
    </button>
  );
}

export function Net(): JSX.Element {
  const { shown } = useApp();
  const { caret } = useEditor();
  const size = shown.size.value;
  const net = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (net.current?.matches(":focus-within"))
      net.current.querySelector<HTMLElement>(`[data-sticker="${caret.peek()}"]`)?.focus();
  }, [caret.value]);
  return (
    <div ref={net} class="net" style={{ "--size": size }}>
      {ENTRY_ORDER.map((face) => (
        <div
          key={face}
          class="net-face"
          style={{ gridColumn: String(NET_CELLS[face][0] + 1), gridRow: String(NET_CELLS[face][1] + 1) }}
        >
          {[...Array(size * size).keys()].map((cell) => (
            <Sticker key={cell} index={FACES.indexOf(face) * size * size + cell} />
          ))}
        </div>
      ))}
    </div>
  );
}
