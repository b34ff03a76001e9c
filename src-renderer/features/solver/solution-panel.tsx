import type { ReadonlySignal } from "@preact/signals";
import { BadgeCheck, Copy, Gauge, Search, Target } from "lucide-preact";
import type { JSX } from "preact";
import { canProve } from "../../core/abilities";
import { lengthOf } from "../../core/cube/move";
import { SLOW_LENGTH } from "../../core/search/optimal/findings";
import type { SearchProgress } from "../../shared/contracts/solver";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import { searchText } from "../../shared/i18n/search";
import { solverText } from "../../shared/i18n/solver";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MoveChips } from "../../ui/move-chips";
import { HelpTools, Panel } from "../../ui/panel";
import type { LargeTable } from "./large-table";
import { ProgressBar } from "./progress-bar";
import type { Solution } from "./solution";
import styles from "./solver.module.css";

/** A longer one is only in the move list. */
const MOST_CHIPS = 250;

function Chips({ solution }: { solution: Solution }): JSX.Element | null {
  const { playback } = useApp();
  const moves = solution.moves.value;
  const line = playback.timeline.value;
  if (moves.length > MOST_CHIPS) return null;
  return <MoveChips size={solution.size} moves={moves} current={line && playback.indexOnScreen(line)} />;
}

/** A big cube's moves would push the buttons out of sight, and so come after them. */
function hasChipsLast({ size, request }: Solution): boolean {
  return size > 3 && request.method !== "retrace";
}

function Moves({ solution }: { solution: Solution }): JSX.Element {
  const { t } = useApp();
  const moves = solution.moves.value;
  const isRetrace = solution.request.method === "retrace";
  return (
    <div class={`card ${styles.solution}`}>
      <h3 aria-live="polite">
        {t(playText.moves(isRetrace ? moves.length : lengthOf(solution.size, moves)))}
      </h3>
      {!hasChipsLast(solution) && <Chips solution={solution} />}
      {isRetrace && <p>{t(solverText.retraceNote)}</p>}
    </div>
  );
}

function Bounds({ solution }: { solution: Solution }): JSX.Element | null {
  const { t } = useApp();
  const isProven = solution.isProven.value;
  if (!isProven && !solution.isClosingIn.value) return null;
  const found = solution.found.value;
  const proof = solution.hasShorter.value ? solverText.fewestIs(found) : solverText.proven;
  return (
    <p class={isProven ? `${styles.bounds} row good` : `${styles.bounds} row`} role="status">
      {isProven && <BadgeCheck />}
      {t(isProven ? proof : searchText.standing(found, solution.best.value.atLeast))}
    </p>
  );
}

function Searching({ solution }: { solution: Solution }): JSX.Element | null {
  const search = solution.search.value;
  if (solution.isProven.value) return null;
  if (search) {
    const label =
      search.aim === "optimal" ? solverText.trying(solution.best.value.atLeast) : solverText.searchingShorter;
    return (
      <>
        <ProgressBar label={label} done={search.done} />
        <CommandButton id="solve.cancel" />
      </>
    );
  }
  const isShort = solution.request.method === "short";
  return (
    <>
      {isShort && <CommandButton id="solve.shorter" icon={Search} />}
      {canProve(solution.size) && (
        <CommandButton
          id="solve.optimal"
          icon={Target}
          label={solution.isClosingIn.value || !isShort ? solverText.searchOn : undefined}
        />
      )}
    </>
  );
}

export function SolutionPanel({ solution, table }: { solution: Solution; table: LargeTable }): JSX.Element {
  const { playback, queue, t } = useApp();
  const { title, method } = solution.request;
  const isSlow =
    solution.isClosingIn.value && !solution.isProven.value && solution.best.value.atLeast >= SLOW_LENGTH;
  const showBest = (): void =>
    queue.enqueue(() => {
      playback.pause();
      if (solution.desk.timeline.peek()) solution.showBest();
    });
  return (
    <Panel title={title} tools={<HelpTools />}>
      <Moves solution={solution} />
      <Bounds solution={solution} />
      {solution.hasShorter.value && (
        <button type="button" class="primary" onClick={showBest}>
          {t(solverText.showShorter(solution.found.value))}
        </button>
      )}
      {method !== "retrace" && <Searching solution={solution} />}
      {isSlow && table.status.value?.state !== "ready" && (
        <CommandButton id="solve.table" icon={Gauge} label={solverText.speedUp} />
      )}
      <CommandButton id="edit.copySolution" icon={Copy} />
      <p class="muted small">{t(solverText.takeOver)}</p>
      {hasChipsLast(solution) && <Chips solution={solution} />}
    </Panel>
  );
}

/** While a big cube's first search runs. */
export function WaitingPanel({
  progress,
}: {
  progress: ReadonlySignal<SearchProgress | undefined>;
}): JSX.Element {
  const { shown } = useApp();
  const { best, done = 0 } = progress.value ?? {};
  const label = best ? solverText.bestSoFar(lengthOf(shown.size.value, best.moves)) : solverText.searching;
  return (
    <Panel title={commandNames["solve.short"]}>
      <ProgressBar label={label} done={done} />
      <CommandButton id="solve.cancel" label={best && solverText.takeIt} />
    </Panel>
  );
}
