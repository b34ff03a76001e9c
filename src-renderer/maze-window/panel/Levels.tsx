import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { elapsed, formatClock } from "../../core/game/clock";
import { LEVELS } from "../../core/maze/levels";
import { playText } from "../../shared/i18n/maze";
import { results } from "../levels";
import { say } from "../platform";
import { currentWalk, level, par, playLevel, stars } from "../play";
import { focusStage } from "../stage/keys";

function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={say(playText.stars(count))}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? "earned" : undefined} />
      ))}
    </span>
  );
}

/** The clock and the par, and once out, the stars. */
export function Score(): JSX.Element {
  const clock = currentWalk.value?.clock ?? { banked: 0 };
  const ms = elapsed(clock, performance.now());
  const best = level.value && results.value[level.value]?.ms;
  const [, tick] = useReducer((count: number, _: undefined) => count + 1, 0);
  useLayoutEffect(() => {
    const timer = clock.runningSince === undefined ? undefined : setTimeout(tick, 1000 - (ms % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <p class="score figure">
      <b role="timer">{formatClock(ms)}</b>
      <span class="muted">
        {say(playText.par(par.value))}
        <br />
        {best !== undefined && say(playText.best(formatClock(best)))}
      </span>
      {stars.value > 0 && <Stars count={stars.value} />}
    </p>
  );
}

export function Levels(): JSX.Element {
  return (
    <section>
      <h3>{say(playText.levels)}</h3>
      <div class="levels">
        {LEVELS.map((number) => (
          <button
            key={number}
            type="button"
            title={say(playText.level(number))}
            aria-pressed={number === level.value}
            onClick={() => {
              playLevel(number);
              focusStage();
            }}
          >
            {number}
            {number in results.value && <Stars count={results.value[number].stars} />}
          </button>
        ))}
      </div>
    </section>
  );
}
