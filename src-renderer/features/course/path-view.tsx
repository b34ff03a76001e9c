import { ArrowLeft, Check, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { Lesson } from "../../core/course/path";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import type { Course } from "./course";
import { chapterName, LessonPicture, useSetting } from "./lesson-picture";
import { MethodSwitch } from "./method-switch";
import styles from "./screens.module.css";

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
      onClick={() => queue.enqueue(() => course.start(lesson))}
    >
      <LessonPicture diagram={lesson.picture} />
      {t(worded(lesson.title, useSetting(lesson.size)))}
      {mark && (
        <span class={isShaky ? `badge ${styles.shaky}` : "badge done"} title={t(mark)}>
          {isShaky ? <RotateCcw /> : <Check />}
          <span class="visually-hidden">{t(mark)}</span>
        </span>
      )}
    </button>
  );
}

export function PathView({ course }: { course: Course }): JSX.Element {
  const { t } = useApp();
  const { learner } = course;
  const { method, path } = learner;
  const setting = useSetting(path.size);
  const methodLine = path.size > 3 ? courseText.finishesBy : courseText.helpFollows;
  return (
    <div class="screen">
      <div class={styles.page}>
        <div class={styles.tools}>
          <CommandButton id="help.method" icon={ArrowLeft} label={courseText.back} class="quiet" />
          <h2>{t(courseText.learnThe(worded(path.title, setting)))}</h2>
          {path.size > 2 && <MethodSwitch learner={learner} />}
        </div>
        <p>
          {t(worded(path.introduction, setting))}{" "}
          {path.size > 2 && <span class="muted">{t(methodLine)}</span>}
        </p>
        <div class={styles.chapters}>
          {path.chapters.map((chapter) => (
            <section key={chapter.lessons[0].id}>
              <h3>{t(chapterName(method, chapter, setting))}</h3>
              <div class={styles.tiles}>
                {chapter.lessons.map((lesson) => (
                  <LessonTile key={lesson.id} course={course} lesson={lesson} />
                ))}
              </div>
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}
