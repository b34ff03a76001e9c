// What the panel shows when a task is done.

import { ArrowRight, Check, Gauge, Grid3x3, RotateCcw, Timer, Trophy } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sentences, type Text } from "../../core/language/text";
import type { Diagram } from "../../core/teaching/card";
import { courseText, firstSolveText, markText, ownCubeText } from "../../shared/i18n/course";
import { useApp } from "../../ui/context";
import { WayButton } from "../../ui/way-button";
import { DiagramPicture } from "../tutor";
import { type Course, isStop, type Sitting } from "./course";
import styles from "./course.module.css";
import type { Outcome } from "./exercise";
import type { OwnCube } from "./own-cube";

interface DoneProps {
  readonly course: Course;
  readonly ownCube: OwnCube;
  readonly sitting: Sitting;
  readonly outcome: Outcome;
}

const ENCORES_MS = [1300, 2600];

function captionOf({ state, ticked }: Diagram): Text {
  if (ticked?.length) return sentences(ownCubeText.lookLikeThis, ownCubeText.ticksCount);
  return sentences(ownCubeText.lookLikeThis, ...(state.includes("?") ? [markText.grey] : []));
}

/** The main button takes the focus, so that Enter goes on. */
function useFocusOnPrimary(): { current: HTMLDivElement | null } {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  return box;
}

/** The first cube that was solved with no help, and what to aim for now. */
function FirstSolve({ course, sitting: { lesson } }: DoneProps): JSX.Element {
  const app = useApp();
  const { commands, desks, queue, t } = app;
  const box = useFocusOnPrimary();
  const turns = useRef(desks.learn.game.peek().moveCount).current;
  useEffect(() => {
    const encores = ENCORES_MS.map((ms) => setTimeout(() => app.celebrate(), ms));
    return () => encores.forEach(clearTimeout);
  }, []);
  const { learner } = course;
  const choose = (change: () => void) => (): void =>
    queue.enqueue(() => {
      change();
      course.show("home");
    });
  const road = lesson.size === 3 ? learner.road : undefined;
  const bigger = ([3, 4, 5, 6, 7] as const).find((size) => size > lesson.size);
  const goals = [
    { Icon: Timer, ...firstSolveText.timeIt, go: () => commands.run("timed.start") },
    road && { Icon: Gauge, ...firstSolveText.getFaster, go: choose(() => learner.choose(road)) },
    bigger && {
      Icon: Grid3x3,
      ...firstSolveText.bigger(bigger),
      go: choose(() => learner.document.change({ size: bigger })),
    },
  ].filter((goal) => goal !== undefined);
  return (
    <div class={`${styles.taskDone} ${styles.firstSolve}`} ref={box}>
      <div role="status">
        <Trophy />
        <h3>{t(firstSolveText.title(lesson.size))}</h3>
        <p>{t(firstSolveText.byYourself(turns))}</p>
      </div>
      <div class="stack">
        <p class="topic">{t(firstSolveText.nextGoal)}</p>
        {goals.map(({ Icon, name, note, go }, index) => (
          <WayButton key={name.en} name={name} note={note} class={index === 0 ? "primary" : ""} onClick={go}>
            <Icon />
          </WayButton>
        ))}
      </div>
    </div>
  );
}

function Buttons({ course, ownCube, sitting, outcome }: DoneProps): JSX.Element {
  const { desks, queue, t } = useApp();
  const canGoOn = sitting.isOwnCube && !desks.learn.solved.value;
  const isAgainFirst = outcome.wasCarried && !canGoOn;
  return (
    <>
      {canGoOn && (
        <button type="button" class="large primary" onClick={() => queue.enqueue(() => ownCube.goOn())}>
          {t(ownCubeText.goOn)}
        </button>
      )}
      <div class="row">
        <button
          type="button"
          class={isAgainFirst ? "large primary" : "large"}
          onClick={() => queue.enqueue(() => course.again())}
        >
          <RotateCcw />
          {t(courseText.again)}
        </button>
        <button
          type="button"
          class={isAgainFirst || canGoOn ? "large" : "large primary"}
          onClick={() => queue.enqueue(() => course.next())}
        >
          {t(courseText.next)}
          <ArrowRight />
        </button>
      </div>
    </>
  );
}

export function DoneView(props: DoneProps): JSX.Element {
  const { shown, t } = useApp();
  const box = useFocusOnPrimary();
  const { sitting, outcome } = props;
  if (sitting.isFirstSolve) return <FirstSolve {...props} />;
  const stops = isStop(sitting);
  const { praise = stops ? courseText.wellDone : courseText.right, note, picture } = outcome;
  return (
    <div class={styles.taskDone} ref={box}>
      <div role="status" class="stack">
        <h3>
          {!outcome.wasCarried && (
            <span class="badge done">
              <Check />
            </span>
          )}
          {t(praise)}
        </h3>
        {note && <p class={styles.instruction}>{t(note)}</p>}
      </div>
      {stops && picture && (
        <figure>
          <div class="pictures">
            <DiagramPicture
              diagram={picture}
              scheme={shown.scheme.value}
              firstColour={sitting.firstColour}
              like={shown.state.value}
            />
          </div>
          {sitting.isOwnCube && <figcaption class="muted">{t(captionOf(picture))}</figcaption>}
        </figure>
      )}
      {stops && <Buttons {...props} />}
    </div>
  );
}
