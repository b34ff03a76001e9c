import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import type { App } from "../../app/app";
import { algorithm } from "../../core/cube/notation";
import { displayChord } from "../../input/chord";
import { type Action, isTurnAction } from "../../input/keymap";
import { isCommandId } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";
import { keysText } from "../../shared/i18n/settings";
import { useApp } from "../../ui/context";
import styles from "./settings.module.css";

function actionName({ moveName, t }: App, action: Action): string {
  if (isCommandId(action)) return t(commandNames[action]);
  if (isTurnAction(action)) return moveName(3, algorithm(action)[0]);
  const [, depth] = action.match(/^layer\.(\d)$/) ?? [];
  return t(depth ? keysText.layer(depth) : keysText[action as Exclude<typeof action, `layer.${number}`>]);
}

function EditableKeys({ action }: { action: Action }): JSX.Element {
  const app = useApp();
  const { isMac, keyBindings, t } = app;
  const { awaitingKeyFor, keymap } = keyBindings;
  const chords = keymap.value[action];
  const isWaiting = awaitingKeyFor.value === action;
  const add = t(keysText.add(actionName(app, action)));
  const wait = (waiting: boolean): void => {
    awaitingKeyFor.value = waiting ? action : undefined;
  };
  return (
    <>
      {chords.map((chord) => {
        const label = t(keysText.remove(displayChord(chord, isMac), actionName(app, action)));
        return (
          <button
            key={chord}
            type="button"
            class="key"
            title={label}
            aria-label={label}
            onClick={() =>
              keyBindings.rebind(
                action,
                chords.filter((other) => other !== chord),
              )
            }
          >
            {displayChord(chord, isMac)}
            <X />
          </button>
        );
      })}
      <button
        type="button"
        class="key"
        title={add}
        aria-label={add}
        aria-pressed={isWaiting}
        onClick={() => wait(!isWaiting)}
      >
        {isWaiting ? t(keysText.pressKey) : <Plus />}
      </button>
    </>
  );
}

function Conflicts({ action }: { action: Action }): JSX.Element {
  const app = useApp();
  const {
    isMac,
    keyBindings: { byChord, keymap },
    t,
  } = app;
  return (
    <>
      {keymap.value[action].map((chord) => {
        const others = byChord.value.get(chord)?.filter((other) => other !== action) ?? [];
        return (
          others.length > 0 && (
            <dd key={chord} class={`${styles.conflict} bad small`}>
              {t(
                keysText.conflict(
                  displayChord(chord, isMac),
                  others.map((other) => actionName(app, other)).join(", "),
                ),
              )}
            </dd>
          )
        );
      })}
    </>
  );
}

/** To read, it leaves out the actions that have no key. */
export function KeyTable({
  actions,
  editable,
  paired,
}: {
  actions: readonly Action[];
  editable?: boolean;
  paired?: boolean;
}): JSX.Element {
  const app = useApp();
  const {
    isMac,
    keyBindings: { keymap },
  } = app;
  return (
    <dl class={paired ? `${styles.keyTable} ${styles.paired}` : styles.keyTable}>
      {actions
        .filter((action) => editable || keymap.value[action].length > 0)
        .map((action) => (
          <div key={action}>
            <dt>{actionName(app, action)}</dt>
            <dd>
              {editable ? (
                <EditableKeys action={action} />
              ) : (
                keymap.value[action].map((chord) => <kbd key={chord}>{displayChord(chord, isMac)}</kbd>)
              )}
            </dd>
            <Conflicts action={action} />
          </div>
        ))}
    </dl>
  );
}
