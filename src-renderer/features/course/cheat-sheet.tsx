import { ArrowLeft, FileDown, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { algorithm } from "../../core/cube/notation";
import type { Size } from "../../core/cube/state";
import { describeMove } from "../../core/language/describe-move";
import { sentences } from "../../core/language/text";
import { methodFor } from "../../core/methods";
import { type Card, isHolding, segmentsOf } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import type { Step } from "../../core/teaching/solution";
import { type Setting, worded } from "../../core/teaching/words";
import { courseText, sheetText } from "../../shared/i18n/course";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { CubePicture } from "../../ui/cube-picture";
import { CardPictures, DiagramPicture, lessonColour, Segments, settingFor, stepName } from "../tutor";
import styles from "./cheat-sheet.module.css";

/** A big cube's sheet has only what the 3×3's has not. Each step's heading says which way up to hold the cube. */
function cardsFor({ size, choice, cards }: TeachingMethod): Card[] {
  const known = size > 3 ? methodFor({ ...choice, size: 3 }).cards.map(({ id }) => id) : [];
  return cards.filter(({ id, isAside }) => !isAside && !isHolding(id) && !known.includes(id));
}

function SheetCard({
  method,
  card,
  setting,
}: {
  method: TeachingMethod;
  card: Card;
  setting: Setting;
}): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { title, look, hold, result } = method.words.cards[card.id];
  return (
    <article>
      <CardPictures card={card} scheme={app.shown.chosenScheme.value} firstColour={lessonColour(app)} />
      <h4>{t(worded(title, setting))}</h4>
      <p>{t(sentences(...[look, hold].map((wording) => worded(wording, setting))))}</p>
      {card.algorithm && <Segments method={method} segments={segmentsOf(card.algorithm, setting.size)} />}
      {result && <p class="muted">{t(worded(result, setting))}</p>}
    </article>
  );
}

/** Which way up, what to aim for, and which piece to take. A big cube's sheet has no room for the goals. */
function StepHeader({
  step,
  setting,
  method,
}: {
  step: Step;
  setting: Setting;
  method: TeachingMethod;
}): JSX.Element {
  const app = useApp();
  const { t } = app;
  const { goal, grip, rule } = method.words.steps[step.id];
  const isSmall = method.size <= 3;
  const holding = isSmall && method.cards.find((card) => card.step === step.id && isHolding(card.id));
  const taking = holding && method.words.cards[holding.id];
  const wayUp = taking ? [taking.look, taking.hold, sheetText.keepIt] : (grip ?? []);
  const words = [wayUp, rule].flat().map((wording) => worded(wording, setting));
  return (
    <header>
      <div>
        <h3>{t(stepName(method, step, setting))}</h3> {t(sentences(...words))}
      </div>
      {isSmall && (
        <figure>
          <DiagramPicture
            diagram={method.goal(step.id)}
            scheme={app.shown.chosenScheme.value}
            firstColour={lessonColour(app)}
          />
          <figcaption>
            <b class="topic">{t(courseText.goal)}</b> {t(worded(goal, setting))}
          </figcaption>
        </figure>
      )}
    </header>
  );
}

function MovesKey({ size }: { size: Size }): JSX.Element {
  const { moveName, shown, t } = useApp();
  const moves = algorithm(
    ["R L U D F", ...(size > 2 ? ["M E"] : []), ...(size > 3 ? ["Rw Uw 2R"] : [])].join(" "),
    size,
  );
  return (
    <div class={styles.movesKey}>
      {moves.map((move) => (
        <figure key={moveName(size, move)}>
          <CubePicture
            state={"?".repeat(6 * size * size)}
            scheme={shown.chosenScheme.value}
            move={move}
            width={44}
            label={t(describeMove(size, move))}
          />
          <figcaption>{moveName(size, move)}</figcaption>
        </figure>
      ))}
      <p>{t(sentences(sheetText.notation, ...(size > 2 ? [sheetText.slices] : [])))}</p>
    </div>
  );
}

/** The course's cards on paper. When the window is printed, this is all that shows. */
export function CheatSheet({ method }: { method: TeachingMethod }): JSX.Element {
  const { size } = method;
  const app = useApp();
  const { main, t } = app;
  const setting = settingFor(size, app.shown.chosenScheme.value, lessonColour(app));
  const cards = cardsFor(method);
  const steps = method.steps.filter(({ id }) => cards.some(({ step }) => step === id));
  return (
    <div class="screen">
      <div class={`row ${styles.sheetTools}`}>
        <CommandButton id="help.method" icon={ArrowLeft} label={courseText.allLessons} class="quiet" />
        <button type="button" onClick={() => void main.request("saveSheet", size)}>
          <FileDown />
          {t(sheetText.save)}
        </button>
        <button type="button" class="primary" onClick={() => void main.request("printSheet", undefined)}>
          <Printer />
          {t(sheetText.print)}
        </button>
      </div>
      <div class={`${styles.cheatSheet} selectable`}>
        <h2>{t(sheetText.title(size))}</h2>
        <MovesKey size={size} />
        <p>{t(size > 3 ? sentences(sheetText.innerLayers, sheetText.asOnThree) : sheetText.pictures)}</p>
        {steps.map((step) => (
          <section key={step.id}>
            <StepHeader step={step} setting={setting} method={method} />
            <div class={styles.sheetCards}>
              {cards
                .filter((card) => card.step === step.id)
                .map((card) => (
                  <SheetCard key={card.id} method={method} card={card} setting={setting} />
                ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  );
}
