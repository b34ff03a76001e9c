import { CalendarCheck, CalendarDays, Puzzle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import styles from "./puzzle-doors.module.css";
import type { Standing } from "./puzzle-standing";

/** The ways from Play to the puzzles, each with how far the player has come. */
export function PuzzleDoors(): JSX.Element | null {
  const { commands, desks, main, platform, restorations, sheet, t } = useApp();
  const [standing, setStanding] = useState<Standing>();
  useEffect(() => {
    const read = (): void =>
      void platform.firstPicture
        .then(() => import("./puzzle-standing"))
        .then(({ readStanding }) => readStanding(main))
        .then(setStanding);
    read();
    // The date may have changed meanwhile.
    addEventListener("focus", read);
    return () => removeEventListener("focus", read);
  }, [restorations.value]);
  // Beside a side panel they would lie on the cube.
  if (sheet.value || desks.play.activity.value || desks.play.panel.value) return null;

  const DayIcon = standing?.isTodaySolved ? CalendarCheck : CalendarDays;
  return (
    <div class={styles.doors} data-small={!desks.play.solved.value}>
      <button
        type="button"
        title={t(playText.puzzles)}
        onClick={() => commands.run("game.puzzle", { goesOn: true })}
      >
        <Puzzle />
        <span>
          <b>{t(playText.puzzles)}</b>
          <small>
            {standing && t(standing.stars > 0 ? playText.stars(standing.stars) : playText.firstPuzzle)}
          </small>
        </span>
      </button>
      <button type="button" title={t(commandNames["game.daily"])} onClick={() => commands.run("game.daily")}>
        <DayIcon />
        <span>
          <b>{t(commandNames["game.daily"])}</b>
          <small>
            {standing && t(standing.streak > 0 ? playText.streak(standing.streak) : playText.newEachDay)}
          </small>
        </span>
      </button>
    </div>
  );
}
