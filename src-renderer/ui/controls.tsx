import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../core/language/text";
import { displayChord } from "../input/chord";
import type { CommandId } from "../shared/commands";
import { commandNames } from "../shared/i18n/commands";
import { useApp } from "./context";

interface CommandButtonProps {
  readonly id: CommandId;
  readonly icon?: LucideIcon;
  /** In place of the command's name. */
  readonly label?: Text;
  readonly iconOnly?: boolean;
  readonly class?: string;
  /** It stands for the page on show. */
  readonly isCurrent?: boolean;
}

export function CommandButton({
  id,
  icon: Icon,
  label,
  iconOnly,
  isCurrent,
  class: kind = "",
}: CommandButtonProps): JSX.Element {
  const { commands, isMac, keyBindings, t } = useApp();
  const shortcut = keyBindings.shortcutOf(id);
  const title = t(commandNames[id]) + (shortcut ? ` (${displayChord(shortcut, isMac)})` : "");
  return (
    <button
      type="button"
      class={iconOnly ? `icon quiet ${kind}` : kind}
      data-command={id}
      aria-current={isCurrent ? "page" : undefined}
      title={title}
      disabled={!commands.isEnabled(id)}
      onClick={() => commands.run(id)}
    >
      {Icon && <Icon />}
      <span class={iconOnly ? "visually-hidden" : "label"}>{t(label ?? commandNames[id])}</span>
    </button>
  );
}

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: Text;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, pressed, disabled, onClick }: IconButtonProps): JSX.Element {
  const { t } = useApp();
  return (
    <button
      type="button"
      class="icon quiet"
      title={t(label)}
      aria-label={t(label)}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}

interface ChoiceProps<Value> {
  readonly label: Text;
  readonly value: Value;
  readonly options: readonly (readonly [Value, Text])[];
  /** Only a screen reader and the tooltip give the label. */
  readonly bare?: boolean;
  onChange(value: Value): void;
}

export function Choice<Value extends string | number>({
  label,
  value,
  options,
  bare,
  onChange,
}: ChoiceProps<Value>): JSX.Element {
  const { t } = useApp();
  return (
    <label class={bare ? "bare-choice" : "field"} title={bare ? t(label) : undefined}>
      <span class={bare ? "visually-hidden" : undefined}>{t(label)}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {t(name)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({
  label,
  checked,
  onChange,
}: {
  label: Text;
  checked: boolean;
  onChange(checked: boolean): void;
}): JSX.Element {
  const { t } = useApp();
  return (
    <label class="field">
      <span>{t(label)}</span>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
