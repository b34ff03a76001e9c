import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Case } from "../../../core/cases/case";
import { probabilityOf } from "../../../core/cases/recognise";
import { sentences, type Text } from "../../../core/language/text";
import { formatMs } from "../../../core/timer/result";
import { MODES, paceOf } from "../../../core/trainer/record";
import type { Topic } from "../../../core/trainer/topic";
import { playText } from "../../../shared/i18n/play";
import { caseText, modeNames, statusNames } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import { IconButton } from "../../../ui/controls";
import { Panel } from "../../../ui/panel";
import { chooseMethod } from "../../tutor";
import { Answer } from "../answer";
import { type Progress, STATUSES } from "../progress";
import type { Trainer } from "../trainer";
import styles from "../trainer.module.css";
import { takeAlgorithm } from "./own-algorithm";
import { Segmented } from "./segmented";

function OwnAlgorithm({ progress, of: each }: { progress: Progress; of: Case }): JSX.Element {
  const { t } = useApp();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Text | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    const problem = takeAlgorithm(progress, each, typed);
    setRefusal(problem);
    if (!problem) setTyped("");
  };
  const type = (text: string): void => {
    setTyped(text);
    setRefusal(undefined);
  };
  return (
    <form class={styles.own} onSubmit={submit}>
      <label for="own-algorithm">{t(caseText.own)}</label>
      <div class="row">
        <input
          id="own-algorithm"
          type="text"
          spellcheck={false}
          placeholder={t(caseText.ownHint)}
          aria-invalid={refusal !== undefined}
          value={typed}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        {typed.trim() !== "" && <button type="submit">{t(caseText.use)}</button>}
      </div>
      <p class="bad" role="alert">
        {refusal && t(refusal)}
      </p>
      {each.name in progress.algorithms.content.value.own && (
        <button type="button" class="link" onClick={() => progress.setAlgorithm(each.name)}>
          {t(caseText.usual)}
        </button>
      )}
    </form>
  );
}

function Paces({ progress, name }: { progress: Progress; name: string }): JSX.Element | null {
  const { t } = useApp();
  const tries = progress.training.content.value.tries[name];
  const paces = MODES.flatMap((mode) => {
    const pace = paceOf(tries, mode);
    return pace ? { mode, times: [pace.recognitionMs, pace.executionMs] } : [];
  });
  if (paces.length === 0) return null;
  return (
    <table class="figures">
      <thead>
        <tr>
          {[caseText.lastTries, caseText.recognition, caseText.execution].map((heading) => (
            <th key={heading.en}>{t(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {paces.map(({ mode, times }) => (
          <tr key={mode}>
            <th scope="row">{t(modeNames[mode])}</th>
            {times.map((ms, index) => (
              <td key={index}>{ms === undefined ? "–" : formatMs(ms)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CaseDetails({
  trainer,
  topic,
  of: each,
}: {
  trainer: Trainer;
  topic: Topic;
  of: Case;
}): JSX.Element {
  const app = useApp();
  const { queue, settings, t } = app;
  const isCfop = settings.method.value === "cfop";
  const { progress, picked } = trainer;
  const { name } = topic;
  const status = progress.statusOf(name);
  const action = useRef<HTMLButtonElement>(null);
  // The keyboard goes to the details, and comes back to the tile.
  useEffect(() => {
    const tile = document.activeElement;
    if (!(tile instanceof HTMLElement)) return undefined;
    if (!tile.matches(":focus-visible")) return undefined;
    action.current?.focus();
    return () => tile.focus();
  }, []);
  const close = (): void => {
    picked.value = undefined;
  };
  const begin = (): unknown =>
    status === "known" ? trainer.drillCases([name], trainer.solvingMode) : trainer.learn([name]);
  const odds = caseText.odds(probabilityOf(each));
  return (
    <Panel title={topic.title} tools={<IconButton icon={X} label={playText.close} onClick={close} />}>
      <Answer topic={topic} isUntitled />
      <div class={styles.overview}>
        <Segmented
          label={caseText.status}
          value={status}
          options={STATUSES.map((option) => [option, statusNames[option]])}
          onChange={(chosen) => progress.setStatus([name], chosen)}
        />
        <button ref={action} type="button" onClick={() => queue.enqueue(begin)}>
          {t(status === "known" ? caseText.drillIt : caseText.learnIt)}
        </button>
      </div>
      <p class="small muted">
        {t(topic.size === 3 && isCfop ? sentences(odds, caseText.knownMeans) : odds)}
        {topic.size === 3 && !isCfop && (
          <button type="button" class="link" onClick={() => chooseMethod(app, "cfop")}>
            {t(caseText.useCfop)}
          </button>
        )}
      </p>
      <OwnAlgorithm progress={progress} of={each} />
      <Paces progress={progress} name={name} />
    </Panel>
  );
}
