import type { ReadonlySignal } from "@preact/signals";
import { Copy, Search } from "lucide-preact";
import type { JSX } from "preact";
import type { LaidOut } from "../../app/game/demonstration";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import { tutorText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MoveChips } from "../../ui/move-chips";
import { HelpTools, Panel } from "../../ui/panel";

/** A longer one is only in the move list. */
const MOST_CHIPS = 150;

export interface Solution extends LaidOut {
  readonly method: "short" | "retrace";
  readonly optimal?: boolean;
}

interface SolutionProps {
  readonly solution: Solution;
  readonly shorterSearch: ReadonlySignal<number | undefined>;
}

function ShorterSearch({ solution, shorterSearch }: SolutionProps): JSX.Element {
  const { t } = useApp();
  if (solution.optimal) return <p class="good">{t(tutorText.optimal)}</p>;
  if (shorterSearch.value === undefined) return <CommandButton id="solve.shorter" icon={Search} />;
  return (
    <>
      <label class="stack">
        {t(tutorText.searchingShorter)}
        <progress value={shorterSearch.value} />
      </label>
      <CommandButton id="solve.cancel" />
    </>
  );
}

export function SolutionPanel(props: SolutionProps): JSX.Element {
  const { playback, shown, t } = useApp();
  const { method, moves } = props.solution;
  const line = playback.timeline.value;
  return (
    <Panel title={commandNames[`solve.${method}`]} tools={<HelpTools />}>
      <div class="card solution">
        <h3 aria-live="polite">{t(playText.moves(moves.length))}</h3>
        {moves.length <= MOST_CHIPS && (
          <MoveChips size={shown.size.value} moves={moves} current={line && playback.indexOnScreen(line)} />
        )}
        {method === "retrace" && <p>{t(tutorText.retraceNote)}</p>}
      </div>
      {method === "short" && <ShorterSearch {...props} />}
      <CommandButton id="edit.copySolution" icon={Copy} />
      <p class="muted small">{t(tutorText.takeOver)}</p>
    </Panel>
  );
}
