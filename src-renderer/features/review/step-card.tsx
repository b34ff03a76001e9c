import { Dumbbell, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { caseNamed } from "../../core/cases/sets";
import { caseTitle } from "../../core/cases/words";
import { join, type Text, verbatim } from "../../core/language/text";
import type { ExtraLook } from "../../core/review/looks";
import { stepPicture } from "../../core/review/picture";
import type { Split } from "../../core/review/review";
import { reviewText } from "../../shared/i18n/review";
import { slipName } from "../../shared/i18n/solve-words";
import { useApp } from "../../ui/context";
import { useAnswer } from "../../ui/use-answer";
import { DiagramPicture, keptAlgorithms } from "../tutor";
import { drillOf } from "./drills";
import styles from "./review.module.css";
import { reviewJobs } from "./run-job";
import type { Study } from "./study";
import { WayButton } from "./ways";

/** A longer step's moves are left to the list under the cube. */
const MOST_CHIPS = 60;

/** Better ways through the present step, another try, and a drill. */
export function StepActions({ study, step }: { study: Study; step: number }): JSX.Element {
  const app = useApp();
  const { queue, t } = app;
  const { solve } = study;
  const review = study.review.value;
  const split = review.splits[step];
  const { own } = keptAlgorithms(app).content.value;
  const ways = useAnswer(
    () => reviewJobs(app)("ways", { solve, review, step, own }, { inBackground: true }),
    [review, own],
  );
  const cases = split.case !== undefined && caseNamed(split.case) ? [split.case] : [];
  const drill = drillOf(app, { size: solve.size, finish: review.finish, step: split.step, cases });
  return (
    <div class={`stack ${styles.stepActions}`}>
      {ways?.map((way) => (
        <WayButton
          key={way.by}
          way={way}
          size={solve.size}
          turns={split.turns}
          watch={() => study.showWay(way, step)}
        />
      ))}
      {split.turns > 0 && (
        <div class="row">
          <button type="button" class="primary" onClick={() => queue.enqueue(() => study.tryAgain())}>
            <RotateCcw />
            {t(reviewText.tryAgain)}
          </button>
          {drill && (
            <button type="button" onClick={drill}>
              <Dumbbell />
              {t(reviewText.drill)}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

function lookInWords({ left, madeFor, isWrong }: ExtraLook, before?: string): Text {
  if (!isWrong) return reviewText.oneWouldDo(left);
  if (madeFor === undefined) return reviewText.itLeft(left);
  return madeFor === before ? reviewText.fromWrongSide(left) : reviewText.madeFor(madeFor, left);
}

function Slip({ split }: { split: Split }): JSX.Element | null {
  const { t } = useApp();
  const name = slipName(split);
  if (!name) return null;
  const index = Math.max(
    0,
    split.extraLooks.findIndex(({ isWrong }) => isWrong),
  );
  const before = index > 0 ? split.extraLooks[index - 1].left : split.case;
  return (
    <p>
      <b class={styles.slip}>{t(name)}</b> {t(lookInWords(split.extraLooks[index], before))}
    </p>
  );
}

/** The present step: its case, and the moves that were made. */
export function StepCard({ study, step }: { study: Study; step: number }): JSX.Element {
  const { moveName, shown, t } = useApp();
  const { solve } = study;
  const { splits, firstColour = "U" } = study.review.value;
  const split = splits[step];
  const moves = solve.moves.slice(split.from, split.to);
  const picture = useMemo(() => stepPicture(split, firstColour), [split]);
  const found = split.case === undefined ? undefined : caseNamed(split.case);
  const facts = [
    ...(split.slot && !found ? [reviewText.inOtherSlot] : []),
    ...(split.rotations > 0 ? [reviewText.rotations(split.rotations)] : []),
  ];
  return (
    <div class={`card ${styles.stepCard}`}>
      {picture && <DiagramPicture {...picture} scheme={shown.chosenScheme.value} firstColour={firstColour} />}
      <div class="stack">
        <h3>
          {found ? t(caseTitle(found)) : (split.case ?? t(study.nameOf(step)))}
          <span class="muted">{t(join(facts, verbatim(" · ")))}</span>
        </h3>
        {split.turns === 0 && <p>{t(split.step === "pair" ? reviewText.cameWith : reviewText.skipped)}</p>}
        <Slip split={split} />
        {moves.length > 0 && moves.length <= MOST_CHIPS && (
          <span class="chips">
            {moves.map((move, offset) => (
              <span
                key={offset}
                class={split.wasted.includes(split.from + offset) ? `chip ${styles.wasted}` : "chip"}
                aria-current={study.isReplaying.value && split.from + offset === study.moment.value}
              >
                {moveName(solve.size, move)}
              </span>
            ))}
          </span>
        )}
      </div>
    </div>
  );
}
