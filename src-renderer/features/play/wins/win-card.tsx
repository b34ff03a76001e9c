import { History, List, ScanSearch, Shuffle, Trophy, X } from "lucide-preact";
import type { JSX } from "preact";
import { formatClock } from "../../../core/game/clock";
import { hasWholeScramble, storyOf } from "../../../core/game/win";
import type { Text } from "../../../core/language/text";
import { playText, winText } from "../../../shared/i18n/play";
import { useApp } from "../../../ui/context";
import { CommandButton, IconButton } from "../../../ui/controls";
import styles from "./win-card.module.css";
import { createWins, type Win } from "./wins";

function verdictOn({ kind, game, standing }: Win): Text | undefined {
  if (kind === "again") return winText.wonBefore;
  if (game.marks.assisted) return winText.helped;
  if (standing?.isBest) return winText.newBest(hasWholeScramble(game));
  return standing?.best === undefined ? undefined : winText.best(standing.best);
}

function hundredthsOf(ms: number): string {
  return `.${String(Math.floor(ms / 10) % 100).padStart(2, "0")}`;
}

function Result({ win }: { win: Win }): JSX.Element {
  const { t } = useApp();
  const { game, ms, standing } = win;
  const verdict = verdictOn(win);
  return (
    <>
      <div class={styles.words}>
        <h2>{t(winText.solved)}</h2>
        <p class={standing?.isBest ? styles.best : "muted"}>
          {standing?.isBest && <Trophy />}
          {verdict && t(verdict)}
        </p>
      </div>
      <dl>
        <div>
          <dt>{t(winText.time)}</dt>
          <dd>
            {formatClock(ms)}
            <small>{hundredthsOf(ms)}</small>
          </dd>
        </div>
        <div>
          <dt>{t(winText.turns)}</dt>
          <dd>{game.moveCount}</dd>
        </div>
      </dl>
    </>
  );
}

function Review({ win: { game, times } }: { win: Win }): JSX.Element | null {
  const { commands, t } = useApp();
  const story = storyOf(game);
  if (story.scramble.length === 0) return null;
  return (
    <button type="button" onClick={() => commands.run("review.open", { size: game.size, ...story, times })}>
      <ScanSearch />
      {t(winText.review)}
    </button>
  );
}

/** How the game on show has just ended. It lies over the foot of the stage until the cube is turned again. */
export function WinCard({ onAgain }: { onAgain?(): void }): JSX.Element {
  const { commands, features, motion, t } = useApp();
  const { current, dismiss } = features.get(createWins);
  const win = current.value;
  if (!win || (win.kind === "watched" && motion.isMoving.value)) return <div role="status" />;
  const wasEasy = win.game.scrambleLength > 0 && !hasWholeScramble(win.game);
  const scrambleAgain = (): void => commands.run(wasEasy ? "game.easyScramble" : "game.scramble");
  return (
    <div role="status" class={styles.winCard}>
      {win.kind === "watched" ? <h2 class={styles.words}>{t(winText.watched)}</h2> : <Result win={win} />}
      <div class="row">
        {win.kind === "watched" ? (
          <CommandButton id="solve.return" icon={History} label={winText.myTurn} />
        ) : (
          <>
            <CommandButton id="game.wins" icon={List} iconOnly />
            <Review win={win} />
          </>
        )}
        <button type="button" class="primary" onClick={onAgain ?? scrambleAgain}>
          <Shuffle />
          {t(winText.again)}
        </button>
        <IconButton icon={X} label={playText.close} onClick={dismiss} />
      </div>
    </div>
  );
}
