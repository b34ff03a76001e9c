// What the player is to do now, large enough to read from a metre away.
import type { JSX } from "preact";
import type { Face } from "../../core/cube/face";
import { isRotation, type Move } from "../../core/cube/move";
import { applyMove, centreOf, type State, sizeOf } from "../../core/cube/state";
import { describeMove } from "../../shared/describe-move";
import { colourName, pieceName } from "../../shared/i18n/cube-words";
import { followText } from "../../shared/i18n/following";
import type { Text } from "../../shared/i18n/text";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MovePicture } from "../../ui/picture";
import type { Follower } from "./follower";
import { gripOf } from "./grip";
import { LessonCard } from "./lesson-card";
import type { Planner } from "./planner";

function Swatch({ letter, words }: { letter: Face; words: (colour: Text) => Text }): JSX.Element {
  const { shown, t } = useApp();
  const { hexes, palette } = shown.scheme.value;
  return (
    <span class="named-colour">
      <i style={{ background: hexes[letter] }} />
      {t(words(colourName(palette[letter])))}
    </span>
  );
}

function GripColours({ state, label }: { state: State; label?: Text }): JSX.Element {
  const { t } = useApp();
  const [front, top] = gripOf(state).letters;
  return (
    <p class="grip-colours">
      {label && <span class="label">{t(label)}</span>}
      <Swatch letter={front} words={followText.inFront} />
      <Swatch letter={top} words={followText.onTop} />
    </p>
  );
}

export function HoldIt({ follower, planner }: { follower: Follower; planner: Planner }): JSX.Element {
  const { shown, t } = useApp();
  const { palette } = shown.scheme.value;
  const { byCentres, letters } = gripOf(follower.state.value);
  const [front, top] = letters.map((letter) => colourName(palette[letter]));
  const isShort = follower.guide.value?.method === "short";
  return (
    <>
      <h2>{t(followText.holdIt)}</h2>
      <p class="words" aria-live="polite">
        {t(
          byCentres
            ? followText.byCentres(front, top)
            : followText.byCorner(pieceName(letters, palette), front, top),
        )}
      </p>
      <GripColours state={follower.state.value} />
      <p class="muted">{t(followText.keepGrip)}</p>
      <div class="row wrap">
        <b>{t(followText.toGo(follower.moves.value.length))}</b>
        <CommandButton
          id={isShort ? "solve.seven" : "solve.short"}
          label={isShort ? followText.learnInstead : followText.fewestInstead}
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

/** Fixed centres are always shown; a corner only when the whole cube turns, since most moves take it away. */
function GripAfter({ state, move }: { state: State; move: Move }): JSX.Element | null {
  const after = applyMove(state, move);
  const { byCentres, letters } = gripOf(after);
  if (!byCentres)
    return isRotation(sizeOf(state), move) ? (
      <GripColours state={after} label={followText.cornerAfter} />
    ) : null;
  const isSame = letters.join() === gripOf(state).letters.join();
  return <GripColours state={after} label={isSame ? followText.centres : followText.centresAfter} />;
}

export function NextMove({ follower }: { follower: Follower }): JSX.Element {
  const { moveName, playback, t } = useApp();
  const made = follower.made.value;
  const moves = follower.moves.value;
  const size = follower.size.value;
  const state = follower.state.value;
  const isPlaying = playback.isPlaying.value;
  const move = moves[made];
  return (
    <>
      <p class="count">
        <b>{t(followText.moveOf(made + 1, moves.length))}</b>
        <span class="muted small">{t(isPlaying ? followText.pauseKeys : followText.nextKeys)}</span>
      </p>
      <div key={made} class="move">
        <div class="name">
          <MovePicture moves={[move]} size={size} side={88} />
          <b>{moveName(size, move)}</b>
        </div>
        <i class="countdown" hidden={!isPlaying} style={{ animationDuration: `${follower.pace.value}s` }} />
      </div>
      <h2 class="words" aria-live="polite">
        {t(describeMove(size, move))}
      </h2>
      <p class="layer-note">
        <LayerNote state={state} move={move} />
      </p>
      <GripAfter state={state} move={move} />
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
        <CommandButton id="solve.stop" label={followText.another} class="primary large" />
      </div>
    </>
  );
}
