import { Eraser, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS } from "../../core/cube/colour";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { FACES, type Face, isFace } from "../../core/cube/face";
import { centreOf, sizeOf } from "../../core/cube/state";
import { commandNames, menuText } from "../../shared/i18n/commands";
import { colourName, faceNames } from "../../shared/i18n/cube-words";
import { editorText, regripText } from "../../shared/i18n/editor";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { Choice, CommandButton, IconButton } from "../../ui/controls";
import { Fold } from "../../ui/fold";
import { Panel } from "../../ui/panel";
import { COLOUR_KEYS, ENTRY_ORDER, TOP_WHILE_ENTERING } from "./editor";
import { Mark, Net, paintedStyle } from "./net";
import { useEditor } from "./use-editor";
import { Impossible, Solvable } from "./verdict";

function Guidance(): JSX.Element {
  const { t } = useApp();
  const { caretFace, draft, filled } = useEditor();
  const [face, state, { palette }] = [caretFace.value, filled.value, draft.value];
  const [front, top] =
    sizeOf(state) === 3 ? [face, TOP_WHILE_ENTERING[face]].map((side) => centreOf(state, side)) : [];
  const byCentres =
    isFace(front) && isFace(top) && editorText.centres(colourName(palette[front]), colourName(palette[top]));
  return (
    <div class="card guidance">
      <h3>{t(editorText.face(ENTRY_ORDER.indexOf(face) + 1, faceNames[face]))}</h3>
      <p>
        {!(byCentres && face === "F") && t(regripText[face])} {byCentres && t(byCentres)}
      </p>
    </div>
  );
}

function Brush({ letter }: { letter: Face }): JSX.Element {
  const { shown, t } = useApp();
  const { brush, draft, filled } = useEditor();
  const colour = draft.value.palette[letter];
  const left = filled.value.length / 6 - [...filled.value].filter((sticker) => sticker === letter).length;
  const label = t(editorText.brush(colourName(colour), COLOUR_KEYS[colour], left));
  return (
    <button
      type="button"
      class="brush"
      aria-pressed={brush.value === letter}
      title={label}
      onClick={() => {
        brush.value = letter;
      }}
    >
      <span class="visually-hidden">{label}</span>
      <span aria-hidden="true" class="swatch" style={paintedStyle(shown.scheme.value, letter)}>
        <Mark letter={letter} />
        {COLOUR_KEYS[colour]}
      </span>
      <span aria-hidden="true" class={left < 0 ? "bad" : undefined}>
        {left}
      </span>
    </button>
  );
}

export function EditorPanel(): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const { brush, draft, faults, pasteFaults } = editor;
  const size = sizeOf(draft.value.stickers) as 2 | 3;
  const wrong = pasteFaults.value.length > 0 ? pasteFaults.value : faults.value;
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const action = verdict.current?.querySelector("button") ?? verdict.current?.querySelector("p");
    if (wrong) action?.scrollIntoView({ block: "nearest" });
  }, [wrong?.length]);
  const tools = (
    <>
      <Choice
        bare
        label={menuText.size}
        value={size}
        options={([2, 3] as const).map((each) => [each, commandNames[`size.${each}`]])}
        onChange={(chosen) => editor.clear(chosen)}
      />
      <IconButton icon={Trash2} label={editorText.clear} onClick={() => editor.clear(size)} />
      <CommandButton id="solve.stop" icon={X} label={playText.backToGame} iconOnly />
    </>
  );
  return (
    <Panel title={editorText.title} tools={tools}>
      <fieldset class="brushes" aria-label={t(editorText.colours)}>
        {FACES.map((letter) => (
          <Brush key={letter} letter={letter} />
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
      <Net />
      <div ref={verdict} aria-live="polite">
        {faults.value?.length === 0 ? (
          <Solvable mended={pasteFaults.value} />
        ) : wrong ? (
          <Impossible faults={wrong} />
        ) : (
          <Guidance />
        )}
      </div>
      <Fold title={t(editorText.otherColours)}>
        {FACES.map((letter, index) => (
          <Choice
            key={letter}
            label={editorText.colourNumber(index + 1)}
            value={draft.value.palette[letter]}
            options={COLOURS.map((colour) => [colour, colourName(colour)])}
            onChange={(colour) => editor.recolour(letter, colour)}
          />
        ))}
      </Fold>
    </Panel>
  );
}
