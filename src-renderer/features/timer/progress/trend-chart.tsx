import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import { DAY_MS } from "../../../core/day";
import type { Span, Trend } from "../../../core/progress/progress";
import { formatFigure } from "../../../core/timer/result";
import type { Scope } from "../../../shared/contracts/records";
import { progressText } from "../../../shared/i18n/progress";
import { figureName, sessionText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useAnswer } from "../../../ui/use-answer";
import { useDates } from "../use-dates";
import { useTimer } from "../use-timer";
import { plot } from "./plot";
import styles from "./progress.module.css";

const DAYS = { week: 7, month: 31, year: 365 };

/** The last week, month and year of solves, where there are more, and all. */
function Spans({
  trend,
  span,
  onChoose,
}: {
  trend: Trend;
  span: Span;
  onChoose(span: Span): void;
}): JSX.Element | null {
  const { t } = useApp();
  const [first, last] = trend.extent;
  const shorter = (["week", "month", "year"] as const)
    .map((name) => ({ name, from: last - DAYS[name] * DAY_MS }))
    .filter(({ from }) => trend.isByDate && from > first);
  if (shorter.length === 0 && span.from === undefined) return null;
  return (
    <div class="segmented">
      {[...shorter, { name: "all", from: undefined } as const].map(({ name, from }) => (
        <button
          key={name}
          type="button"
          aria-pressed={span.from === from && span.to === undefined}
          onClick={() => onChoose({ from })}
        >
          {t(progressText[name])}
        </button>
      ))}
    </div>
  );
}

/** Half or twice as wide, about a place. */
function zoomed({ places, extent }: Trend, about: number, factor: number): Span {
  const [from, to] = [places[0], places[places.length - 1]].map((end) => about + (end - about) * factor);
  return from <= extent[0] && to >= extent[1] ? {} : { from, to };
}

export function TrendChart({ scope }: { scope: Scope }): JSX.Element {
  const { main, settings, t } = useApp();
  const { opened, records } = useTimer();
  const moment = useDates({ dateStyle: "medium", timeStyle: "short" });
  const [span, setSpan] = useState<Span>({});
  const [hovered, setHovered] = useState<number | undefined>(undefined);
  const trend = useAnswer(() => main.request("readTrend", { scope, span }), [span, records.revision.value]);
  const holder = useRef<HTMLDivElement>(null);
  const legend = useRef<HTMLParagraphElement>(null);
  const chart = useRef<uPlot | undefined>(undefined);
  const language = settings.shownLanguage.value;
  useEffect(() => {
    const box = holder.current;
    if (!box || !trend) return;
    // A span with one solve or none would be an empty chart.
    const onZoom = (wanted: Span): void => {
      const { from = 0, to = 0 } = wanted;
      if (trend.places.filter((place) => place >= from && place <= to).length > 1) setSpan(wanted);
      else chart.current?.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    };
    const draw = (): void => {
      chart.current?.destroy();
      const colours = [...(legend.current?.querySelectorAll("i") ?? [])].map(
        (key) => getComputedStyle(key).backgroundColor,
      );
      chart.current = plot(box, trend, { language, colours, onHover: setHovered, onZoom });
    };
    const theme = matchMedia("(prefers-color-scheme: dark)");
    const size = new ResizeObserver(draw);
    theme.addEventListener("change", draw);
    size.observe(box);
    return () => {
      theme.removeEventListener("change", draw);
      size.disconnect();
      chart.current?.destroy();
      chart.current = undefined;
    };
  }, [trend, language]);

  const last = (trend?.places.length ?? 0) - 1;
  const point = Math.min(hovered ?? last, last);
  const open = (): void => {
    if (trend && point >= 0) opened.value = { id: trend.solves[point] };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!trend || event.ctrlKey || event.metaKey || event.altKey) return;
    const go = (to: number): void => {
      const next = Math.max(0, Math.min(last, to));
      chart.current?.setCursor({ left: chart.current.valToPos(trend.places[next], "x"), top: 0 });
      setHovered(next);
    };
    const zoomIn = (): void => void (last > 4 && setSpan(zoomed(trend, trend.places[point], 0.5)));
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => go(point - 1),
      ArrowRight: () => go(point + 1),
      PageUp: () => go(point - Math.ceil(last / 10)),
      PageDown: () => go(point + Math.ceil(last / 10)),
      Home: () => go(0),
      End: () => go(last),
      "+": zoomIn,
      "=": zoomIn,
      "-": () => setSpan(zoomed(trend, trend.places[point], 3)),
      Enter: open,
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    actions[event.key]?.();
  };
  const where =
    trend &&
    point >= 0 &&
    (trend.isByDate ? moment(trend.places[point]) : t(sessionText.number(trend.places[point])));
  return (
    <section class={styles.card}>
      <div class="row">
        <h3>{t(progressText.trend)}</h3>
        {trend && <Spans trend={trend} span={span} onChoose={setSpan} />}
      </div>
      <p ref={legend} class={styles.legend}>
        <span class="muted">{where}</span>
        {trend?.series.map(({ count, results }) => (
          <span key={count}>
            <i />
            <span class="muted">{t(figureName(count))}</span>
            <b>
              {typeof results[point] === "number"
                ? formatFigure(results[point], scope.like.puzzle, count)
                : "–"}
            </b>
          </span>
        ))}
      </p>
      <div
        ref={holder}
        class={styles.plot}
        role="slider"
        tabIndex={0}
        aria-label={t(progressText.trendKeys)}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={point}
        aria-valuetext={where || undefined}
        onClick={open}
        onKeyDown={onKeyDown}
      />
      <p class="muted small">{t(progressText.trendHelp)}</p>
    </section>
  );
}
