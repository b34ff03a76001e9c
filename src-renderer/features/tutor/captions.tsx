import type { ComponentChildren, JSX } from "preact";
import type { Turn } from "../../app/game/turns";
import { faceletsOf } from "../../core/cube/geometry";
import { HOME, sameHold } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { slotName } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import { describeTurn } from "../../core/teaching/describe-turn";
import { highlightsOf } from "../../core/teaching/highlights";
import { turnText } from "../../core/teaching/turn-words";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CaptionLine, MoveInWords } from "../../ui/stage/caption";
import type { Coach } from "./coach";
import styles from "./tutor.module.css";

/** The move to make on the cube `before`, in words. */
export function TurnCaption({
  before,
  move,
  purpose,
  children,
}: {
  before: State;
  move: Move;
  /** It opens the sentence. */
  purpose?: Text;
  children?: ComponentChildren;
}): JSX.Element {
  const { camera, moveName, shown, t } = useApp();
  return (
    <CaptionLine kind={`turn ${styles.wide}`}>
      {sameHold(camera.hold.value, HOME) ? (
        <>
          <b class="big-move">{moveName(shown.size.value, move)}</b>
          <p>
            {purpose && <b>{t(tutorText.heading(purpose))}</b>}
            {t(describeTurn(before, move, shown.scheme.value.palette))}
          </p>
        </>
      ) : (
        <MoveInWords move={move} />
      )}
      {children}
    </CaptionLine>
  );
}

/** Makes whichever move is asked for when its turn in the queue comes. */
export function TurnItButton({ asked }: { asked(): Move | undefined }): JSX.Element {
  const { t, turns } = useApp();
  const turn = (at: number): Turn => ({ moves: [asked() ?? []].flat(), at });
  return (
    <button type="button" onClick={({ timeStamp }) => turns.enter(() => turn(timeStamp))}>
      {t(turnText.turnIt)}
    </button>
  );
}

/** Where the piece is, if the home view shows none of it. */
function hiddenPlace({ desk, following, span }: Coach): Text | undefined {
  const now = span.value;
  if (!now || !following.value || now.part.colours.length === 0) return undefined;
  const size = desk.size.value;
  const { pieces } = highlightsOf(size, now.part, following.value.index - now.from);
  const faces = [...new Set(pieces.map((index) => faceletsOf(size)[index].face))];
  return faces.length === 0 || faces.some((face) => "URF".includes(face)) ? undefined : slotName(faces);
}

/** The move to make, where that is on show. `children` is a remark for when there is nothing else to say. */
export function CoachCaption({
  coach,
  children,
}: {
  coach: Coach;
  children?: ComponentChildren;
}): JSX.Element | null {
  const { t } = useApp();
  const move = coach.arrow();
  if (move)
    return (
      <TurnCaption before={coach.desk.game.value.position} move={move}>
        <TurnItButton asked={() => coach.arrow()} />
      </TurnCaption>
    );
  const place = hiddenPlace(coach);
  const remark = place ? t(tutorText.outOfSight(place)) : children;
  return remark ? (
    <CaptionLine>
      <p>{remark}</p>
    </CaptionLine>
  ) : null;
}
