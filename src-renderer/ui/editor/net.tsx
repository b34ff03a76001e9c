import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { brush, caret, draft, ENTRY_ORDER, editorEmphasis, moveCaret, paint } from "../../app/editor";
import { t } from "../../app/settings";
import { scheme, shownSize, shownState } from "../../app/state";
import { FACES, isFace } from "../../core/cube/face";
import { NET_CELLS } from "../../core/cube/net";
import { colourName, faceNames } from "../../shared/i18n/cube-words";
import { editorText } from "../../shared/i18n/editor";
import { MARKS } from "../../shared/marks";
import { inkOn } from "../../shared/schemes";

/** The style of a button in a letter's colour. */
export function paintedStyle(letter: string): { background: string; color: string } | undefined {
  const hex = isFace(letter) ? scheme.value.hexes[letter] : undefined;
  return hex ? { background: hex, color: inkOn(hex) } : undefined;
}

export function Mark({ letter }: { letter: string }): JSX.Element | null {
  if (!scheme.value.marked || !isFace(letter)) return null;
  return (
    <svg class="mark" viewBox="-.4 -.4 .8 .8" aria-hidden="true">
      <path d={MARKS[letter]} />
    </svg>
  );
}

function Sticker({ index }: { index: number }): JSX.Element {
  const size = shownSize.value;
  const letter = shownState.value[index];
  const colour = isFace(letter) ? colourName(scheme.value.palette[letter]) : editorText.unpainted;
  const face = faceNames[FACES[Math.floor(index / size ** 2)]];
  const kinds = {
    caret: caret.value === index,
    suspect: editorEmphasis.value.piece.includes(index),
    forced: letter !== draft.value.stickers[index],
  };
  const apply = (): void => {
    moveCaret(index);
    paint(index, brush.peek());
  };
  return (
    <button
      type="button"
      class={Object.entries(kinds)
        .flatMap(([kind, applies]) => (applies ? kind : []))
        .join(" ")}
      style={paintedStyle(letter)}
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
  const size = shownSize.value;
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
