import type { ComponentChildren, JSX } from "preact";
import { HOME, sameHold } from "../../core/cube/hold";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import type { Following, Slip } from "../../core/teaching/following";
import { sentences } from "../../shared/i18n/text";
import { slipText, turnText } from "../../shared/i18n/tutor";
import { describeSlip, describeTurn } from "../../shared/teaching/describe-turn";
import { settingOf, WORDS } from "../../shared/teaching/explain";
import { worded } from "../../shared/teaching/words";
import { useApp } from "../../ui/context";
import { MoveChips } from "../../ui/move-chips";
import { CaptionLine, MoveInWords } from "../../ui/stage/caption";
import type { Coach } from "./coach";

/** The move to make on the cube `before`, in words. */
export function TurnCaption({
  before,
  move,
  children,
}: {
  before: State;
  move: Move;
  children?: ComponentChildren;
}): JSX.Element {
  const { camera, moveName, shown, t } = useApp();
  return (
    <CaptionLine kind="turn wide">
      {sameHold(camera.hold.value, HOME) ? (
        <>
          <b class="big-move">{moveName(shown.size.value, move)}</b>
          <p>{t(describeTurn(before, move, shown.scheme.value.palette))}</p>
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
  const { desk, queue, t } = useApp();
  const turn = (at: number): void => {
    const move = asked();
    if (move) desk.peek().turn([move], at);
  };
  return (
    <button type="button" onClick={({ timeStamp }) => queue.enqueue(() => turn(timeStamp))}>
      {t(turnText.turnIt)}
    </button>
  );
}

function SlipCaption({
  coach,
  following,
  slip,
}: {
  coach: Coach;
  following: Following;
  slip: Slip;
}): JSX.Element {
  const { moveName, queue, shown, t } = useApp();
  const size = shown.size.value;
  const { next, plan } = following;
  const { made, wayBack, extraMoves, newStep } = slip;
  const setting = settingOf(size, shown.scheme.value.palette, plan);
  const message = next
    ? sentences(describeSlip(size, made, next), slipText.compared(moveName(size, made), moveName(size, next)))
    : slipText.spoilt;
  // One case is quicker begun again than planned again.
  const step = coach.desk.game.value.marks.practice?.case ? undefined : newStep;
  const takeBack = (at: number): void => {
    const moves = coach.following.peek()?.slip?.wayBack;
    if (moves) coach.desk.turn(moves, at);
  };
  return (
    <CaptionLine kind="mistake">
      <p>{t(message)}</p>
      <div class="row wrap">
        <span class="muted">{t(slipText.wayBack)}</span>
        <MoveChips size={size} moves={wayBack} current={0} />
        <button
          type="button"
          class="primary"
          onClick={({ timeStamp }) => queue.enqueue(() => takeBack(timeStamp))}
        >
          {t(slipText.takeBack)}
        </button>
        {step && (
          <button type="button" onClick={() => queue.enqueue(() => coach.planAgain())}>
            {t(slipText.newPlan)}
          </button>
        )}
      </div>
      {step && (
        <p class="muted small">{t(slipText.cost(extraMoves, worded(WORDS.steps[step].title, setting)))}</p>
      )}
    </CaptionLine>
  );
}

export function CoachCaption({ coach }: { coach: Coach }): JSX.Element | null {
  const following = coach.following.value;
  const move = coach.arrow();
  if (following?.slip) return <SlipCaption coach={coach} following={following} slip={following.slip} />;
  if (!move) return null;
  return (
    <TurnCaption before={coach.desk.game.value.position} move={move}>
      <TurnItButton asked={() => coach.arrow()} />
    </TurnCaption>
  );
}
