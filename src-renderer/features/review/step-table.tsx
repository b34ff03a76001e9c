import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { sum } from "../../core/figures";
import type { Text } from "../../core/language/text";
import { formatMs } from "../../core/timer/result";
import { reviewText } from "../../shared/i18n/review";
import { cutToHundredths } from "../../shared/i18n/solve-words";
import { useApp } from "../../ui/context";
import styles from "./review.module.css";

interface StepRow {
  readonly name: Text;
  /** What follows the name, such as the case's. */
  readonly note?: string;
  /** A second look, or a wrong algorithm. */
  readonly slip?: Text;
  readonly ms: number;
  readonly recognitionMs: number;
  readonly turns: number;
}

interface StepTableProps {
  readonly rows: readonly StepRow[];
  readonly isTimed: boolean;
  /** The row that stands out. */
  readonly current?: number;
  onPick?(row: number): void;
}

function StepLabel({ name, note, slip }: StepRow): JSX.Element {
  const { t } = useApp();
  return (
    <>
      {t(name)}
      {note && <span class={styles.note}>{note}</span>}
      {slip && (
        <span class={styles.slip} role="img" title={t(slip)} aria-label={t(slip)}>
          <TriangleAlert />
        </span>
      )}
    </>
  );
}

/** Each step's time, as recognition and execution, and its turns, over their totals. */
export function StepTable({ rows, isTimed, current, onPick }: StepTableProps): JSX.Element {
  const { t } = useApp();
  const times = cutToHundredths(rows.map(({ ms }) => ms));
  const looking = rows.map(({ recognitionMs }, row) =>
    Math.min(times[row], 10 * Math.round(recognitionMs / 10)),
  );
  const cells = (ms: number, recognitionMs: number, turns: number): JSX.Element => (
    <>
      {isTimed && <td>{formatMs(ms)}</td>}
      {isTimed && <td class="muted">{formatMs(recognitionMs)}</td>}
      {isTimed && <td class="muted">{formatMs(ms - recognitionMs)}</td>}
      <td>{Number(turns.toFixed(1))}</td>
    </>
  );
  const { step, time, recognition, execution, turnsHeading } = reviewText;
  return (
    <table class={`figures ${styles.splits}`}>
      <thead>
        <tr>
          {[step, ...(isTimed ? [time, recognition, execution] : []), turnsHeading].map((heading) => (
            <th key={heading.en} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((each, row) => (
          <tr key={row} aria-current={row === current} onClick={onPick && (() => onPick(row))}>
            <th scope="row">
              {onPick ? (
                <button type="button" class="quiet">
                  <StepLabel {...each} />
                </button>
              ) : (
                <StepLabel {...each} />
              )}
            </th>
            {cells(times[row], looking[row], each.turns)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t(reviewText.total)}</th>
          {cells(sum(times), sum(looking), sum(rows.map(({ turns }) => turns)))}
        </tr>
      </tfoot>
    </table>
  );
}
