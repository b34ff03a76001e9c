import { Wrench } from "lucide-preact";
import type { JSX } from "preact";
import { draft, editDraft, repairs } from "../../app/editor";
import { beginFromDraft } from "../../app/new-games";
import { inTurn } from "../../app/queue";
import { t } from "../../app/settings";
import type { Fault } from "../../core/cube/diagnosis/fault";
import type { Method } from "../../core/game/game";
import { commandNames } from "../../shared/i18n/commands";
import { editorText } from "../../shared/i18n/editor";
import { describeFault, describeRepair, mendByHand } from "../../shared/i18n/faults";

/** `mended` are the faults of a pasted text whose gaps the other stickers have filled. */
export function Solvable({ mended }: { mended: readonly Fault[] }): JSX.Element {
  const start = (method?: Method) => (): void => inTurn(() => beginFromDraft(method));
  return (
    <div class="card">
      {mended.map((fault) => (
        <p key={fault.fault}>{t(describeFault(fault, draft.value.palette))}</p>
      ))}
      <h3>{t(mended.length > 0 ? editorText.solvableAsFilled : editorText.solvable)}</h3>
      <p>{t(editorText.holdAsFirst)}</p>
      <div class="row wrap">
        <button type="button" class="primary" onClick={start("seven")}>
          {t(editorText.lesson)}
        </button>
        <button type="button" class="primary" onClick={start("short")}>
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
          onClick={() => editDraft({ stickers: repair.state })}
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
