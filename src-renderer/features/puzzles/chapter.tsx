import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { type ChapterId, LADDER, type Rung } from "../../core/puzzles/ladder";
import { starsIn, starsOf } from "../../core/puzzles/progress";
import { chapterNames, puzzleText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import { puzzlesOf } from "./puzzles";
import styles from "./puzzles.module.css";
import { Stars } from "./stars";

/** How many of some puzzles' stars are earned. */
export function Tally({ rungs }: { rungs: readonly Rung[] }): JSX.Element {
  const app = useApp();
  const [stars, most] = [starsIn(puzzlesOf(app).document.content.value, rungs), 3 * rungs.length];
  return (
    <span class={styles.tally} role="img" aria-label={app.t(puzzleText.starsOf(stars, most))}>
      <Star data-earned={stars > 0} />
      {stars}/{most}
    </span>
  );
}

/** A chapter's puzzles, each with its stars. None is locked. */
export function Chapter({ id, emblem }: { id: ChapterId; emblem?: string }): JSX.Element {
  const app = useApp();
  const { queue, shown, t } = app;
  const puzzles = puzzlesOf(app);
  const rungs = LADDER.filter(({ chapter }) => chapter === id);
  return (
    <section class={styles.chapter}>
      <header>
        {emblem && <CubePicture state={emblem} scheme={shown.chosenScheme.value} width={52} />}
        <h3>{t(chapterNames[id])}</h3>
        <Tally rungs={rungs} />
      </header>
      <div class={styles.rungs}>
        {rungs.map((rung) => {
          const stars = starsOf(puzzles.document.content.value, rung);
          return (
            <button
              key={rung.id}
              type="button"
              title={t(puzzleText.puzzle(rung.number))}
              aria-current={rung === puzzles.rung.value}
              onClick={() => queue.enqueue(() => puzzles.openRung(rung))}
            >
              {rung.number}
              {stars > 0 && <Stars count={stars} />}
            </button>
          );
        })}
      </div>
    </section>
  );
}
