import { LayoutGrid, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { commandNames } from "../../shared/i18n/commands";
import { puzzleText } from "../../shared/i18n/puzzles";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { Chapter } from "./chapter";
import { DayPanel } from "./day-panel";
import { GoalCard } from "./goal-card";
import { puzzlesOf } from "./puzzles";

export function SidePanel(): JSX.Element | null {
  const app = useApp();
  const puzzles = puzzlesOf(app);
  const { task, extras } = puzzles.document.content.value;
  const rung = puzzles.rung.value;
  if (!task) return null;
  if ("day" in task) return <DayPanel day={task.day} />;
  return (
    <Panel title={rung ? puzzleText.puzzle(rung.number) : commandNames["puzzles.endless"]}>
      <GoalCard puzzle={task.puzzle} />
      {rung ? (
        <Chapter id={rung.chapter} />
      ) : (
        <>
          <p class="muted">
            {app.t(puzzleText.nearLevel)} · {app.t(puzzleText.extras(extras))}
          </p>
          <CommandButton id="puzzles.endless" icon={Shuffle} label={puzzleText.skip} />
        </>
      )}
      <CommandButton id="puzzles.all" icon={LayoutGrid} />
    </Panel>
  );
}
