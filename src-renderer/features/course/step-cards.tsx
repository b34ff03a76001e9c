import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Face } from "../../core/cube/face";
import { sentences } from "../../core/language/text";
import { standingOf } from "../../core/teaching/explain";
import type { TeachingMethod } from "../../core/teaching/method";
import type { CardId, StepId } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import { courseText } from "../../shared/i18n/course";
import { useApp } from "../../ui/context";
import { Fold } from "../../ui/fold";
import { CaseCard, DiagramPicture, keptProgressOf, StepStrip, settingFor } from "../tutor";
import styles from "./course.module.css";
import { marksIn } from "./picture-key";

interface StepCardsProps {
  readonly method: TeachingMethod;
  /** The step that is being drilled. Without one, it is whichever the cube has come to. */
  readonly step?: StepId;
  readonly firstColour: Face;
  readonly isOwnCube: boolean;
}

interface ChooserProps extends Omit<Required<StepCardsProps>, "isOwnCube"> {
  /** On show until a card is chosen, which needs the room. */
  readonly children: ComponentChildren;
}

function CardChooser({ method, step, firstColour, children }: ChooserProps): JSX.Element {
  const { shown, t } = useApp();
  const scheme = shown.scheme.value;
  const setting = settingFor(method.size, scheme, firstColour);
  const [chosen, choose] = useState<CardId | undefined>(undefined);
  const cards = method.cards.filter((card) => card.step === step && !card.isAside);
  const card = cards.find(({ id }) => id === chosen);
  return (
    <>
      {!card && children}
      <div class={card ? `${styles.cardChooser} ${styles.compact}` : styles.cardChooser}>
        {cards.map(({ id, picture }) => {
          const title = t(worded(method.words.cards[id].title, setting));
          return (
            <button
              key={id}
              type="button"
              title={title}
              aria-pressed={id === chosen}
              onClick={() => choose(id === chosen ? undefined : id)}
            >
              <DiagramPicture diagram={picture} scheme={scheme} firstColour={firstColour} />
              <span class={card && "visually-hidden"}>{title}</span>
            </button>
          );
        })}
      </div>
      {card && <CaseCard card={card} method={method} firstColour={firstColour} />}
      <Fold title={t(courseText.readingPictures)}>{t(sentences(...marksIn(cards)))}</Fold>
    </>
  );
}

/** What a learner has beside them when working alone: the ticks, the goal, the rule and the cards. */
export function StepCards({ method, step, firstColour, isOwnCube }: StepCardsProps): JSX.Element {
  const app = useApp();
  const { desks, shown, t } = app;
  const { steps, size } = method;
  const game = desks.learn.game.value;
  const { done, hasSlipped } = keptProgressOf(app, game);
  const reached = steps[Math.min(done, steps.length - 1)].id;
  // A real cube may first have to be brought as far as the lesson's step.
  const current = (!isOwnCube && step) || reached;
  const scheme = shown.scheme.value;
  const setting = settingFor(size, scheme, firstColour);
  const { goal, rule } = method.words.steps[current];
  const standing = isOwnCube && game.moveCount === 0 && standingOf(method, done, setting);
  const aim = (
    <div class={styles.goal}>
      <DiagramPicture diagram={method.goal(current)} scheme={scheme} firstColour={firstColour} />
      <p>
        <b class="topic">{t(courseText.goal)}</b> {t(worded(goal, setting))}
      </p>
    </div>
  );
  const cards = (
    <CardChooser key={current} method={method} step={current} firstColour={firstColour}>
      {step && aim}
      <p>{t(worded(rule, setting))}</p>
    </CardChooser>
  );
  return (
    <>
      {(standing || !step) && <p class={styles.taskLine}>{t(standing || courseText.alone)}</p>}
      <StepStrip method={method} done={done} setting={setting} />
      {hasSlipped && (
        <div class="card" role="status">
          <p>{t(courseText.hintUndoes)}</p>
        </div>
      )}
      {!step && aim}
      {step ? cards : <Fold title={t(courseText.cards)}>{cards}</Fold>}
    </>
  );
}
