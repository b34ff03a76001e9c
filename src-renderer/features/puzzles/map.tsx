import { ArrowLeft, CalendarDays, Infinity as Endless } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHAPTER_IDS, LADDER } from "../../core/puzzles/ladder";
import { rulesOf, startOf } from "../../core/puzzles/puzzle";
import { playText } from "../../shared/i18n/play";
import { puzzleText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { Chapter, Tally } from "./chapter";
import { emblemOf } from "./goal-card";
import styles from "./puzzles.module.css";

/** A chapter's picture comes from its last puzzle: the goal if that says something, and else the start. */
const EMBLEMS = CHAPTER_IDS.map((id) => {
  const rungs = LADDER.filter(({ chapter }) => chapter === id);
  const puzzle = rungs[id === "first" ? 0 : rungs.length - 1];
  const { goal, faces, fromMemory } = rulesOf(puzzle.kind);
  return goal !== "solved" || faces || fromMemory ? emblemOf(puzzle) : startOf(puzzle);
});

const STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -5,
  ArrowDown: 5,
};

/** The arrow keys move among the puzzles, of which there are too many to tab through. */
function moveFocus(event: KeyboardEvent): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(`.${styles.rungs} button`)];
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  buttons[Math.max(0, buttons.indexOf(document.activeElement as HTMLElement) + step)]?.focus();
}

/** All the chapters. */
export function PuzzleMap(): JSX.Element {
  const { t } = useApp();
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => screen.current?.querySelector<HTMLElement>('[aria-current="true"]')?.focus(), []);
  useLayoutEffect(() => {
    addEventListener("keydown", moveFocus);
    return () => removeEventListener("keydown", moveFocus);
  }, []);
  return (
    <div ref={screen} class="screen">
      <div class={styles.map}>
        <header>
          <CommandButton id="place.play" icon={ArrowLeft} label={puzzleText.myCube} class="quiet" />
          <h2>{t(playText.puzzles)}</h2>
          <Tally rungs={LADDER} />
          <CommandButton id="game.daily" icon={CalendarDays} />
          <CommandButton id="puzzles.endless" icon={Endless} />
        </header>
        {CHAPTER_IDS.map((id, index) => (
          <Chapter key={id} id={id} emblem={EMBLEMS[index]} />
        ))}
      </div>
    </div>
  );
}
