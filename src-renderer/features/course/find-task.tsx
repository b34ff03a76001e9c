import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Face } from "../../core/cube/face";
import { faceletsOf } from "../../core/cube/geometry";
import { solvedState } from "../../core/cube/state";
import { relettered } from "../../core/teaching/relevance";
import { courseText } from "../../shared/i18n/course";
import { colourName, pieceName } from "../../shared/i18n/cube-words";
import type { Task } from "../../shared/teaching/path";
import { worded } from "../../shared/teaching/words";
import { CaptionLine } from "../../ui/stage/caption";
import { emphasise } from "../../view/emphasis";
import type { Classroom, Exercise } from "./exercise";

/** Clicking a piece. */
export function findExercise(room: Classroom, task: Extract<Task, { kind: "find" }>): Exercise {
  const { app, lesson, firstColour } = room;
  const { t } = app;
  const state = relettered(task.state ?? solvedState(lesson.size), firstColour);
  const facelets = faceletsOf(lesson.size);
  const marked = signal<readonly number[]>([]);
  const isMissed = signal(false);

  function found(shown: readonly number[]): void {
    marked.value = shown;
    isMissed.value = false;
    room.finish({ praise: courseText.wellDone, note: worded(task.praise, room.setting()) });
  }

  function onTap(tapped: number): void {
    const piece = facelets
      .filter(({ cubie }) => cubie.join() === facelets[tapped].cubie.join())
      .map(({ index }) => index);
    marked.value = piece;
    isMissed.value = true;
    if (task.wanted.includes(tapped)) found(piece);
  }

  function Caption(): JSX.Element | null {
    if (!isMissed.value) return null;
    const { palette } = app.shown.scheme.value;
    const letters = marked.value.map((index) => state[index] as Face);
    const name =
      letters.length === 1 ? courseText.centre(colourName(palette[letters[0]])) : pieceName(letters, palette);
    return (
      <CaptionLine>
        <p>{t(courseText.thatIs(name))}</p>
      </CaptionLine>
    );
  }

  return {
    activity: {
      cube: () => ({ state }),
      emphasis: (drawn) => emphasise(drawn, { piece: marked.value }),
      onTap,
      commands: { "solve.hint": () => found(task.wanted) },
      Caption,
    },
    Body: () => (
      <>
        <p class="instruction">{t(worded(task.say, room.setting()))}</p>
        <button type="button" onClick={() => found(task.wanted)}>
          {t(courseText.showMe)}
        </button>
      </>
    ),
  };
}
