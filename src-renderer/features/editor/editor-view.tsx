import { Camera } from "lucide-preact";
import type { JSX } from "preact";
import { isFace } from "../../core/cube/face";
import { centreOf } from "../../core/cube/state";
import { colourName, faceNames } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import type { Scan } from "../../core/scan/scan";
import { editorText, regripText } from "../../shared/i18n/editor";
import { useApp, useFeature } from "../../ui/context";
import { PictureCanvas } from "../../ui/picture-canvas";
import { createScanner } from "../scanner";
import { Easel } from "./easel";
import type { Editor } from "./editor";
import styles from "./editor.module.css";
import { faceletsOn, holdToEnter } from "./entry-order";
import { useEditor } from "./use-editor";

/** By its centres where the cube has them, and otherwise by the way from the front. */
function gripFor({ painter, filled, draft, scan }: Editor): Text {
  const face = painter.face.value;
  const { palette } = draft.value;
  const sides = painter.size.value % 2 === 1 ? [face, holdToEnter(face).U] : [];
  const [front, top] = sides.map((side): string => centreOf(filled.value, side));
  if (isFace(front) && isFace(top))
    return editorText.centres(colourName(palette[front]), colourName(palette[top]));
  return scan.value ? editorText.findFace : regripText[face];
}

function Photo({ scan }: { scan: Scan }): JSX.Element {
  const { queue, t } = useApp();
  const scanner = useFeature(createScanner);
  const { doubtful, painter, suspects } = useEditor();
  const face = painter.face.value;
  const marked = [...doubtful.value, ...suspects.value];
  return (
    <div class={styles.facePhoto}>
      {face !== scan.unseen && (
        <div class={styles.frame} style={{ "--size": scan.size }}>
          <PictureCanvas picture={scan.faces[face].picture} label={t(editorText.picture(faceNames[face]))} />
          <div class={styles.rings}>
            {faceletsOn(scan.size, face).map((facelet) => (
              <i key={facelet} class={marked.includes(facelet) ? styles.ring : undefined} />
            ))}
          </div>
        </div>
      )}
      <button type="button" onClick={() => queue.enqueue(() => scanner.retake(scan, face))}>
        <Camera />
        {t(face === scan.unseen ? editorText.takeSixth : editorText.retake)}
      </button>
    </div>
  );
}

export function EditorView(): JSX.Element {
  const editor = useEditor();
  const scan = editor.scan.value;
  return (
    <Easel
      painter={editor.painter}
      grip={gripFor(editor)}
      counted
      suspects={editor.suspects.value}
      doubtful={editor.doubtful.value}
      proposed={editor.chosenRepair.value?.state}
    >
      {scan && <Photo scan={scan} />}
    </Easel>
  );
}
