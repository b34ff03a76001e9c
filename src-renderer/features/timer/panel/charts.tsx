import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { eventOf } from "../../../core/timer/events";
import type { Histogram } from "../../../core/timer/histogram";
import { formatResult } from "../../../core/timer/result";
import type { Charts as Charted } from "../../../core/timer/statistics";
import { figureName, sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useAnswer } from "../../../ui/use-answer";
import { useTimer } from "../use-timer";
import styles from "./charts.module.css";

/** Past this many solves, the short averages only blur the chart. */
const LONG_SESSION = 500;

function Trend({ trend }: Pick<Charted, "trend">): JSX.Element {
  const { t } = useApp();
  const ranked = eventOf(useTimer().sessions.current.value.puzzle).ranking === "mean" ? 3 : 5;
  const solves = trend.numbers.at(-1) ?? 0;
  const counts = solves > LONG_SESSION ? [1, 100] : [1, ranked, 12, 100].filter((count) => count <= solves);
  const holder = useRef<HTMLDivElement>(null);
  const legend = useRef<HTMLParagraphElement>(null);
  const library = useAnswer(() => import("./plot"), []);
  useEffect(() => {
    let remove: (() => void) | undefined;
    const draw = (): void => {
      remove?.();
      const keys = [...(legend.current?.querySelectorAll("i") ?? [])];
      const colours = keys.map((key) => getComputedStyle(key).backgroundColor);
      const series = counts.map((count) => trend.series[count]);
      remove = holder.current
        ? library?.plot(holder.current, [trend.numbers, ...series], colours)
        : undefined;
    };
    const listening = new AbortController();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw, { signal: listening.signal });
    addEventListener("resize", draw, { signal: listening.signal });
    draw();
    return () => {
      listening.abort();
      remove?.();
    };
  }, [library, trend]);
  return (
    <div role="img" aria-label={t(sessionText.trend)}>
      <div ref={holder} class={styles.plot} />
      <p ref={legend} class={`${styles.legend} small muted`}>
        {counts.map((count) => (
          <span key={count}>
            <i />
            {t(figureName(count))}
          </span>
        ))}
      </p>
    </div>
  );
}

function Distribution({ start, width, counts }: Histogram): JSX.Element {
  const { t } = useApp();
  const most = Math.max(...counts);
  const edge = (bar: number): string =>
    formatResult(start + bar * width).replace(width < 100 ? /0$/ : /\.00$/, "");
  return (
    <table class={`figures ${styles.histogram} small`} aria-label={t(sessionText.histogram)}>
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
  );
}

export function Charts(): JSX.Element | null {
  const { main, t } = useApp();
  const { records, sessions } = useTimer();
  const charts = useAnswer(
    () => main.request("chartSession", sessions.current.peek().id),
    [records.revision.value],
  );
  if (!charts) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="panel-body scrolls" tabIndex={0}>
      {charts.histogram ? (
        <>
          <h2>{t(sessionText.trend)}</h2>
          <Trend trend={charts.trend} />
          <h2>{t(sessionText.histogram)}</h2>
          <Distribution {...charts.histogram} />
        </>
      ) : (
        <p class="muted">{t(sessionText.tooFew)}</p>
      )}
    </div>
  );
}
