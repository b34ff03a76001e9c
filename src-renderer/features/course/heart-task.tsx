import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { cardWithId, type Task } from "../../core/course/path";
import { invertMoves, rotation } from "../../core/cube/move";
import { applyMoves, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { segmentsOf } from "../../core/teaching/card";
import { relettered } from "../../core/teaching/relevance";
import { movesOf } from "../../core/teaching/solution";
import { courseText } from "../../shared/i18n/course";
import { MoveChips } from "../../ui/move-chips";
import styles from "./course.module.css";
import type { Classroom, Exercise } from "./exercise";
import { Rehearsal } from "./rehearsal";

/** So many times in a row without the letters, and it is known. */
const CLEAN_RUNS = 2;

/** Repeating an algorithm: with its letters until a run has no slip, and then without them. */
export function heartExercise(room: Classroom, task: Extract<Task, { kind: "heart" }>): Exercise {
  const { app, desk, method, firstColour } = room;
  const { t } = app;
  const { size, words } = method;
  const { algorithm, picture } = cardWithId(method, task.card);
  if (!algorithm) throw new RangeError(`The card ${task.card} has no algorithm`);
  const segments = segmentsOf({ ...algorithm, times: 1 }, size);
  const moves = movesOf(segments);
  /** The runs in a row that had no slip. The first of them is read. */
  const runs = signal(0);
  const hasStumbled = signal(false);

  const rehearsal: Rehearsal = new Rehearsal(room, {
    onStumble() {
      hasStumbled.value = true;
    },
    onEnd() {
      // After a stumble the letters were on show, so that run was read.
      runs.value = hasStumbled.peek() ? Math.min(runs.peek(), 1) : runs.peek() + 1;
      hasStumbled.value = false;
      if (runs.peek() > CLEAN_RUNS) room.finish({ note: courseText.knownByHeart });
      else rehearsal.begin(moves, false);
    },
  });

  // The cube is held as the card holds it, and a learner who never slips ends with it solved.
  const isTurnedOver = picture.state.slice(0, size * size).includes("D");
  const undone = Array.from({ length: CLEAN_RUNS + 1 }, () => invertMoves(moves)).flat();
  const start = applyMoves(solvedState(size), [...(isTurnedOver ? [rotation(size, "F", 2)] : []), ...undone]);
  desk.begin(newGame(relettered(start, firstColour)));
  rehearsal.begin(moves, false);

  function Body(): JSX.Element {
    const { index } = rehearsal.footing.value;
    const isRead = runs.value === 0 || hasStumbled.value;
    const line = [courseText.readItOnce, courseText.nowFromMemory, courseText.onceMore][runs.value];
    return (
      <>
        <p class={styles.instruction} role="status">
          {t(hasStumbled.value ? courseText.finishByLetters : (line ?? courseText.knownByHeart))}
        </p>
        <div class={`algorithm-box ${styles.big}`}>
          <dl>
            {segments.map(({ chunk = "", moves: own }, place) => {
              const made = index - movesOf(segments.slice(0, place)).length;
              const shown = isRead ? own : own.slice(0, Math.max(made, 0));
              return (
                <div key={place} class="algorithm">
                  <dt>{chunk ? t(words.chunks[chunk].name) : "\u00a0"}</dt>
                  <dd class="chips">
                    {shown.length > 0 && <MoveChips size={size} moves={shown} current={made} />}
                    {own.slice(shown.length).map((_, hidden) => (
                      <span key={hidden} class="chip" aria-current={shown.length + hidden === made}>
                        ?
                      </span>
                    ))}
                  </dd>
                </div>
              );
            })}
          </dl>
        </div>
        <p class="bad" role="status">
          {rehearsal.slip.value && t(rehearsal.slip.value)}
        </p>
      </>
    );
  }

  return { activity: rehearsal.activity, Body };
}
