import { ArrowRight, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { drillText } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import { CommandButton } from "../../../ui/controls";
import { Panel } from "../../../ui/panel";
import { TurnCaption, TurnItButton } from "../../tutor";
import { Answer } from "../answer";
import styles from "../trainer.module.css";
import type { OnScreen } from "./on-screen";
import { Recent, Times, Verdict } from "./verdict";

type Props = { readonly drill: OnScreen };

function Asking({ drill }: Props): JSX.Element | null {
  const { t } = useApp();
  const question = drill.question.value;
  const guidance = drill.guidance.value;
  if (!question) return null;
  const { topic, isTaught } = question;
  if (!drill.showsAnswer.value)
    return (
      <>
        <p class={styles.task}>{t(drillText.tasks[topic.case?.stage ?? "cross"])}</p>
        <p class="muted">{t(drillText.timing)}</p>
        <Recent sitting={drill.sitting} />
      </>
    );
  return (
    <>
      {isTaught && drill.sitting.progress.statusOf(topic.name) === "new" && (
        <p class={styles.lead}>{t(drillText.taught)}</p>
      )}
      <Answer topic={topic} segments={guidance?.segments} current={guidance?.index} like={question.cube} />
      <p class="bad" role="status">
        {guidance?.hasStrayed && t(drillText.strayed)}
      </p>
    </>
  );
}

export function ScreenPanel({ drill }: Props): JSX.Element {
  const { queue, t } = useApp();
  const result = drill.result.value;
  const { title } = drill.sitting.agenda;
  if (!result)
    return (
      <Panel title={title}>
        <Asking drill={drill} />
      </Panel>
    );
  const { question, turns, hadHelp, isClean } = result;
  const { topic, cube, firstColour, isTaught } = question;
  const remark = hadHelp
    ? !isTaught && drillText.withHint
    : topic.case
      ? !isClean && drillText.longWay(turns, topic.par)
      : drillText.crossTurns(turns, topic.par);
  return (
    <Panel title={title}>
      <Verdict result={result} heading={drillText.solved} remark={remark || undefined}>
        {!hadHelp && <Times {...result} isCross={!topic.case} />}
      </Verdict>
      <Answer
        topic={topic}
        segments={topic.case ? undefined : topic.solution(cube, firstColour)}
        like={cube}
        isBrief
      />
      <div class={styles.actions}>
        <button type="button" class="large" onClick={() => queue.enqueue(() => drill.again())}>
          <RotateCcw />
          {t(drillText.again)}
        </button>
        <button type="button" class="large primary" onClick={() => queue.enqueue(() => drill.next())}>
          {t(drillText.next)}
          <ArrowRight />
        </button>
      </div>
    </Panel>
  );
}

export function ScreenCaption({ drill }: Props): JSX.Element | null {
  const { desks } = useApp();
  const move = drill.arrow;
  if (!move) return null;
  return (
    <TurnCaption before={desks.learn.game.value.position} move={move}>
      <TurnItButton asked={() => drill.arrow} />
    </TurnCaption>
  );
}

export function ScreenTools({ drill }: Props): JSX.Element | null {
  if (drill.result.value) return null;
  return (
    <>
      <CommandButton id="edit.undo" icon={Undo2} />
      <CommandButton id="solve.hint" icon={Lightbulb} />
    </>
  );
}
