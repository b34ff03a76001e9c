import { Wrench } from "lucide-preact";
import type { JSX } from "preact";
import type { Fault } from "../../core/cube/diagnosis/fault";
import { commandNames } from "../../shared/i18n/commands";
import { editorText } from "../../shared/i18n/editor";
import { describeFault, describeRepair, mendByHand } from "../../shared/i18n/faults";
import { useApp } from "../../ui/context";
import { useEditor } from "./use-editor";

/** `mended` are the faults of a pasted text whose gaps the other stickers have filled. */
export function Solvable({ mended }: { mended: readonly Fault[] }): JSX.Element {
  const { queue, t } = useApp();
  const editor = useEditor();
  const { draft } = editor;
  const start = (solve?: "solve.seven" | "solve.short") => (): void =>
    queue.enqueue(() => editor.finish(solve));
  return (
    <div class="card">
      {mended.map((fault) => (
        <p key={fault.fault}>{t(describeFault(fault, draft.value.palette))}</p>
      ))}
      <h3>{t(mended.length > 0 ? editorText.solvableAsFilled : editorText.solvable)}</h3>
      <p>{t(editorText.holdAsFirst)}</p>
      <div class="row wrap">
        <button type="button" class="primary" onClick={start("solve.seven")}>
          {t(editorText.lesson)}
        </button>
        <button type="button" class="primary" onClick={start("solve.short")}>
          {t(commandNames["solve.short"])}
        </button>
        <button type="button" class="link" onClick={start()}>
          {t(editorText.justPlay)}
        </button>
      </div>
    </div>
  );
}

export function Impossible({ faults }: { faults: readonly Fault[] }): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const { draft, repairs } = editor;
  const { palette } = draft.value;
  return (
    <div class="card problem">
      <h3>{t(editorText.impossible)}</h3>
      {faults.map((fault) => (
        <p key={fault.fault}>{t(describeFault(fault, palette))}</p>
      ))}
      {repairs.value.length > 0 && <p class="topic">{t(editorText.likelySlips)}</p>}
      {repairs.value.map((repair) => (
        <button
          key={repair.state}
          type="button"
          class="way repair"
          onClick={() => editor.edit({ stickers: repair.state })}
        >
          <Wrench />
          {t(describeRepair(repair, palette))}
        </button>
      ))}
      {faults
        .flatMap((fault) => mendByHand(fault) ?? [])
        .map((advice) => (
          <p key={advice.en}>{t(advice)}</p>
        ))}
    </div>
  );
}
