import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../../../core/language/text";
import { formatFigure } from "../../../core/timer/result";
import { FORMATS, formatTarget, type Rules, type Standing } from "../../../core/timer/round";
import { formatNames, roundText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { CommandButton } from "../../../ui/controls";
import { useTimer } from "../use-timer";
import { attemptText } from "./attempt-text";
import styles from "./round.module.css";

/** What matters for the next attempt: before the last one what is still possible, and until then the rules. */
function Outlook({ rules, standing }: { rules: Rules; standing: Standing }): JSX.Element {
  const { t } = useApp();
  const puzzle = useTimer().puzzle.value;
  const { possible, needed, results, best } = standing;
  const rows: [Text, string][] = [];
  const addRule = (name: Text, target?: number): unknown =>
    target !== undefined && rows.push([name, formatTarget(target, puzzle)]);
  if (possible) {
    rows.push([roundText.bestPossible, formatFigure(possible.best, puzzle, 5)]);
    rows.push([roundText.worstPossible, formatFigure(possible.worst, puzzle, 5)]);
  } else {
    if (rules.cutOff !== undefined && (results.length === 0 || best >= rules.cutOff))
      addRule(roundText.cutOff, rules.cutOff);
    addRule(roundText.timeLimit, rules.timeLimit);
  }
  if (needed === undefined || rules.goal === undefined) addRule(roundText.goal, rules.goal);
  else {
    const result = typeof needed === "number" ? formatFigure(needed, puzzle, 1) : t(roundText[needed]);
    rows.push([roundText.forGoal(formatTarget(rules.goal, puzzle)), result]);
  }
  return (
    <dl class={styles.outlook}>
      {rows.map(([name, figure]) => (
        <div key={name.en}>
          <dt>{t(name)}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A round so far. It takes the place of the session's averages. */
export function RoundStanding({ rules, standing }: { rules: Rules; standing: Standing }): JSX.Element {
  const { t } = useApp();
  const solves = useTimer().rounds.solves.value;
  return (
    <section class={styles.standing} aria-label={t(roundText.round)}>
      <div class="row">
        <h2>{t(formatNames[rules.format])}</h2>
        <CommandButton id="round.end" icon={X} iconOnly />
      </div>
      <ol class={styles.attempts}>
        {Array.from({ length: FORMATS[rules.format].attempts }, (_, place) => (
          <li key={place} aria-current={place === solves.length ? "step" : undefined}>
            {solves[place] ? (
              attemptText(solves[place], place, standing)
            ) : (
              <span class="muted">{place + 1}</span>
            )}
          </li>
        ))}
      </ol>
      <Outlook rules={rules} standing={standing} />
    </section>
  );
}
