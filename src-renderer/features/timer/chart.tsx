import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { AVERAGE_COUNTS } from "../../core/game/statistics";
import { timerText } from "../../shared/i18n/timer";
import type { RecordsOverview } from "../../shared/records";
import { useApp } from "../../ui/context";
import { useAnswer } from "../../ui/use-answer";

export function Chart({ data }: { data: RecordsOverview["chart"] }): JSX.Element {
  const { t } = useApp();
  const [holder, legend] = [useRef<HTMLDivElement>(null), useRef<HTMLParagraphElement>(null)];
  const library = useAnswer(() => import("./plot"), []);
  useEffect(() => {
    let remove: (() => void) | undefined;
    const draw = (): void => {
      remove?.();
      const colours = [...(legend.current?.querySelectorAll("i") ?? [])].map(
        (key) => getComputedStyle(key).backgroundColor,
      );
      remove = holder.current ? library?.plot(holder.current, data, colours) : undefined;
    };
    const theme = matchMedia("(prefers-color-scheme: dark)");
    theme.addEventListener("change", draw);
    addEventListener("resize", draw);
    draw();
    return () => {
      theme.removeEventListener("change", draw);
      removeEventListener("resize", draw);
      remove?.();
    };
  }, [library, data]);
  return (
    <div class="chart" role="img" aria-label={t(timerText.chart)}>
      <div ref={holder} class="plot" />
      <p ref={legend} class="legend small muted">
        {[t(timerText.single), ...AVERAGE_COUNTS.map((count) => `ao${count}`)].map((name) => (
          <span key={name}>
            <i />
            {name}
          </span>
        ))}
      </p>
    </div>
  );
}
