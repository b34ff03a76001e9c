import { ChartGantt, Check, Link, Pause, Pencil, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Desk } from "../../app/game/desk";
import { formatMoves } from "../../core/cube/notation";
import { linesOf } from "../../core/cube/writing";
import { movesOf } from "../../core/game/history";
import { scriptText } from "../../shared/i18n/script";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { MoveChips } from "../../ui/move-chips";
import { Panel } from "../../ui/panel";
import type { Reconstruction } from "./reconstruction";
import { ReconstructionEditor } from "./reconstruction-editor";
import styles from "./text.module.css";

/** Past this, the moves are only in the move list. */
const MOST_CHIPS = 1000;

export interface ReconstructionProps {
  readonly desk: Desk;
  readonly reconstruction: Reconstruction;
}

function Lines({ desk, reconstruction: { from, moves, comments } }: ReconstructionProps): JSX.Element {
  const { playback, queue, t } = useApp();
  const { size, history, cursor, scrambleLength } = desk.game.value;
  const index = playback.indexOnScreen({ moves, index: cursor - from });
  const lines = linesOf(moves.length, comments).slice(0, MOST_CHIPS);
  const current = lines.find(({ to }) => index < to);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [current?.from]);
  return (
    <ol ref={list} class={styles.reconstruction}>
      {scrambleLength > 0 && scrambleLength <= MOST_CHIPS && (
        <li class={styles.setup}>
          <b>{t(scriptText.setup)}</b>
          <span class="muted selectable">{formatMoves(size, movesOf(history, 0, scrambleLength))}</span>
        </li>
      )}
      {lines.map((line, number) => (
        <li key={number} aria-current={line === current ? "step" : undefined}>
          <button type="button" class="quiet" onClick={() => queue.enqueue(() => playback.jumpTo(line.from))}>
            <b>{line.comment ?? t(scriptText.solve)}</b>
            {moves.length <= MOST_CHIPS && (
              <MoveChips size={size} moves={moves.slice(line.from, line.to)} current={index - line.from} />
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

export function ReconstructionPanel(props: ReconstructionProps): JSX.Element {
  const { commands, playback, t } = useApp();
  const [isEditing, setEditing] = useState(false);
  const tools = (
    <>
      <CommandButton id="edit.copyLink" icon={Link} iconOnly />
      <CommandButton id="solve.stop" icon={X} iconOnly />
    </>
  );
  const toggleEditing = (): void => {
    playback.pause();
    setEditing(!isEditing);
  };
  return (
    <Panel title={scriptText.title} tools={tools}>
      <div class="row wrap">
        <CommandButton
          id="playback.toggle"
          icon={playback.isPlaying.value ? Pause : Play}
          label={scriptText.watch}
        />
        <button type="button" onClick={toggleEditing}>
          {isEditing ? <Check /> : <Pencil />}
          {t(isEditing ? scriptText.done : scriptText.edit)}
        </button>
        {commands.isEnabled("review.game") && (
          <CommandButton id="review.game" icon={ChartGantt} label={scriptText.review} />
        )}
      </div>
      {isEditing ? <ReconstructionEditor {...props} /> : <Lines {...props} />}
    </Panel>
  );
}
