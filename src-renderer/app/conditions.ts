import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { COMMANDS, type CommandId, type Condition } from "../shared/commands";
import { attempt } from "./attempt";
import { hasWebGl, view } from "./camera";
import { edits } from "./editor";
import { shorterSearch } from "./help/demonstration";
import { timeline } from "./playback";
import { settings } from "./settings";
import { searching } from "./solver/client";
import { game, mode, modeKind, playing, size, solved } from "./state";

/** A text field has the focus, and takes Undo, Redo and Paste for itself. */
export const inTextField = signal(false);

const hasOwnMoves = (): boolean => game.value.cursor > game.value.scrambleLength;
const inEditor = (): boolean => modeKind.value === "editor";

const CONDITIONS: Readonly<Record<Condition, ReadonlySignal<boolean>>> = {
  playing,
  searching,
  hasWebGl,
  unsolved: computed(() => !solved.value),
  hasSolver: computed(() => size.value <= 3),
  canUndo: computed(() => (inEditor() ? edits.value.undo.length > 0 : playing.value && hasOwnMoves())),
  canRedo: computed(() =>
    inEditor() ? edits.value.redo.length > 0 : playing.value && game.value.cursor < game.value.history.length,
  ),
  hasScramble: computed(() => game.value.scrambleLength > 0),
  hasMoves: computed(() => game.value.cursor > 0),
  hasSolution: computed(() => modeKind.value === "demo" || hasOwnMoves()),
  canReturn: computed(() => (game.value.marks.help?.from ?? game.value.cursor) < game.value.cursor),
  canShorten: computed(() => {
    const now = mode.value;
    return (
      now.kind === "demo" &&
      now.plan.method === "short" &&
      !now.plan.optimal &&
      shorterSearch.value === undefined
    );
  }),
  timeline: computed(() => timeline.value !== undefined),
  helping: computed(() => modeKind.value !== "play"),
  timing: computed(() => attempt.value !== undefined),
  in3d: computed(() => view.value === "3d"),
};

export function isAvailable(id: CommandId): boolean {
  return COMMANDS[id].needs?.every((condition) => CONDITIONS[condition].value) ?? true;
}

export function checkedCommands(): CommandId[] {
  const switches = {
    "view.letters": settings.letters,
    "view.map": settings.map,
    "view.pad": settings.pad,
    "timed.inspection": settings.inspection,
  };
  const on = Object.entries(switches).flatMap(([id, setting]) => (setting.value ? (id as CommandId) : []));
  return [`size.${size.value}`, `view.${view.value}`, ...on];
}
