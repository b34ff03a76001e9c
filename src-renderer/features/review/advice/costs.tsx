// The tables of the advice. Each row that can be practised leads to its drill.
import type { ComponentChildren, JSX } from "preact";
import type { Size } from "../../../core/cube/state";
import { type Text, verbatim } from "../../../core/language/text";
import type { Advice } from "../../../core/review/advice/advice";
import { adviceText, costNames } from "../../../shared/i18n/advice";
import { stepName } from "../../../shared/i18n/solve-words";
import { useApp } from "../../../ui/context";
import { CasePicture } from "../case-picture";
import { type Drilled, drillOf } from "../drills";
import styles from "./advice.module.css";

export interface AdviceProps {
  readonly advice: Advice;
  readonly size: Size;
}

/** These are means, so they are rounded and not cut. */
export const seconds = (ms: number): string => (ms / 1000).toFixed(2);

function Table({
  headings,
  children,
}: {
  headings: readonly Text[];
  children: ComponentChildren;
}): JSX.Element {
  const { t } = useApp();
  return (
    <table class={`figures ${styles.costs}`}>
      <thead>
        <tr>
          <td />
          {headings.map((heading) => (
            <th key={heading.en} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function RowHead({
  name,
  drilled,
  children,
}: {
  name: Text;
  drilled: Drilled;
  children?: ComponentChildren;
}): JSX.Element {
  const app = useApp();
  const drill = drillOf(app, drilled);
  return (
    <th scope="row">
      <div class="row">
        {children}
        {drill ? (
          <button type="button" class="link" title={app.t(adviceText.drillThis(name))} onClick={drill}>
            {app.t(name)}
          </button>
        ) : (
          app.t(name)
        )}
      </div>
    </th>
  );
}

/** A change of less than a tenth, or of a few hundredths of a second, is not called one. */
function trendOf(before: number, now: number): string {
  if (Math.abs(now - before) < Math.max(before / 10, 50)) return "muted";
  return now < before ? "good" : "bad";
}

export function Costs({ advice: { costs, finish }, size }: AdviceProps): JSX.Element {
  const { palette } = useApp().shown.chosenScheme.value;
  const hasLately = costs.some(({ latelyMs }) => latelyMs !== undefined);
  return (
    <Table headings={hasLately ? [adviceText.all, adviceText.lately] : [adviceText.all]}>
      {costs.map(({ kind, step, msPerSolve, latelyMs, cases }) => (
        <tr key={`${kind} ${step}`}>
          <RowHead
            name={costNames[kind](step ? stepName(step, size, palette) : verbatim(""), cases?.length ?? 0)}
            drilled={{ size, finish, step, cases }}
          />
          <td>{seconds(msPerSolve)}</td>
          {hasLately && (
            <td class={trendOf(msPerSolve, latelyMs ?? msPerSolve)}>{seconds(latelyMs ?? msPerSolve)}</td>
          )}
        </tr>
      ))}
    </Table>
  );
}

export function CaseCosts({ advice: { cases, finish }, size }: AdviceProps): JSX.Element {
  const { t } = useApp();
  return (
    <Table headings={[adviceText.takes, adviceText.perSolve]}>
      {cases.map((each) => (
        <tr key={each.case}>
          <RowHead name={verbatim(each.case)} drilled={{ size, finish, cases: [each.case] }}>
            <CasePicture name={each.case} />
          </RowHead>
          <td>
            {each.fault === "two-looks" && <span class="muted small">{t(adviceText.twoLooks)} </span>}
            {seconds(each.takesMs)}
          </td>
          <td>{(each.msPerSolve / 1000).toFixed(3)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function LearntCases({ advice: { learnt, finish }, size }: AdviceProps): JSX.Element {
  return (
    <Table headings={[adviceText.before, adviceText.now]}>
      {learnt.map((each) => (
        <tr key={each.case}>
          <RowHead name={verbatim(each.case)} drilled={{ size, finish, cases: [each.case] }}>
            <CasePicture name={each.case} />
          </RowHead>
          <td>{seconds(each.beforeMs)}</td>
          <td class={trendOf(each.beforeMs, each.afterMs)}>{seconds(each.afterMs)}</td>
        </tr>
      ))}
    </Table>
  );
}
