import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { KeyInput } from "../../app/activity";
import type { Task } from "../../core/course/path";
import type { Face } from "../../core/cube/face";
import { faceletsOf } from "../../core/cube/geometry";
import { solvedState } from "../../core/cube/state";
import { colourName, pieceName } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import { relettered } from "../../core/teaching/relevance";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { CaptionLine } from "../../ui/stage/caption";
import { emphasise } from "../../view/emphasis";
import styles from "./course.module.css";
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
    room.finish({ note: worded(task.praise, room.setting()) });
  }

  const pieceAt = (at: number): number[] =>
    facelets.filter(({ cubie }) => cubie.join() === facelets[at].cubie.join()).map(({ index }) => index);

  /** A task may ask for one sticker of a piece, and the keys choose whole pieces. */
  const wantedOn = (piece: readonly number[]): number | undefined =>
    piece.find((at) => task.wanted.includes(at));

  /** The arrow keys walk over the pieces that are in sight, each by its first facelet. */
  function onKey({ chord }: KeyInput): boolean {
    const stops = facelets.filter(({ index, face }) => "URF".includes(face) && pieceAt(index)[0] === index);
    const at = stops.findIndex(({ index }) => index === marked.peek()[0]);
    if (chord === "Enter" && at >= 0) onTap(wantedOn(marked.peek()) ?? stops[at].index);
    if (chord !== "ArrowLeft" && chord !== "ArrowRight") return chord === "Enter";
    const next = stops.at(chord === "ArrowRight" ? (at + 1) % stops.length : Math.max(at, 0) - 1) ?? stops[0];
    marked.value = pieceAt(next.index);
    isMissed.value = false;
    app.notices.announce(markedName());
    return true;
  }

  function markedName(): Text {
    const { palette } = app.shown.scheme.value;
    const letters = marked.value.map((index) => state[index] as Face);
    return letters.length === 1
      ? courseText.centre(colourName(palette[letters[0]]))
      : pieceName(letters, palette);
  }

  function onTap(tapped: number): void {
    const piece = pieceAt(tapped);
    marked.value = piece;
    isMissed.value = true;
    if (task.wanted.includes(tapped)) found(piece);
  }

  function Caption(): JSX.Element | null {
    if (!isMissed.value) return null;
    return (
      <CaptionLine>
        <p>
          {t(
            wantedOn(marked.value) === undefined ? courseText.thatIs(markedName()) : courseText.otherSticker,
          )}
        </p>
      </CaptionLine>
    );
  }

  return {
    activity: {
      cube: () => ({ state }),
      emphasis: (drawn) => emphasise(drawn, { piece: marked.value }),
      onTap,
      onKey,
      commands: { "solve.hint": () => found(task.wanted) },
      Caption,
    },
    Body: () => (
      <>
        <p class={styles.instruction}>{t(worded(task.say, room.setting()))}</p>
        <p class="muted">{t(courseText.byKeys)}</p>
        <button type="button" onClick={() => found(task.wanted)}>
          {t(courseText.showMe)}
        </button>
      </>
    ),
  };
}
