import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { displayChord } from "../../input/chord";
import type { CommandId, MazeCommand } from "../../shared/commands";
import { isCommandId } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";
import { keysText, settingsText } from "../../shared/i18n/settings";
import { useApp } from "../../ui/context";
import { Sheet } from "../../ui/panel";
import { findCommands } from "./find-commands";
import styles from "./settings.module.css";

export function FindPanel(): JSX.Element {
  const { commands, isMac, keyBindings, main, sheet, t } = useApp();
  const [query, setQuery] = useState("");
  const [wanted, setWanted] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const isEnabled = (id: CommandId | MazeCommand): boolean => !isCommandId(id) || commands.isEnabled(id);
  const found = findCommands(query);
  const usable = found.filter(isEnabled);
  // What cannot run now is shown only to someone who asks for it.
  const shown = query.trim() ? [...usable, ...found.filter((id) => !isEnabled(id))] : usable;
  const current = usable.at(Math.min(wanted, usable.length - 1));
  useEffect(
    () => list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" }),
    [current],
  );

  function run(id: CommandId | MazeCommand): void {
    sheet.value = undefined;
    if (isCommandId(id)) commands.run(id);
    else void main.request("runMazeCommand", id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || /^(Enter|Escape)$/.test(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (step) setWanted((wanted + step + usable.length) % Math.max(1, usable.length));
    else if (event.key === "Escape") sheet.value = undefined;
    else if (current) run(current);
  }

  return (
    <Sheet title={commandNames["help.find"]}>
      <input
        type="text"
        class={`takes-focus ${styles.query}`}
        role="combobox"
        aria-expanded="true"
        aria-controls="found"
        aria-activedescendant={current && `found-${current}`}
        aria-label={t(commandNames["help.find"])}
        placeholder={t(settingsText.findWhat)}
        value={query}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setWanted(0);
        }}
        onKeyDown={onKeyDown}
      />
      {shown.length === 0 && <p class="muted">{t(settingsText.noneFound)}</p>}
      <div id="found" ref={list} class={styles.found} role="listbox" aria-label={t(keysText.commands)}>
        {shown.map((id) => {
          const shortcut = isCommandId(id) && keyBindings.shortcutOf(id);
          return (
            <button
              key={id}
              id={`found-${id}`}
              type="button"
              class="quiet"
              role="option"
              tabIndex={-1}
              aria-selected={id === current}
              disabled={!isEnabled(id)}
              onClick={() => run(id)}
            >
              <span>{t(commandNames[id])}</span>
              {isCommandId(id) && commands.isChecked(id) && <Check />}
              {shortcut && <kbd>{displayChord(shortcut, isMac)}</kbd>}
            </button>
          );
        })}
      </div>
    </Sheet>
  );
}
