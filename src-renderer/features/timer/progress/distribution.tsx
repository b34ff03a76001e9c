import type { JSX } from "preact";
import type { Histogram } from "../../../core/timer/histogram";
import { formatResult } from "../../../core/timer/result";
import { progressText } from "../../../shared/i18n/progress";
import { useApp } from "../../../ui/context";
import styles from "./progress.module.css";

export function Distribution({ start, width, counts }: Histogram): JSX.Element {
  const { t } = useApp();
  const most = Math.max(...counts);
  const title = t(progressText.spread(counts.reduce((total, count) => total + count)));
  const edge = (bar: number): string =>
    formatResult(start + bar * width).replace(width < 100 ? /0$/ : /\.00$/, "");
  return (
    <section class={styles.card}>
      <h3>{title}</h3>
      <table class={`figures ${styles.histogram} small`} aria-label={title}>
        <tbody>
          {counts.map((count, bar) => (
            <tr key={bar}>
              <th scope="row">
                {bar === counts.length - 1 ? `≥ ${edge(bar)}` : `${edge(bar)}–${edge(bar + 1)}`}
              </th>
              <td>
                <i style={{ width: `${(80 * count) / most}%` }} />
                {count}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
