import { Check, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Text } from "../../../core/language/text";
import { formatMs } from "../../../core/timer/result";
import { caseText, drillText } from "../../../shared/i18n/trainer";
import { useApp } from "../../../ui/context";
import type { Result, Sitting } from "../sitting";
import styles from "../trainer.module.css";

export function Times({
  recognitionMs,
  executionMs,
  isCross,
}: {
  recognitionMs?: number;
  executionMs?: number;
  isCross?: boolean;
}): JSX.Element {
  const { t } = useApp();
  const times = [
    [isCross ? caseText.planning : caseText.recognition, recognitionMs],
    [caseText.execution, executionMs],
  ] as const;
  return (
    <dl class={styles.times}>
      {times.map(
        ([name, ms]) =>
          ms !== undefined && (
            <div key={name.en}>
              <dt>{t(name)}</dt>
              <dd>{formatMs(ms)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface VerdictProps {
  readonly result: Result;
  readonly heading: Text;
  readonly remark?: Text;
  readonly children?: ComponentChildren;
}

export function Verdict({ result, heading, remark, children }: VerdictProps): JSX.Element {
  const { t } = useApp();
  const isGood = result.isClean || result.question.isTaught;
  return (
    <div class="stack" role="status">
      <div class={styles.verdict}>
        <span class={isGood ? "badge done" : `badge ${styles.again}`}>
          {isGood ? <Check /> : <RotateCcw />}
        </span>
        <b>{t(heading)}</b>
        {children}
      </div>
      {remark && <p>{t(remark)}</p>}
      {result.madeKnown && <p class="good">{t(drillText.nowKnown)}</p>}
    </div>
  );
}

const MOST_RECENT = 8;

/** The last tries, the latest first. */
export function Recent({ sitting }: { sitting: Sitting }): JSX.Element | null {
  const { t } = useApp();
  const results = sitting.results.value.slice(-MOST_RECENT).reverse();
  if (results.length === 0) return null;
  return (
    <table class={`figures muted ${styles.recent}`}>
      <tbody>
        {results.map(({ question, isClean, recognitionMs, executionMs }, index) => (
          <tr key={index}>
            <th scope="row">{t(question.topic.title)}</th>
            <td>
              {isClean
                ? [recognitionMs, executionMs]
                    .flatMap((ms) => (ms === undefined ? [] : formatMs(ms)))
                    .join(" + ")
                : t(drillText.notYet)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
