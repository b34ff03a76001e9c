// What the player is to do now, large enough to read from a metre away.

import type { JSX } from "preact";
import { isRotation, type Move } from "../../core/cube/move";
import { centreOf, type State, sizeOf } from "../../core/cube/state";
import { colourName, pieceName } from "../../core/language/cube-words";
import { describeMove } from "../../core/language/describe-move";
import { deviceText } from "../../shared/i18n/devices";
import { followText } from "../../shared/i18n/following";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MovePicture } from "../../ui/picture";
import type { Follower } from "./follower";
import { gripOf } from "./grip";
import { Swatch } from "./grip-caption";
import { LessonCard } from "./lesson-card";
import styles from "./my-cube.module.css";
import type { Planner } from "./planner";

export function HoldIt({ follower, planner }: { follower: Follower; planner: Planner }): JSX.Element {
  const { shown, t } = useApp();
  const { palette } = shown.scheme.value;
  const { byCentres, letters } = gripOf(follower.state.value);
  const [front, top] = letters.map((letter) => colourName(palette[letter]));
  const isShort = follower.guide.value?.method === "short";
  return (
    <>
      <h2>{t(followText.holdIt)}</h2>
      <p class={styles.words} aria-live="polite">
        {t(
          byCentres
            ? followText.byCentres(front, top)
            : followText.byCorner(pieceName(letters, palette), front, top),
        )}
      </p>
      <p class="muted">{t(followText.keepGrip)}</p>
      <div class="row wrap">
        <b>{t(followText.toGo(follower.moves.value.length - follower.made.value))}</b>
        <CommandButton
          id={isShort ? "solve.guided" : "solve.short"}
          label={isShort ? followText.learnInstead : followText.quickestInstead}
          class="link"
        />
      </div>
      {planner.progress.value !== undefined && (
        <label class="muted small">
          {t(followText.searching)}
          <progress value={planner.progress.value} />
        </label>
      )}
    </>
  );
}

/** Which layers are meant, beyond their name. */
function LayerNote({ state, move }: { state: State; move: Move }): JSX.Element | null {
  const { t } = useApp();
  const size = sizeOf(state);
  if (move.last === 1)
    return size % 2 === 1 ? <Swatch letter={centreOf(state, move.face)} words={followText.sideOf} /> : null;
  const kind = isRotation(size, move) ? "noLayer" : move.first === 1 ? "together" : "inside";
  return <span>{t(followText[kind])}</span>;
}

export function NextMove({ follower }: { follower: Follower }): JSX.Element {
  const { devices, moveName, playback, t } = useApp();
  const made = follower.made.value;
  const moves = follower.moves.value;
  const size = follower.size.value;
  const state = follower.state.value;
  const isPlaying = playback.isPlaying.value;
  const move = moves[made];
  const name = moveName(size, move);
  const keys = isPlaying ? followText.pauseKeys : followText.nextKeys;
  return (
    <>
      <p class={styles.count} data-detour={devices.detour.value !== undefined}>
        <b>{t(followText.moveOf(made + 1, moves.length))}</b>
        <span class="muted small">{t(devices.cube.value ? deviceText.goesOnByItself : keys)}</span>
      </p>
      <div key={made} class={styles.move}>
        <div class={styles.name}>
          <MovePicture moves={[move]} size={size} side={follower.lesson.value ? 64 : 96} />
          <b class={name.length > 4 ? styles.long : undefined}>{name}</b>
        </div>
        <i
          class={styles.countdown}
          hidden={!isPlaying}
          style={{ animationDuration: `${follower.pace.value}s` }}
        />
      </div>
      <h2 class={styles.words} aria-live="polite">
        {t(describeMove(size, move))}
      </h2>
      <p class={styles.layerNote}>
        <LayerNote state={state} move={move} />
      </p>
      <LessonCard follower={follower} />
    </>
  );
}

export function Finish(): JSX.Element {
  const { t } = useApp();
  return (
    <>
      <h2 class="finish" aria-live="polite">
        {t(followText.solved)}
      </h2>
      <p class="muted">{t(followText.solvedNote)}</p>
      <div class="row">
        <CommandButton id="myCube.another" label={followText.another} class="primary large" />
      </div>
    </>
  );
}
