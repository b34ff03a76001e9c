import {
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  TextCursorInput,
} from "lucide-preact";
import type { JSX } from "preact";
import { verbatim } from "../core/language/text";
import { SPEEDS } from "../shared/formats/settings";
import { playText } from "../shared/i18n/play";
import { CommandMenu } from "./command-menu";
import { useApp } from "./context";
import { Choice, CommandButton } from "./controls";
import { MoveList } from "./move-list";

export function Transport(): JSX.Element {
  const { playback, queue, t } = useApp();
  const line = playback.timeline.value;
  if (!line) return <CommandButton id="edit.typeMoves" icon={TextCursorInput} iconOnly />;
  const scrub = (index: number): void => queue.enqueue(() => playback.jumpTo(index));
  return (
    <div class="transport">
      <CommandButton id="playback.start" icon={SkipBack} iconOnly />
      <CommandButton id="playback.back" icon={ChevronLeft} iconOnly />
      <CommandButton
        id="playback.toggle"
        icon={playback.isPlaying.value ? Pause : Play}
        iconOnly
        class="toggle"
      />
      <CommandButton id="playback.forward" icon={ChevronRight} iconOnly />
      <CommandButton id="playback.end" icon={SkipForward} iconOnly />
      <input
        type="range"
        min={0}
        max={line.moves.length}
        value={line.index}
        aria-label={t(playText.position)}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
      />
      <span class="muted place">
        {line.index}/{line.moves.length}
      </span>
    </div>
  );
}

export function SpeedChoice({ bare }: { bare?: boolean }): JSX.Element {
  const { settings } = useApp();
  const speeds = [SPEEDS.slowest, 0.5, 1, 1.5, 2, SPEEDS.fastest].map(
    (speed) => [speed, verbatim(`${speed}×`)] as const,
  );
  return (
    <Choice
      bare={bare}
      label={playText.speed}
      value={settings.speed.value}
      options={speeds}
      onChange={(speed) => settings.change({ speed })}
    />
  );
}

const ABOUT_THE_MOVES = [
  "edit.copyScramble",
  "edit.copySolution",
  "edit.copyLink",
  "edit.reconstruction",
  "review.game",
  "help.tutor",
  "solve.retrace",
  "solve.return",
  "solve.pattern",
  "game.recent",
] as const;

/** The moves, and the controls that play them. */
export function BottomBar(): JSX.Element {
  return (
    <div class="bottom-bar">
      <MoveList />
      <Transport />
      {useApp().playback.timeline.value && <SpeedChoice bare />}
      <CommandMenu ids={ABOUT_THE_MOVES} />
    </div>
  );
}
