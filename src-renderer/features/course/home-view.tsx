// Learn's first screen: the next thing to do.

import { Dumbbell, Hand, type LucideIcon, Printer, Route } from "lucide-preact";
import type { JSX } from "preact";
import type { Lesson } from "../../core/course/path";
import { lessonsOf } from "../../core/course/paths";
import type { Text } from "../../core/language/text";
import { worded } from "../../core/teaching/words";
import { courseText, ownCubeText } from "../../shared/i18n/course";
import { nextText } from "../../shared/i18n/trainer";
import { useApp } from "../../ui/context";
import { WayButton } from "../../ui/way-button";
import { LearnNext } from "../trainer";
import { chosenMethod } from "../tutor";
import type { Course } from "./course";
import type { Way } from "./learner";
import { chapterName, LessonPicture, useSetting } from "./lesson-picture";
import type { LearnProps } from "./lesson-view";
import styles from "./screens.module.css";

function WayIn({ course, way, isFirst }: { course: Course; way: Way; isFirst: boolean }): JSX.Element {
  const app = useApp();
  const { queue, t } = app;
  const { method, path } = way;
  const taught = chosenMethod(app, path.size, method.id);
  const start = (): Promise<void> => {
    course.learner.choose(way);
    return course.open(lessonsOf(path)[0]);
  };
  return (
    <section class={styles.wayIn} aria-label={t(method.name)}>
      <div class={styles.stages}>
        {[0, 2, 4].map((index) => (
          <LessonPicture key={index} diagram={taught.goal(taught.steps[index].id)} />
        ))}
      </div>
      <h3>{t(method.name)}</h3>
      <p class="muted">{t(worded(path.introduction, useSetting(path.size)))}</p>
      <button type="button" class={isFirst ? "large primary" : "large"} onClick={() => queue.enqueue(start)}>
        {t(courseText.startWith(method.name))}
      </button>
    </section>
  );
}

function WaysIn({ course }: { course: Course }): JSX.Element {
  const { t } = useApp();
  const { learner } = course;
  const { road } = learner;
  return (
    <>
      <div class={styles.waysIn}>
        {learner.ways
          .filter(({ path }) => path.isWayIn)
          .map((way, index) => (
            <WayIn key={way.method.id} course={course} way={way} isFirst={index === 0} />
          ))}
      </div>
      {road && (
        <p class={styles.aside}>
          {t(courseText.canSolveIt)}
          <button type="button" class="link" onClick={() => learner.choose(road)}>
            {t(courseText.getFaster)}
          </button>
        </p>
      )}
    </>
  );
}

/** The one thing to do now: a review, the task that was left, the next lesson, or the next path. */
function NextUp({ course }: { course: Course }): JSX.Element {
  const { queue, t } = useApp();
  const { learner } = course;
  const { method, path } = learner;
  const lessons = lessonsOf(path);
  const aside = course.aside.value?.lesson;
  const left = aside && learner.isOnPath(aside) ? aside : undefined;
  const review = left?.id === learner.review()?.id ? undefined : learner.review();
  const next = left ?? learner.nextLesson();
  const lesson = next ?? lessons[lessons.length - 1];
  const road = !next && path.size === 3 && path.isWayIn ? learner.road : undefined;
  const setting = useSetting(lesson.size);
  const chapter = path.chapters.find((each) => each.lessons.some(({ id }) => id === lesson.id));
  const isBegun = left !== undefined || lessons.some((each) => learner.hasFinished(each));
  const open = (chosen: Lesson) => () => queue.enqueue(() => course.start(chosen));
  const action = next ? (isBegun ? courseText.goOn : courseText.start) : courseText.solveAnother;
  const heading = next ? worded(next.title, setting) : courseText.allDone;
  const line =
    isBegun && next && chapter
      ? chapterName(method, chapter, setting)
      : worded((road?.path ?? path).introduction, setting);
  return (
    <section class={styles.nextUp}>
      <LessonPicture diagram={(review ?? lesson).picture} />
      <div class="stack">
        {!review && next && <p class="topic">{t(isBegun ? courseText.nextUp : courseText.firstUp)}</p>}
        <h3>{t(review ? courseText.welcomeBack : heading)}</h3>
        <p class="muted">{t(review ? courseText.reviewDue(review.tasks.length) : line)}</p>
        {!review && next && chapter?.saving && <p>{t(worded(chapter.saving, setting))}</p>}
        <div class="row wrap">
          {review && (
            <button type="button" class="large primary" onClick={open(review)}>
              {t(courseText.review)}
            </button>
          )}
          {road && (
            <button
              type="button"
              class={review ? "large" : "large primary"}
              onClick={() => learner.choose(road)}
            >
              {t(courseText.getFaster)}
            </button>
          )}
          <button type="button" class={review || road ? "large" : "large primary"} onClick={open(lesson)}>
            {t(review && next ? courseText.skipReview : action)}
          </button>
        </div>
      </div>
    </section>
  );
}

interface DoorProps {
  readonly Icon: LucideIcon;
  readonly name: Text;
  readonly note: Text;
  onClick(): void;
}

function Door({ Icon, ...way }: DoorProps): JSX.Element {
  return (
    <WayButton class={styles.door} {...way}>
      <Icon />
    </WayButton>
  );
}

export function HomeView({ course, ownCube }: LearnProps): JSX.Element {
  const { commands, queue, t } = useApp();
  const { learner } = course;
  const { path } = learner;
  const lessons = lessonsOf(path);
  const done = lessons.filter((lesson) => learner.hasFinished(lesson)).length;
  const isNew = learner.isNew && !course.aside.value;
  const hasLesson = course.aside.value ?? learner.review() ?? learner.nextLesson();
  const isTrainersTurn = !hasLesson && lessons.some((lesson) => lesson.cases && !learner.hasFinished(lesson));
  return (
    <div class="screen">
      <div class={`${styles.page} ${styles.home}`}>
        <h2>
          {t(isNew ? courseText.twoWays : courseText.learnThe(worded(path.title, useSetting(path.size))))}
        </h2>
        {isNew ? <WaysIn course={course} /> : !isTrainersTurn && <NextUp course={course} />}
        <LearnNext trainer={learner.trainer} isMain={isTrainersTurn} />
        <div class={styles.doors}>
          <Door
            Icon={Route}
            name={courseText.allLessons}
            note={done > 0 ? courseText.finished(done, lessons.length) : courseText.noneLocked}
            onClick={() => commands.run("course.paths")}
          />
          <Door
            Icon={Hand}
            name={ownCubeText.title}
            note={ownCubeText.whereItStands}
            onClick={() => queue.enqueue(() => ownCube.scan())}
          />
          <Door Icon={Dumbbell} {...nextText.door} onClick={() => commands.run("trainer.open")} />
          <Door Icon={Printer} {...courseText.sheetDoor} onClick={() => commands.run("course.sheet")} />
        </div>
      </div>
    </div>
  );
}
