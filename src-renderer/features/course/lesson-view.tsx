import { ArrowLeft, Check, Hand, Lightbulb, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { worded } from "../../core/teaching/words";
import { courseText, ownCubeText } from "../../shared/i18n/course";
import { BottomBar } from "../../ui/bottom-bar";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MovePad } from "../../ui/move-pad";
import { Panel } from "../../ui/panel";
import { settingFor } from "../tutor";
import type { Course, Sitting } from "./course";
import styles from "./course.module.css";
import { DoneView } from "./done-view";
import type { OwnCube } from "./own-cube";
import { OwnCubeChoice } from "./own-cube-choice";

export interface LearnProps {
  readonly course: Course;
  readonly ownCube: OwnCube;
}

function TaskDots({ sitting: { lesson, index, outcome } }: { sitting: Sitting }): JSX.Element | null {
  const { t } = useApp();
  if (lesson.tasks.length < 2) return null;
  return (
    <span
      class={styles.taskDots}
      role="img"
      aria-label={t(courseText.taskOf(index + 1, lesson.tasks.length))}
    >
      {lesson.tasks.map((_, each) => (
        <i
          key={each}
          class={each < index || (each === index && outcome) ? styles.done : each === index ? styles.now : ""}
        />
      ))}
    </span>
  );
}

export function LessonPanel({ course, ownCube }: LearnProps): JSX.Element | null {
  const { shown, t } = useApp();
  const sitting = course.sitting.value;
  if (!sitting) return null;
  const { lesson, firstColour, exercise, outcome, carriedNote } = sitting;
  if (ownCube.choosingFor.value === sitting)
    return (
      <Panel title={ownCubeText.title}>
        <OwnCubeChoice course={course} ownCube={ownCube} sitting={sitting} />
      </Panel>
    );
  const title = worded(lesson.title, settingFor(lesson.size, shown.scheme.value, firstColour));
  const isSaying = !exercise.isSolving && !outcome;
  return (
    <Panel title={title} tools={<TaskDots sitting={sitting} />}>
      {carriedNote && isSaying && (
        <p class={styles.carriedNote}>
          <Check />
          {t(carriedNote)}
        </p>
      )}
      {outcome ? (
        <DoneView course={course} ownCube={ownCube} sitting={sitting} outcome={outcome} />
      ) : (
        <exercise.Body />
      )}
    </Panel>
  );
}

export function LessonBar({ course, ownCube }: LearnProps): JSX.Element | null {
  const { desk, playback, queue, settings, t } = useApp();
  const sitting = course.sitting.value;
  if (!sitting) return null;
  const isTurning = !sitting.outcome && desk.value.playing.value;
  const isChoosing = ownCube.choosingFor.value === sitting;
  return (
    <>
      {settings.pad.value && isTurning && <MovePad />}
      {playback.timeline.value && <BottomBar />}
      <div class="toolbar">
        <div class="row">
          <CommandButton id="course.paths" icon={ArrowLeft} label={courseText.allLessons} class="quiet" />
        </div>
        <div class="row">
          {isTurning && <CommandButton id="edit.undo" icon={Undo2} />}
          {isTurning && <CommandButton id="solve.hint" icon={Lightbulb} />}
          {isTurning && sitting.exercise.isSolving && (
            <button
              type="button"
              aria-pressed={isChoosing}
              onClick={() => {
                ownCube.choosingFor.value = isChoosing ? undefined : sitting;
              }}
            >
              <Hand />
              {t(ownCubeText.title)}
            </button>
          )}
        </div>
        <div class="row end">
          {isTurning && !sitting.isOwnCube && (
            <button type="button" class="quiet" onClick={() => queue.enqueue(() => course.again())}>
              {t(courseText.startOver)}
            </button>
          )}
          {!sitting.outcome && (
            <button type="button" class="quiet" onClick={() => queue.enqueue(() => course.next())}>
              {t(courseText.skip)}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
