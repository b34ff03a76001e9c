import { GraduationCap, Wrench, Zap } from "lucide-preact";
import type { JSX } from "preact";
import type { Fault } from "../../core/cube/diagnosis/fault";
import type { Repair } from "../../core/cube/diagnosis/repair";
import { editorText } from "../../shared/i18n/editor";
import { describeFault, describeRepair } from "../../shared/i18n/faults";
import { useApp } from "../../ui/context";
import { Fold } from "../../ui/fold";
import { WayButton } from "../../ui/way-button";
import styles from "./editor.module.css";
import { playWith } from "./play-with";
import { useEditor } from "./use-editor";

const WAYS = [
  { id: "solve.short", Icon: Zap, name: editorText.quickest, note: editorText.quickestNote },
  { id: "solve.guided", Icon: GraduationCap, name: editorText.learn, note: editorText.learnNote },
] as const;

export function Solvable(): JSX.Element {
  const app = useApp();
  const { commands, queue, t } = app;
  const editor = useEditor();
  const { doubtful, draft, errand, needsSolving, pasteFaults } = editor;
  const verdict = pasteFaults.value.length > 0 ? editorText.solvableAsFilled : editorText.solvable;
  return (
    <div class="card">
      {pasteFaults.value.map((fault) => (
        <p key={fault.fault}>{t(describeFault(fault, draft.value.palette))}</p>
      ))}
      <h3>{t(needsSolving.value ? verdict : editorText.solvedAlready)}</h3>
      {needsSolving.value && errand.value && (
        <button
          type="button"
          class={doubtful.value.length === 0 ? "large primary" : "large"}
          onClick={() => editor.finishErrand()}
        >
          <GraduationCap />
          {t(errand.value.label)}
        </button>
      )}
      {needsSolving.value &&
        !errand.value &&
        WAYS.map(({ id, Icon, name, note }, index) => (
          <WayButton
            key={id}
            name={name}
            note={note}
            class={index === 0 && doubtful.value.length === 0 ? "primary" : ""}
            data-command={id}
            onClick={() => commands.run(id)}
          >
            <Icon />
          </WayButton>
        ))}
      <button
        type="button"
        class="link"
        onClick={() => queue.enqueue(() => playWith(app, editor.filled.peek(), draft.peek().palette))}
      >
        {t(editorText.justPlay)}
      </button>
    </div>
  );
}

function RepairChoice({ repair }: { repair: Repair }): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const isChosen = editor.chosenRepair.value === repair;
  const kind = editor.doubtful.value.length === 0 ? "primary" : undefined;
  return (
    <>
      <button
        type="button"
        class={`way ${styles.repair}`}
        aria-pressed={isChosen}
        onClick={() => editor.chooseRepair(repair)}
      >
        {t(describeRepair(repair, editor.draft.value.palette, { namesCentres: true }))}
      </button>
      {isChosen && (
        <button type="button" class={kind} onClick={() => editor.makeRepair(repair)}>
          <Wrench />
          {t(editorText.repair)}
        </button>
      )}
    </>
  );
}

export function Impossible({ faults }: { faults: readonly Fault[] }): JSX.Element {
  const { t } = useApp();
  const editor = useEditor();
  const { draft, isComplete, remedy, repairs, suspects } = editor;
  const [first, ...others] = faults.map((fault, index) => (
    <p key={index}>{t(describeFault(fault, draft.value.palette))}</p>
  ));
  return (
    <div class="card problem">
      <h3>{t(isComplete.value ? editorText.impossible : editorText.alreadyWrong)}</h3>
      {first}
      {repairs.value.length > 0 && <p class="topic">{t(editorText.likelySlips)}</p>}
      {repairs.value.map((repair) => (
        <RepairChoice key={repair.state} repair={repair} />
      ))}
      {repairs.value.length === 0 && !remedy.value && suspects.value.length > 0 && (
        <button type="button" onClick={() => editor.painter.goTo(suspects.value[0])}>
          {t(editorText.showMe)}
        </button>
      )}
      {others.length > 0 && <Fold title={t(editorText.moreFaults(others.length))}>{others}</Fold>}
    </div>
  );
}
