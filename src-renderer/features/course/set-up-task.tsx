import type { JSX } from "preact";
import type { Face } from "../../core/cube/face";
import { slotFacelets } from "../../core/cube/geometry";
import { invertMoves, type Move } from "../../core/cube/move";
import { applyMoves } from "../../core/cube/state";
import { type Game, newGame } from "../../core/game/game";
import { colourName } from "../../core/language/cube-words";
import { ownCubeText } from "../../shared/i18n/course";
import { CubePicture } from "../../ui/cube-picture";
import { MoveChips } from "../../ui/move-chips";
import styles from "./course.module.css";
import type { Classroom, Exercise } from "./exercise";
import { Rehearsal } from "./rehearsal";

/** The moves that take a solved cube to `cube`, to be read off or followed one by one. */
export function setUpExercise(
  room: Classroom,
  cube: Game,
  moves: readonly Move[],
  onEnd: () => void,
): Exercise {
  const { shown, t } = room.app;
  const { size, start, marks } = cube;
  const solved = applyMoves(start, invertMoves(moves));
  const rehearsal = new Rehearsal(room, { onEnd });
  room.desk.begin(newGame(solved, [], { palette: marks.palette }));
  rehearsal.begin(moves, true);

  function Body(): JSX.Element {
    const scheme = shown.scheme.value;
    const [top, front] = slotFacelets(size, ["U", "F", "R"]).map((at) =>
      colourName(scheme.palette[solved[at] as Face]),
    );
    return (
      <>
        <p class={styles.instruction}>{t(ownCubeText.makeThese(top, front))}</p>
        <div class="algorithm-box">
          <MoveChips size={size} moves={moves} current={rehearsal.footing.value.index} />
        </div>
        <div class="pictures">
          <CubePicture state={start} scheme={scheme} width={140} />
        </div>
        <button type="button" class="large primary" onClick={onEnd}>
          {t(ownCubeText.looksSo)}
        </button>
      </>
    );
  }

  return { activity: rehearsal.activity, Body };
}
