import type { JSX } from "preact";
import { algorithm } from "../../core/cube/notation";
import { describeMove } from "../../core/language/describe-move";
import { displayChord } from "../../input/chord";
import { isTurnAction } from "../../input/keymap";
import { keysText } from "../../shared/i18n/settings";
import { useApp } from "../../ui/context";
import styles from "./settings.module.css";

/** The speedcubing layout goes by position, and an American keyboard names the positions. */
const ROWS = ["1234567890", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM,./"].map((row) => [...row]);
const ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];

function Key({ chord }: { chord: string }): JSX.Element {
  const { isMac, keyBindings, moveName, t } = useApp();
  const turn = keyBindings.byChord.value.get(chord)?.find(isTurnAction);
  const move = turn && algorithm(turn)[0];
  return (
    <span
      class={move ? `${styles.cap} ${styles.turns}` : styles.cap}
      title={move && t(describeMove(3, move))}
    >
      <small>{displayChord(chord, isMac)}</small>
      {move && moveName(3, move)}
    </span>
  );
}

/** A keyboard with each key's turn on it. The table below it says the same to a screen reader. */
export function KeyboardPicture(): JSX.Element {
  const { t } = useApp();
  return (
    <div class={styles.keyboard} role="img" aria-label={t(keysText.keyboard)}>
      {[...ROWS, ARROWS].map((row) => (
        <div key={row[0]}>
          {row.map((chord) => (
            <Key key={chord} chord={chord} />
          ))}
        </div>
      ))}
    </div>
  );
}
