import type { JSX } from "preact";
import { sentences } from "../../core/language/text";
import { methodFor } from "../../core/methods";
import { explainPart, pieceOf, settingOf, standingOf } from "../../core/teaching/explain";
import { worded } from "../../core/teaching/words";
import { followText } from "../../shared/i18n/following";
import { useApp } from "../../ui/context";
import { Fold } from "../../ui/fold";
import { MoveChips } from "../../ui/move-chips";
import type { Follower } from "./follower";
import styles from "./my-cube.module.css";

/** The step and the case that the move in hand belongs to. */
export function LessonCard({ follower }: { follower: Follower }): JSX.Element | null {
  const { t } = useApp();
  const made = follower.made.value;
  const size = follower.size.value;
  const lesson = follower.lesson.value;
  const detourLeft = (follower.guide.value?.detour ?? 0) - made;
  if (detourLeft > 0) return <p class="card topic">{t(followText.takingBack(detourLeft))}</p>;
  const place = follower.placeAt(made);
  if (!lesson || !place) return null;
  const { step, part, played } = place;
  const method = methodFor(lesson.method);
  const { words } = method;
  const setting = settingOf(size, lesson.palette, lesson);
  const { title, before, result, why } = explainPart(words, part, step.id, setting);
  const piece = pieceOf(words, part, lesson.palette);
  const standing = made === 0 && standingOf(method, lesson.steps.indexOf(step), setting);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class={`card ${styles.lesson}`} tabIndex={0}>
      <h3>
        {t(worded(words.steps[step.id].title, setting))}
        <span>
          {lesson.steps.indexOf(step) + 1}/{lesson.steps.length}
        </span>
      </h3>
      {standing && <p>{t(standing)}</p>}
      <MoveChips size={size} moves={part.moves} current={played} />
      <p>
        <b class="topic">{t(piece ?? title)}</b> {t(sentences(...before, ...(result ? [result] : [])))}
      </p>
      <Fold title={t(followText.why)}>{t(why)}</Fold>
    </div>
  );
}
