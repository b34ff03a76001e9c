import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { awaitingKeyFor, bindings, keymap, rebind } from "../../app/key-bindings";
import { moveName, platform, t } from "../../app/settings";
import { algorithm } from "../../core/cube/notation";
import { displayChord } from "../../input/chord";
import { type Action, isTurnAction } from "../../input/keymap";
import { isCommandId } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";
import { keysText } from "../../shared/i18n/settings";

function actionName(action: Action): string {
  if (isCommandId(action)) return t(commandNames[action]);
  if (isTurnAction(action)) return moveName(3, algorithm(action)[0]);
  const [, depth] = action.match(/^layer\.(\d)$/) ?? [];
  return t(depth ? keysText.layer(depth) : keysText[action as Exclude<typeof action, `layer.${number}`>]);
}

const keyName = (chord: string): string => displayChord(chord, platform.value.isMac);

function EditableKeys({ action }: { action: Action }): JSX.Element {
  const chords = keymap.value[action];
  const isWaiting = awaitingKeyFor.value === action;
  const add = t(keysText.add(actionName(action)));
  const wait = (waiting: boolean): void => {
    awaitingKeyFor.value = waiting ? action : undefined;
  };
  return (
    <>
      {chords.map((chord) => {
        const label = t(keysText.remove(keyName(chord), actionName(action)));
        return (
          <button
            key={chord}
            type="button"
            class="key"
            title={label}
            aria-label={label}
            onClick={() =>
              rebind(
                action,
                chords.filter((other) => other !== chord),
              )
            }
          >
            {keyName(chord)}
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
  return (
    <>
      {keymap.value[action].map((chord) => {
        const others = bindings.value.get(chord)?.filter((other) => other !== action) ?? [];
        return (
          others.length > 0 && (
            <dd key={chord} class="conflict bad small">
              {t(keysText.conflict(keyName(chord), others.map(actionName).join(", ")))}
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
  return (
    <dl class={paired ? "key-table paired" : "key-table"}>
      {actions
        .filter((action) => editable || keymap.value[action].length > 0)
        .map((action) => (
          <div key={action}>
            <dt>{actionName(action)}</dt>
            <dd>
              {editable ? (
                <EditableKeys action={action} />
              ) : (
                keymap.value[action].map((chord) => <kbd key={chord}>{keyName(chord)}</kbd>)
              )}
            </dd>
            <Conflicts action={action} />
          </div>
        ))}
    </dl>
  );
}
