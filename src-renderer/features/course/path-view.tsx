import { Check, Printer, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { Chapter, Lesson } from "../../core/course/path";
import { lessonsOf } from "../../core/course/paths";
import type { Text } from "../../core/language/text";
import type { TeachingMethod } from "../../core/teaching/method";
import { type Setting, worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { DiagramPicture, lessonColour, settingFor, stepName } from "../tutor";
import type { Course } from "./course";
import styles from "./course.module.css";

function useSetting(size: number): Setting {
  const app = useApp();
  return settingFor(size, app.shown.chosenScheme.value, lessonColour(app));
}

function LessonPicture({ lesson }: { lesson: Lesson }): JSX.Element {
  const app = useApp();
  return (
    <DiagramPicture
      diagram={lesson.picture}
      scheme={app.shown.chosenScheme.value}
      firstColour={lessonColour(app)}
    />
  );
}

function chapterName(method: TeachingMethod, { title, step: id }: Chapter, setting: Setting): Text {
  const step = method.steps.find((each) => each.id === id);
  return step && title === method.words.steps[step.id].title
    ? stepName(method, step, setting)
    : worded(title, setting);
}

/** The one thing to do now: a review, or the next lesson. */
function NextUp({ course }: { course: Course }): JSX.Element {
  const { queue, t } = useApp();
  const { learner } = course;
  const { method } = learner;
  const lessons = lessonsOf(learner.path);
  const done = lessons.filter((lesson) => learner.hasFinished(lesson)).length;
  const review = learner.review();
  const next = learner.nextLesson();
  const lesson = next ?? lessons[lessons.length - 1];
  const setting = useSetting(lesson.size);
  const chapter = learner.path.chapters.find((each) => each.lessons.includes(lesson));
  const open = (chosen: Lesson) => () => queue.enqueue(() => course.open(chosen));
  const action = next ? (done > 0 ? courseText.goOn : courseText.start) : courseText.solveAnother;
  const heading = next ? worded(next.title, setting) : courseText.allDone;
  const line =
    done > 0 && chapter ? chapterName(method, chapter, setting) : worded(learner.path.introduction, setting);
  return (
    <section class={styles.nextUp}>
      <LessonPicture lesson={review ?? lesson} />
      <div class="stack">
        {!review && next && <p class="topic">{t(done > 0 ? courseText.nextUp : courseText.firstUp)}</p>}
        <h3>{t(review ? courseText.welcomeBack : heading)}</h3>
        <p class="muted">{t(review ? courseText.reviewDue(review.tasks.length) : line)}</p>
        <div class="row wrap">
          <button type="button" class="large primary" onClick={open(review ?? lesson)}>
            {t(review ? courseText.review : action)}
          </button>
          {review && next && (
            <button type="button" class="large" onClick={open(next)}>
              {t(courseText.skipReview)}
            </button>
          )}
          {done > 0 && <span class="muted">{t(courseText.finished(done, lessons.length))}</span>}
        </div>
      </div>
    </section>
  );
}

function LessonTile({ course, lesson }: { course: Course; lesson: Lesson }): JSX.Element {
  const { queue, t } = useApp();
  const { learner } = course;
  const isShaky = learner.needsPractice(lesson);
  const mark = isShaky ? courseText.shaky : learner.hasFinished(lesson) && tutorText.done;
  return (
    <button
      type="button"
      class={styles.lessonTile}
      data-lesson={lesson.id}
      aria-current={lesson === learner.nextLesson() ? "step" : undefined}
      onClick={() => queue.enqueue(() => course.open(lesson))}
    >
      <LessonPicture lesson={lesson} />
      {t(worded(lesson.title, useSetting(lesson.size)))}
      {mark && (
        <span class={isShaky ? `badge ${styles.shaky}` : `badge ${styles.done}`} title={t(mark)}>
          {isShaky ? <RotateCcw /> : <Check />}
          <span class="visually-hidden">{t(mark)}</span>
        </span>
      )}
    </button>
  );
}

export function PathView({ course }: { course: Course }): JSX.Element {
  const { t } = useApp();
  const { method, path } = course.learner;
  const setting = useSetting(path.size);
  return (
    <div class="screen">
      <div class={styles.path}>
        <div class="row wrap">
          <h2>{t(courseText.learnThe(worded(path.title, setting)))}</h2>
          <CommandButton id="course.sheet" icon={Printer} class="quiet" />
        </div>
        <NextUp course={course} />
        {path.chapters.map((chapter) => (
          <section key={chapter.lessons[0].id} class={styles.chapter}>
            <h3>{t(chapterName(method, chapter, setting))}</h3>
            {chapter.step && <p class="muted">{t(worded(method.words.steps[chapter.step].goal, setting))}</p>}
            <div class={styles.tiles}>
              {chapter.lessons.map((lesson) => (
                <LessonTile key={lesson.id} course={course} lesson={lesson} />
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}
