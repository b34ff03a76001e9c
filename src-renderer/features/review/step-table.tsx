import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import { formatMs } from "../../core/timer/result";
import { reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import styles from "./review.module.css";

interface StepRow {
  readonly name: Text;
  readonly ms: number;
  readonly pauseMs: number;
  readonly turns: number;
}

interface StepTableProps {
  readonly rows: readonly StepRow[];
  readonly isTimed: boolean;
  /** The row that stands out. */
  readonly current: number;
  onPick?(row: number): void;
}

/** Each step's time, the pause at its start, and its turns, over their totals. */
export function StepTable({ rows, isTimed, current, onPick }: StepTableProps): JSX.Element {
  const { t } = useApp();
  const total = (field: "ms" | "pauseMs" | "turns", count = rows.length): number =>
    rows.slice(0, count).reduce((sum, row) => sum + row[field], 0);
  // Cut where they end and not one by one, so that the figures shown add up to their total.
  const cut = (field: "ms" | "pauseMs", row: number): number =>
    10 * (Math.floor(total(field, row + 1) / 10) - Math.floor(total(field, row) / 10));
  const cells = (ms: number, pauseMs: number, turns: number): JSX.Element => (
    <>
      {isTimed && <td>{formatMs(ms)}</td>}
      {isTimed && <td class="muted">{formatMs(pauseMs)}</td>}
      <td>{Number(turns.toFixed(1))}</td>
    </>
  );
  const headings = [
    reviewText.step,
    ...(isTimed ? [reviewText.time, reviewText.pause] : []),
    reviewText.turnsHeading,
  ];
  return (
    <table class={`figures ${styles.splits}`}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading.en} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, turns }, row) => (
          <tr key={row} aria-current={row === current} onClick={onPick && (() => onPick(row))}>
            <th scope="row">
              {onPick ? (
                <button type="button" class="quiet">
                  {t(name)}
                </button>
              ) : (
                t(name)
              )}
            </th>
            {cells(cut("ms", row), cut("pauseMs", row), turns)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t(reviewText.total)}</th>
          {cells(total("ms"), total("pauseMs"), total("turns"))}
        </tr>
      </tfoot>
    </table>
  );
}
