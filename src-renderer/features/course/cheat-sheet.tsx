import { ArrowLeft, FileDown, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { algorithm } from "../../core/cube/notation";
import { describeMove } from "../../core/language/describe-move";
import { sentences } from "../../core/language/text";
import { methodFor, methodWithId } from "../../core/methods";
import { type Algorithm, type Card, isHolding, notationOf } from "../../core/teaching/card";
import type { TeachingMethod } from "../../core/teaching/method";
import type { Step } from "../../core/teaching/solution";
import { worded } from "../../core/teaching/words";
import { courseText, sheetText } from "../../shared/i18n/course";
import { useApp } from "../../ui/context";
import { Switch } from "../../ui/controls";
import { CubePicture } from "../../ui/cube-picture";
import { CardPictures, chosenMethod, lessonColour, stepName } from "../tutor";
import styles from "./cheat-sheet.module.css";
import type { Learner } from "./learner";
import { LessonPicture, useSetting } from "./lesson-picture";
import { MethodSwitch } from "./method-switch";
import { marksIn } from "./picture-key";

interface SheetProps {
  readonly method: TeachingMethod;
  readonly hasWords: boolean;
}

/** A big cube's sheet has only what the 3×3's has not. Each step's heading says which way up to hold the cube. */
function cardsFor({ size, choice, cards }: TeachingMethod): Card[] {
  const known = size > 3 ? methodFor({ ...choice, size: 3 }).cards.map(({ id }) => id) : [];
  return cards.filter(({ id, isAside }) => !isAside && !isHolding(id) && !known.includes(id));
}

/** The gaps between the chunks give the rhythm. */
function Moves({ size, algorithm: { chunks, times } }: { size: number; algorithm: Algorithm }): JSX.Element {
  const { moveName } = useApp();
  return (
    <p class={styles.moves}>
      {chunks.map(({ moves }, index) => (
        <span key={index}>
          {algorithm(moves, size)
            .map((move) => moveName(size, move))
            .join(" ")}{" "}
        </span>
      ))}
      {times && <em>× {times}</em>}
    </p>
  );
}

const MOVES_IN_PROSE = /(\b\d?[RLUDFB]w?(?:2|'|\b)(?: \d?[RLUDFB]w?(?:2|'|\b))*)/;

/** Moves that are quoted in a sentence stand out, and stay on one line. */
function Prose({ children }: { children: string }): JSX.Element {
  return (
    <p>
      {children.split(MOVES_IN_PROSE).map((run, index) => (index % 2 === 1 ? <b key={index}>{run}</b> : run))}
    </p>
  );
}

function SheetCard({ method, hasWords, card }: SheetProps & { card: Card }): JSX.Element {
  const app = useApp();
  const { t } = app;
  const setting = useSetting(method.size);
  const { title, look, hold, result } = method.words.cards[card.id];
  // Without moves, a picture cannot say what to do.
  const words = hasWords ? [look, hold, result ?? []].flat() : card.algorithm ? [] : [hold];
  return (
    <article>
      <CardPictures card={card} scheme={app.shown.chosenScheme.value} firstColour={lessonColour(app)} />
      <h4>{t(worded(title, setting))}</h4>
      {card.algorithm && <Moves size={method.size} algorithm={card.algorithm} />}
      {words.length > 0 && <Prose>{t(sentences(...words.map((wording) => worded(wording, setting))))}</Prose>}
    </article>
  );
}

/** What to aim for, which way up, and which piece to take. */
function StepHeader({ method, hasWords, step }: SheetProps & { step: Step }): JSX.Element {
  const { t } = useApp();
  const setting = useSetting(method.size);
  const { goal, grip, rule } = method.words.steps[step.id];
  const before = method.steps[method.steps.indexOf(step) - 1];
  const isNewGrip = grip && (!before || method.words.steps[before.id].grip !== grip);
  const words = [isNewGrip ? grip : [], rule, hasWords ? [sheetText.goal, goal] : []].flat();
  return (
    <header>
      <LessonPicture diagram={method.goal(step.id)} />
      <div>
        <h3>{t(stepName(method, step, setting))}</h3>
        <p>{t(sentences(...words.map((wording) => worded(wording, setting))))}</p>
      </div>
    </header>
  );
}

/** The layers that the sheet's algorithms turn. */
function MovesKey({ size, cards }: { size: number; cards: readonly Card[] }): JSX.Element {
  const { moveName, shown, t } = useApp();
  const used = new Set(
    cards.flatMap((card) => (card.algorithm ? notationOf(card.algorithm).split(/2?'? |2?'?$/) : [])),
  );
  const names = ["R", "L", "U", "D", "F", "B", "M", "E", "Rw", "Lw", "Fw", "Uw", "Dw", "2R", "x", "y"];
  const moves = algorithm(names.filter((name) => used.has(name)).join(" "), size);
  return (
    <div class={styles.movesKey}>
      {moves.map((move) => (
        <figure key={moveName(size, move)}>
          <CubePicture
            state={"?".repeat(6 * size * size)}
            scheme={shown.chosenScheme.value}
            move={move}
            width={52}
            label={t(describeMove(size, move))}
          />
          <figcaption>{moveName(size, move)}</figcaption>
        </figure>
      ))}
      <p>
        {t(sentences(sheetText.notation, ...(size > 3 ? [sheetText.innerLayers, sheetText.asOnThree] : [])))}
      </p>
    </div>
  );
}

/** The course's cards on paper. When the window is printed, this is all that shows. */
export function CheatSheet({ learner, onBack }: { learner: Learner; onBack(): void }): JSX.Element {
  const app = useApp();
  const { main, t } = app;
  const { size } = learner;
  const method = chosenMethod(app, size);
  const [hasWords, setWords] = useState(false);
  const cards = cardsFor(method);
  const steps = method.steps.filter(({ id }) => cards.some(({ step }) => step === id));
  return (
    <div class="screen">
      <div class={`row wrap ${styles.sheetTools}`}>
        <button type="button" class="quiet" onClick={onBack}>
          <ArrowLeft />
          {t(courseText.back)}
        </button>
        {size === 3 && <MethodSwitch learner={learner} />}
        <Switch label={sheetText.withWords} checked={hasWords} onChange={setWords} />
        <button type="button" onClick={() => void main.request("saveSheet", size)}>
          <FileDown />
          {t(sheetText.save)}
        </button>
        <button type="button" class="primary" onClick={() => void main.request("printSheet", undefined)}>
          <Printer />
          {t(sheetText.print)}
        </button>
      </div>
      <div class={`${styles.cheatSheet} ${hasWords ? styles.withWords : ""} selectable`}>
        <h2>
          {t(sheetText.title(size))} {size === 3 && <small>{t(methodWithId(method.choice.id).name)}</small>}
        </h2>
        <MovesKey size={size} cards={cards} />
        {steps.map((step) => (
          <section key={step.id}>
            <StepHeader step={step} method={method} hasWords={hasWords} />
            <div class={styles.sheetCards}>
              {cards
                .filter((card) => card.step === step.id)
                .map((card) => (
                  <SheetCard key={card.id} method={method} hasWords={hasWords} card={card} />
                ))}
            </div>
          </section>
        ))}
        <footer>{t(sentences(sheetText.holdAsShown, ...marksIn(cards)))}</footer>
      </div>
    </div>
  );
}
