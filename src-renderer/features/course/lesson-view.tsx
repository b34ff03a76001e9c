import { ArrowLeft, ArrowRight, Check, Lightbulb, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sentences, type Text } from "../../core/language/text";
import type { Diagram } from "../../core/teaching/card";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { BottomBar } from "../../ui/bottom-bar";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MovePad } from "../../ui/move-pad";
import { Panel } from "../../ui/panel";
import { DiagramPicture, settingFor } from "../tutor";
import type { Course, Sitting } from "./course";
import styles from "./course.module.css";
import type { Outcome } from "./exercise";

/** The same case comes again, without the arrows. */
function isAloneNext({ lesson: { tasks }, index }: Sitting): boolean {
  const task = tasks[index];
  return task.kind === "case" && task.help && tasks[index + 1]?.kind === "case";
}

function captionOf({ state, ticked }: Diagram): Text {
  if (ticked?.length) return sentences(courseText.lookLikeThis, courseText.ticksCount);
  return sentences(courseText.lookLikeThis, ...(state.includes("?") ? [courseText.greyIsAny] : []));
}

function Done({
  course,
  sitting,
  outcome,
}: {
  course: Course;
  sitting: Sitting;
  outcome: Outcome;
}): JSX.Element {
  const { queue, shown, t } = useApp();
  const { praise = courseText.wellDone, note, picture } = outcome;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  return (
    <div class={styles.taskDone}>
      <div role="status" class="stack">
        <h3>
          <span class={`badge ${styles.done}`}>
            <Check />
          </span>
          {t(praise)}
        </h3>
        {note && <p class={styles.instruction}>{t(note)}</p>}
      </div>
      {picture && (
        <figure>
          <div class="pictures">
            <DiagramPicture
              diagram={picture}
              scheme={shown.scheme.value}
              firstColour={sitting.firstColour}
              like={shown.state.value}
            />
          </div>
          <figcaption class="muted">{t(captionOf(picture))}</figcaption>
        </figure>
      )}
      <div class="row">
        <button type="button" class="large" onClick={() => queue.enqueue(() => course.again())}>
          <RotateCcw />
          {t(courseText.again)}
        </button>
        <button
          ref={next}
          type="button"
          class="large primary"
          onClick={() => queue.enqueue(() => course.next())}
        >
          {t(isAloneNext(sitting) ? courseText.nowAlone : courseText.next)}
          <ArrowRight />
        </button>
      </div>
    </div>
  );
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

export function LessonPanel({ course }: { course: Course }): JSX.Element | null {
  const { shown } = useApp();
  const sitting = course.sitting.value;
  if (!sitting) return null;
  const { lesson, firstColour, exercise, outcome } = sitting;
  const title = worded(lesson.title, settingFor(lesson.size, shown.scheme.value, firstColour));
  return (
    <Panel title={title} tools={<TaskDots sitting={sitting} />}>
      {outcome ? <Done course={course} sitting={sitting} outcome={outcome} /> : <exercise.Body />}
    </Panel>
  );
}

export function LessonBar({ course }: { course: Course }): JSX.Element | null {
  const { desk, playback, queue, settings, t } = useApp();
  const sitting = course.sitting.value;
  if (!sitting) return null;
  const isTurning = !sitting.outcome && desk.value.playing.value;
  return (
    <>
      {settings.pad.value && isTurning && <MovePad />}
      {playback.timeline.value && <BottomBar />}
      <div class="toolbar">
        <div class="row">
          <CommandButton id="help.method" icon={ArrowLeft} label={courseText.allLessons} class="quiet" />
        </div>
        <div class="row">
          {isTurning && <CommandButton id="edit.undo" icon={Undo2} />}
          {isTurning && <CommandButton id="solve.hint" icon={Lightbulb} />}
        </div>
        <div class="row end">
          {isTurning && (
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
