import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatMs } from "../../../core/timer/result";
import { paceOf } from "../../../core/trainer/record";
import { caseText, drillText } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import { CasePicture } from "../answer";
import type { Sitting } from "../sitting";
import styles from "../trainer.module.css";

interface SummaryProps {
  readonly sitting: Sitting;
  onAgain(): void;
  onDone(): void;
}

/** How a sitting went, the weakest case first. */
export function Summary({ sitting, onAgain, onDone }: SummaryProps): JSX.Element {
  const { t } = useApp();
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => done.current?.focus({ preventScroll: true }), []);
  const { mode } = sitting.agenda;
  const results = sitting.results.value;
  const rows = [...new Map(results.map(({ question: { topic } }) => [topic.name, topic])).values()]
    .map((topic) => {
      const tries = results.filter(({ question }) => question.topic.name === topic.name);
      const pace = paceOf(
        tries.map((each) => ({ ...each, at: 0, mode })),
        mode,
      );
      return { topic, pace, all: tries.length, clean: tries.filter(({ isClean }) => isClean).length };
    })
    .sort((a, b) => a.clean / a.all - b.clean / b.all || (b.pace?.ms ?? 0) - (a.pace?.ms ?? 0));
  const columns = [
    ...(mode === "real" ? [] : ([["recognitionMs", caseText.recognition]] as const)),
    ...(mode === "recognition"
      ? []
      : ([["executionMs", mode === "real" ? drillText.timeColumn : caseText.execution]] as const)),
  ];
  return (
    <div class="screen">
      <div class={`${styles.page} ${styles.summary}`}>
        <h2>{t(drillText.over)}</h2>
        <p>{t(drillText.score(results.filter(({ isClean }) => isClean).length, results.length))}</p>
        <div class={styles.actions}>
          <button type="button" class="large" onClick={onAgain}>
            {t(drillText.oneMore)}
          </button>
          <button ref={done} type="button" class="large primary" onClick={onDone}>
            {t(drillText.done)}
          </button>
        </div>
        <table class="figures">
          <thead>
            <tr>
              <th>{t(drillText.caseColumn)}</th>
              <th>{t(drillText.rightColumn)}</th>
              {columns.map(([key, name]) => (
                <th key={key}>{t(name)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ topic, pace, all, clean }) => (
              <tr key={topic.name}>
                <th scope="row">
                  <span class="row">
                    {topic.case && <CasePicture of={topic.case} />}
                    {t(topic.title)}
                  </span>
                </th>
                <td class={clean < all ? "bad" : undefined}>{`${clean}/${all}`}</td>
                {columns.map(([key]) => (
                  <td key={key}>{pace?.[key] === undefined ? "–" : formatMs(pace[key])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
