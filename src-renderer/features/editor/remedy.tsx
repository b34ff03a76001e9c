import { ArrowRight, Check } from "lucide-preact";
import type { JSX } from "preact";
import type { Remedy } from "../../core/cube/diagnosis/remedy";
import { regrips } from "../../core/cube/hold";
import { applyMoves, type State, sizeOf } from "../../core/cube/state";
import { editorText } from "../../shared/i18n/editor";
import { describeRemedy } from "../../shared/i18n/faults";
import { useApp } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import styles from "./editor.module.css";
import { useEditor } from "./use-editor";

/** The cube, turned so that the remedy's pieces are in sight. */
function InView({ state, remedy: { slots } }: { state: State; remedy: Remedy }): JSX.Element {
  const { shown } = useApp();
  const faces = slots.flatMap((slot) => slot.faces);
  const holds = regrips(sizeOf(state));
  const { rotations } =
    holds.find(({ hold }) => faces.every((face) => [hold.U, hold.F, hold.R].includes(face))) ?? holds[0];
  const marks = Array.from(state, (_, at) =>
    slots.some(({ stickers }) => stickers.includes(at)) ? "+" : "-",
  );
  const emphasis = Array.from(applyMoves(marks.join(""), rotations), (mark) =>
    mark === "+" ? "piece" : "none",
  );
  return (
    <CubePicture
      width={88}
      state={applyMoves(state, rotations)}
      scheme={shown.scheme.value}
      emphasis={emphasis}
    />
  );
}

/** What to do if the real cube is as it was entered. */
export function RemedyCard({ remedy }: { remedy: Remedy }): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const { doubtful, draft, filled, repairs } = editor;
  const isOnlyWay = doubtful.value.length === 0 && repairs.value.length === 0;
  return (
    <div class="card">
      <h3>{t(editorText.reallySo)}</h3>
      <div class={styles.remedy}>
        <InView state={filled.value} remedy={remedy} />
        <ArrowRight />
        <InView state={remedy.state} remedy={remedy} />
      </div>
      <p>{t(describeRemedy(remedy, filled.value, draft.value.palette))}</p>
      <button
        type="button"
        class={isOnlyWay ? "primary" : undefined}
        onClick={() => editor.makeRepair(remedy)}
      >
        <Check />
        {t(editorText.remedied)}
      </button>
    </div>
  );
}
