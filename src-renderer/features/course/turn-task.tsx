import type { JSX } from "preact";
import type { Task } from "../../core/course/path";
import { algorithm } from "../../core/cube/notation";
import { type State, solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { faceletsBesideThePoint, relettered } from "../../core/teaching/relevance";
import { worded } from "../../core/teaching/words";
import { CubePicture } from "../../ui/cube-picture";
import { MoveChips } from "../../ui/move-chips";
import { emphasise } from "../../view/emphasis";
import type { Emphasis } from "../../view/scene";
import styles from "./course.module.css";
import type { Classroom, Exercise } from "./exercise";
import { Rehearsal } from "./rehearsal";

/** Making a few moves. */
export function turnExercise(room: Classroom, task: Extract<Task, { kind: "turn" }>): Exercise {
  const { app, desk, lesson, firstColour } = room;
  const { t } = app;
  const moves = algorithm(task.moves, lesson.size);
  const rehearsal = new Rehearsal(room, {
    onEnd: () => room.finish({ note: worded(task.praise, room.setting()) }),
  });
  desk.begin(newGame(relettered(task.state ?? solvedState(lesson.size), firstColour)));
  rehearsal.begin(moves, task.help);

  function Body(): JSX.Element {
    const { footing, slip } = rehearsal;
    const move = rehearsal.arrow();
    return (
      <>
        <p class={styles.instruction}>{t(worded(task.say, room.setting()))}</p>
        <div class={`algorithm-box ${styles.big}`}>
          <MoveChips size={lesson.size} moves={moves} current={footing.value.index} />
        </div>
        {move && (
          <div class="pictures">
            <CubePicture state={rehearsal.before} scheme={app.shown.scheme.value} move={move} width={160} />
          </div>
        )}
        <p class="bad" role="status">
          {slip.value && t(slip.value)}
        </p>
      </>
    );
  }

  const about = task.about && relettered(task.about, firstColour);
  const emphasis = (drawn: State): Emphasis[] | undefined =>
    about ? emphasise(drawn, { dim: faceletsBesideThePoint(drawn, about) }) : undefined;
  return { activity: { ...rehearsal.activity, emphasis }, Body };
}
