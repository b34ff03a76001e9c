import { Copy, Flag } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../../../core/language/text";
import { type EventId, eventOf } from "../../../core/timer/events";
import { formatFigure } from "../../../core/timer/result";
import { FORMATS, formatTarget, type Rules, type Standing } from "../../../core/timer/round";
import { playText } from "../../../shared/i18n/play";
import { formatNames, roundText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { CommandButton } from "../../../ui/controls";
import { PenaltyButtons } from "../penalty-buttons";
import { useTimer } from "../use-timer";
import { attemptText } from "./attempt-text";
import styles from "./round.module.css";

function verdictOn(
  { cutOff, goal }: Rules,
  { missedCutOff, result }: Standing,
  puzzle: EventId,
): Text | undefined {
  if (missedCutOff && cutOff !== undefined) return roundText.missedCutOff(formatTarget(cutOff, puzzle));
  if (goal === undefined || result === undefined) return undefined;
  return (result <= goal ? roundText.reached : roundText.notReached)(formatTarget(goal, puzzle));
}

/** The end of a round. A penalty can still be given, and the round goes on if that undoes its end. */
export function Scorecard({ rules, standing }: { rules: Rules; standing: Standing }): JSX.Element {
  const { main, notices, queue, t } = useApp();
  const { puzzle, rounds } = useTimer();
  const { attempts, ranking } = FORMATS[rules.format];
  const solves = rounds.solves.value.slice(0, standing.results.length);
  const title = `${t(eventOf(puzzle.value).name)} · ${t(formatNames[rules.format])}`;
  const figures: [Text, string][] = [[roundText.best, formatFigure(standing.best, puzzle.value, 1)]];
  if (ranking !== "single" && standing.result !== undefined)
    figures.unshift([roundText.average, formatFigure(standing.result, puzzle.value, attempts)]);
  const verdict = verdictOn(rules, standing, puzzle.value);
  const copy = async (): Promise<void> => {
    const lines = solves.map((solve, place) =>
      `${place + 1}. ${attemptText(solve, place, standing)}   ${solve.scramble.replaceAll("\n", " ")}`.trimEnd(),
    );
    const totals = figures.map(([name, figure]) => `${t(name)}: ${figure}`);
    await main.request("writeClipboard", [title, ...totals, "", ...lines].join("\n"));
    notices.inform(playText.copied);
  };
  return (
    <div class={`${styles.desk} scrolls news-spot`}>
      <section class={styles.scorecard} aria-label={t(roundText.scorecard)}>
        <h2>{title}</h2>
        <dl class={styles.totals} aria-live="polite">
          {figures.map(([name, figure]) => (
            <div key={name.en}>
              <dt>{t(name)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        {verdict && <p>{t(verdict)}</p>}
        <table>
          <tbody>
            {solves.map((solve, place) => (
              <tr key={solve.id}>
                <th scope="row" class="muted" aria-label={t(roundText.attempt(place + 1))}>
                  {place + 1}
                </th>
                <td>{attemptText(solve, place, standing)}</td>
                <td>
                  <PenaltyButtons solve={solve} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="row wrap">
          <button type="button" class="primary" onClick={() => queue.enqueue(() => rounds.begin(rules))}>
            <Flag />
            {t(roundText.again)}
          </button>
          <button type="button" onClick={copy}>
            <Copy />
            {t(roundText.copy)}
          </button>
          <CommandButton id="round.end" label={roundText.done} />
        </div>
      </section>
    </div>
  );
}
