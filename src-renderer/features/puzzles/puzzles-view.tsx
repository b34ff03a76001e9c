import { ArrowLeft, Lightbulb, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { puzzleText } from "../../shared/i18n/puzzles";
import { BottomBar } from "../../ui/bottom-bar";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MovePad } from "../../ui/move-pad";
import { StageArea } from "../../ui/stage/stage-area";
import { ClockAndCount, WinCard } from "../play";
import type { Attempt } from "./attempt";
import { PuzzleMap } from "./map";
import { puzzlesOf } from "./puzzles";
import styles from "./puzzles.module.css";

export function PuzzlesView(): JSX.Element {
  const app = useApp();
  const puzzles = puzzlesOf(app);
  if (puzzles.showsMap.value) return <PuzzleMap />;
  return (
    <StageArea>
      <WinCard onAgain={() => app.queue.enqueue(() => puzzles.next())} />
    </StageArea>
  );
}

/** A pip for each turn of par. */
function TurnCount({ attempt: { line, puzzle } }: { attempt: Attempt }): JSX.Element {
  const made = line.value.turns.length;
  return (
    <p class={styles.count} data-over={made > puzzle.par}>
      <span class={styles.pips}>
        {Array.from({ length: puzzle.par }, (_, index) => (
          <i key={index} data-made={index < made} />
        ))}
      </span>
      {useApp().t(puzzleText.count(made, puzzle.par))}
    </p>
  );
}

export function PuzzlesBar(): JSX.Element | null {
  const app = useApp();
  const { attempt, showsMap } = puzzlesOf(app);
  if (showsMap.value) return null;
  return (
    <>
      {app.settings.pad.value && <MovePad />}
      <div class="toolbar">
        <div class="row">
          <CommandButton id="place.play" icon={ArrowLeft} label={puzzleText.myCube} class="quiet" />
          <CommandButton id="edit.undo" icon={Undo2} iconOnly />
          <CommandButton id="edit.redo" icon={Redo2} iconOnly />
        </div>
        {attempt.value ? <TurnCount attempt={attempt.value} /> : <ClockAndCount />}
        <div class="row end">
          {attempt.value && <CommandButton id="game.reset" icon={RotateCcw} label={puzzleText.retry} />}
          <CommandButton id="solve.hint" icon={Lightbulb} />
          {!attempt.value && <CommandButton id="solve.guided" />}
        </div>
      </div>
      <BottomBar />
    </>
  );
}
