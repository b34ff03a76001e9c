import { Flag } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Text } from "../../../core/language/text";
import { eventOf } from "../../../core/timer/events";
import { readTypedTime } from "../../../core/timer/result";
import { FORMATS, formatsOf, formatTarget, type Rules } from "../../../core/timer/round";
import { formatNames, roundText } from "../../../shared/i18n/timer-events";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { Sheet } from "../../../ui/panel";
import { useTimer } from "../use-timer";
import styles from "./round.module.css";

type Target = Exclude<keyof Rules, "format">;

/** Nothing for an empty field, and NaN for one that cannot be read. */
function readTarget(text: string): number | undefined {
  if (text.trim() === "") return undefined;
  const timing = readTypedTime(text);
  return timing?.penalty === "none" ? Math.floor(timing.ms / 10) : Number.NaN;
}

interface FieldProps {
  readonly label: Text;
  readonly text: string;
  readonly help?: Text;
  readonly fault?: Text;
  onInput(text: string): void;
}

function Field({ label, text, help, fault, onInput }: FieldProps): JSX.Element {
  const { t } = useApp();
  const id = useId();
  const note = fault ?? help;
  return (
    <div>
      <label class={`field ${styles.target}`}>
        <span>{t(label)}</span>
        <input
          type="text"
          maxLength={12}
          value={text}
          placeholder={t(roundText.none)}
          aria-invalid={fault !== undefined}
          aria-describedby={id}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      <p id={id} class={fault ? "small bad" : "small muted"} aria-live="polite">
        {note && t(note)}
      </p>
    </div>
  );
}

/** The rules of a new round. */
export function RoundSheet(): JSX.Element {
  const { puzzle } = useTimer();
  return (
    <Sheet title={roundText.round}>
      <RulesForm key={puzzle.value} />
    </Sheet>
  );
}

function RulesForm(): JSX.Element {
  const { queue, sheet, t } = useApp();
  const { puzzle, rounds } = useTimer();
  const event = eventOf(puzzle.value);
  const usual = rounds.usualRules;
  const [format, setFormat] = useState(usual.format);
  const [texts, setTexts] = useState<Partial<Record<Target, string>>>({});
  const [wasRefused, setRefused] = useState(false);
  const { attempts, chances } = FORMATS[format];
  const targets = (["cutOff", "timeLimit", "goal"] as const).filter(
    (target) =>
      event.score !== "cubes" && { cutOff: chances < attempts, timeLimit: !event.score, goal: true }[target],
  );
  const textOf = (target: Target): string => {
    const before = usual[target];
    return texts[target] ?? (before === undefined ? "" : formatTarget(before, event.id));
  };
  const isWrong = (target: Target): boolean => Number.isNaN(readTarget(textOf(target)));
  const helps = {
    cutOff: roundText.cutOffHelp(chances),
    timeLimit: roundText.timeLimitHelp,
    goal: undefined,
  };
  const fault = event.score ? roundText.notMoves : roundText.notATime;
  const start = (submission: Event): void => {
    submission.preventDefault();
    setRefused(true);
    if (targets.some(isWrong)) return;
    const rules = {
      format,
      ...Object.fromEntries(targets.map((target) => [target, readTarget(textOf(target))])),
    };
    queue.enqueue(() => {
      sheet.value = undefined;
      rounds.begin(rules);
    });
  };
  return (
    <form class="stack" onSubmit={start}>
      <p class="muted">{t(roundText.about)}</p>
      <Choice
        label={roundText.format}
        value={format}
        options={formatsOf(event).map((id) => [id, formatNames[id]])}
        onChange={(chosen) => setFormat(chosen)}
      />
      {targets.map((target) => (
        <Field
          key={target}
          label={roundText[target]}
          text={textOf(target)}
          help={helps[target]}
          fault={wasRefused && isWrong(target) ? fault : undefined}
          onInput={(text) => setTexts({ ...texts, [target]: text })}
        />
      ))}
      <button type="submit" class="primary">
        <Flag />
        {t(roundText.start)}
      </button>
    </form>
  );
}
