import type { JSX } from "preact";
import type { Face } from "../../core/cube/face";
import { isRotation } from "../../core/cube/move";
import { applyMove } from "../../core/cube/state";
import { colourName } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import { followText } from "../../shared/i18n/following";
import { useApp } from "../../ui/context";
import { CaptionLine } from "../../ui/stage/caption";
import type { Follower } from "./follower";
import { gripOf } from "./grip";
import styles from "./my-cube.module.css";

export function Swatch({ letter, words }: { letter: Face; words: (colour: Text) => Text }): JSX.Element {
  const { shown, t } = useApp();
  const { hexes, palette } = shown.scheme.value;
  return (
    <span class={styles.namedColour}>
      <i style={{ background: hexes[letter] }} />
      {t(words(colourName(palette[letter])))}
    </span>
  );
}

/**
 * How the cube is held once the move on screen is made. Without fixed centres a corner tells it, and since
 * most moves take that away, it is the one that is there now unless the whole cube turns.
 */
export function GripCaption({ follower }: { follower: Follower }): JSX.Element | null {
  const { t } = useApp();
  const state = follower.state.value;
  const move = follower.moves.value.at(follower.made.value);
  if (!move || !follower.isBegun.value) return null;
  const now = gripOf(state);
  const { byCentres, letters } =
    now.byCentres || isRotation(follower.size.value, move) ? gripOf(applyMove(state, move)) : now;
  const isSame = letters.join() === now.letters.join();
  const [staying, changing] = byCentres
    ? [followText.centres, followText.centresAfter]
    : [followText.corner, followText.cornerAfter];
  return (
    <CaptionLine kind={isSame ? styles.gripColours : `${styles.gripColours} ${styles.changing}`}>
      <span class={styles.label}>{t(isSame ? staying : changing)}</span>
      <Swatch letter={letters[0]} words={followText.inFront} />
      <Swatch letter={letters[1]} words={followText.onTop} />
    </CaptionLine>
  );
}
