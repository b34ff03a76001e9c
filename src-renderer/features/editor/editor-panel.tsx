import { ArrowRight, Redo2, Trash2, Undo2, X } from "lucide-preact";
import type { JSX } from "preact";
import { COLOURS } from "../../core/cube/colour";
import { FACES } from "../../core/cube/face";
import { colourName, faceNames } from "../../core/language/cube-words";
import { editorText } from "../../shared/i18n/editor";
import { scanText } from "../../shared/i18n/scan";
import { useApp } from "../../ui/context";
import { Choice, CommandButton, IconButton } from "../../ui/controls";
import { Fold } from "../../ui/fold";
import { Panel } from "../../ui/panel";
import styles from "./editor.module.css";
import { ENTRY_ORDER } from "./entry-order";
import { RemedyCard } from "./remedy";
import { useEditor } from "./use-editor";
import { Impossible, Solvable } from "./verdict";

function Guidance(): JSX.Element {
  const { t } = useApp();
  const { painter } = useEditor();
  const face = painter.face.value;
  return (
    <div class="card">
      <h3>{t(editorText.face(ENTRY_ORDER.indexOf(face) + 1, faceNames[face]))}</h3>
      <p>{t(editorText.howToPaint)}</p>
      <button type="button" class="primary" onClick={() => painter.stepFace(1)}>
        {t(editorText.nextFace)}
        <ArrowRight />
      </button>
    </div>
  );
}

function OtherFits(): JSX.Element | null {
  const { t } = useApp();
  const editor = useEditor();
  if (!editor.fits.value) return null;
  const { scans, index } = editor.fits.value;
  return (
    <>
      {scans.length > 1 && (
        <button type="button" onClick={() => editor.takeNextFit()}>
          {t(editorText.otherFit(index + 1, scans.length))}
        </button>
      )}
      {scans[index].mirrored && <p class="muted small">{t(scanText.mirrored)}</p>}
    </>
  );
}

function Doubts(): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const fits = editor.fits.value?.scans.length ?? 1;
  const [heading, help] =
    fits > 1
      ? [editorText.isThisIt, editorText.fitsHelp(fits)]
      : editor.scan.value?.unseen
        ? [editorText.checkSixth, editorText.sixthHelp]
        : [editorText.doubts(editor.doubtful.value.length), editorText.doubtsHelp];
  return (
    <div class="card">
      <h3>{t(heading)}</h3>
      <p>{t(help)}</p>
      <button type="button" class="primary" onClick={() => editor.confirmFace()}>
        {t(editor.hasDoubtsInView.value ? editorText.faceIsRight : editorText.showMe)}
      </button>
      <OtherFits />
    </div>
  );
}

function OtherColours(): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  return (
    <Fold title={t(editorText.otherColours)}>
      {FACES.map((letter, index) => (
        <Choice
          key={letter}
          label={editorText.colourNumber(index + 1)}
          value={editor.draft.value.palette[letter]}
          options={COLOURS.map((colour) => [colour, colourName(colour)])}
          onChange={(colour) => editor.recolour(letter, colour)}
        />
      ))}
    </Fold>
  );
}

export function EditorPanel(): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const { doubtful, draft, faults, filled, isComplete, isSolvable, pasteFaults } = editor;
  const wrong = pasteFaults.value.length > 0 ? pasteFaults.value : faults.value;
  const hasDoubts = isComplete.value && doubtful.value.length > 0;
  const tools = (
    <>
      <CommandButton id="edit.undo" icon={Undo2} iconOnly />
      <CommandButton id="edit.redo" icon={Redo2} iconOnly />
      <IconButton icon={Trash2} label={editorText.clear} onClick={() => editor.clear()} />
      <CommandButton id="solve.stop" icon={X} label={editorText.back} iconOnly />
    </>
  );
  return (
    <Panel title={editorText.title} tools={tools}>
      <div class={`stack ${styles.verdict}`} aria-live="polite">
        {!isComplete.value ? <Guidance /> : hasDoubts && <Doubts />}
        {isSolvable.value ? <Solvable /> : wrong.length > 0 && <Impossible faults={wrong} />}
        {editor.remedy.value && <RemedyCard remedy={editor.remedy.value} />}
      </div>
      {filled.value !== draft.value.stickers && <p class="muted small">{t(editorText.forced)}</p>}
      {!hasDoubts && <OtherFits />}
      <OtherColours />
    </Panel>
  );
}
