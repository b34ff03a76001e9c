import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Change } from "../../app/activity";
import type { Task } from "../../core/course/path";
import { isRotation, type Move } from "../../core/cube/move";
import { algorithm } from "../../core/cube/notation";
import { applyMoves, solvedState } from "../../core/cube/state";
import { type Footing, follow, routeFrom } from "../../core/game/follow";
import { newGame } from "../../core/game/game";
import { sentences, type Text } from "../../core/language/text";
import { describeSlip } from "../../core/teaching/describe-turn";
import { relettered } from "../../core/teaching/relevance";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { CubePicture } from "../../ui/cube-picture";
import { MoveChips } from "../../ui/move-chips";
import { TurnCaption, TurnItButton } from "../tutor";
import styles from "./course.module.css";
import type { Classroom, Exercise } from "./exercise";

/** Making a few moves. A wrong one is turned back, since this learner may not know how yet. */
export function turnExercise(room: Classroom, task: Extract<Task, { kind: "turn" }>): Exercise {
  const { app, desk, lesson, firstColour } = room;
  const { queue, t } = app;
  const { size } = lesson;
  const start = task.state ?? solvedState(size);
  const route = routeFrom(relettered(start, firstColour), algorithm(task.moves, size));
  const footing = signal<Footing>({ index: 0, next: route.moves[0] });
  const slip = signal<Text | undefined>(undefined);
  const hasArrows = signal(task.help);
  let goodCursor = 0;
  desk.begin(newGame(route.states[0]));

  const arrow = (): Move | undefined => (hasArrows.value ? footing.value.next : undefined);

  function afterMoves({ after, moves, by }: Change): void {
    const { index, next } = footing.peek();
    if (!next) return;
    const now = follow(route, index, after.position);
    const isLookingRound =
      now?.next && isRotation(size, now.next) && after.position !== route.states[now.index];
    if (now && !isLookingRound && (by === "history" || now.index >= index)) {
      footing.value = now;
      goodCursor = after.cursor;
      if (by !== "history") slip.value = undefined;
      const picture = { state: applyMoves(start, route.moves), view: "above" } as const;
      if (!now.next)
        room.finish({ praise: courseText.wellDone, note: worded(task.praise, room.setting()), picture });
      return;
    }
    slip.value = sentences(describeSlip(size, moves[0], next), courseText.takenBack);
    queue.enqueue(() => desk.seekTo(goodCursor));
  }

  function Caption(): JSX.Element | null {
    const move = arrow();
    if (!move) return null;
    return (
      <TurnCaption before={route.states[footing.value.index]} move={move}>
        <TurnItButton asked={arrow} />
      </TurnCaption>
    );
  }

  function Body(): JSX.Element {
    const { index } = footing.value;
    return (
      <>
        <p class={styles.instruction}>{t(worded(task.say, room.setting()))}</p>
        <div class={`algorithm-box ${styles.big}`}>
          <MoveChips size={size} moves={route.moves} current={index} />
        </div>
        {arrow() && (
          <div class="pictures">
            <CubePicture
              state={route.states[index]}
              scheme={app.shown.scheme.value}
              move={arrow()}
              width={160}
            />
          </div>
        )}
        <p class="bad" role="status">
          {slip.value && t(slip.value)}
        </p>
      </>
    );
  }

  const showArrows = (): void => {
    hasArrows.value = true;
  };
  const asksFor = (): boolean => route.moves.some((move) => isRotation(size, move));
  return { activity: { arrow, asksFor, afterMoves, commands: { "solve.hint": showArrows }, Caption }, Body };
}
