import { Play } from "lucide-preact";
import type { JSX } from "preact";
import type { Text } from "../../core/language/text";
import type { Way } from "../../core/review/better-way";
import { reviewText } from "../../shared/i18n/review";
import { useApp } from "../../ui/context";
import { CaptionLine } from "../../ui/stage/caption";
import styles from "./review.module.css";

/** A longer way's moves are left to the list under the cube. */
const MOST_MOVES_WRITTEN = 24;

interface WayButtonProps {
  readonly way: Way;
  readonly size: number;
  /** How many turns the player took. */
  readonly turns?: number;
  watch(): void;
}

export function WayButton({ way, size, turns = 0, watch }: WayButtonProps): JSX.Element {
  const { moveName, queue, t } = useApp();
  return (
    <button type="button" class={`way ${styles.way}`} onClick={() => queue.enqueue(watch)}>
      <Play />
      <span>
        <span>
          {t(reviewText.way(way.by, way.turns))}
          {way.isBetter && <b class="good">{t(reviewText.fewer(turns - way.turns))}</b>}
        </span>
        {way.moves.length <= MOST_MOVES_WRITTEN && (
          <span class="muted small">{way.moves.map((move) => moveName(size, move)).join(" ")}</span>
        )}
      </span>
    </button>
  );
}

export function WayCaption({
  way,
  backLabel,
  back,
}: {
  way: Way;
  backLabel: Text;
  back(): void;
}): JSX.Element {
  const { queue, t } = useApp();
  return (
    <CaptionLine>
      <p>{t(reviewText.way(way.by, way.turns))}</p>
      <button type="button" onClick={() => queue.enqueue(back)}>
        {t(backLabel)}
      </button>
    </CaptionLine>
  );
}
