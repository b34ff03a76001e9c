import { signal } from "@preact/signals";
import { chordOf } from "../input/chord";
import { controlTakes, isTextField, releaseClickedControls } from "../input/focus";
import { isTurnAction, type ReachAction, type TurnAction } from "../input/keymap";
import { adjustReach, moveFor, OUTER_LAYERS, withoutPrefix } from "../input/reach";
import { isCommandId } from "../shared/commands";
import { isTextEdit, runCommand } from "./commands";
import { inTextField } from "./conditions";
import { typeInEditor } from "./editor";
import { awaitingKeyFor, bindings, keymap, rebind } from "./key-bindings";
import { isNews, notices } from "./notices";
import { inTurn } from "./queue";
import { platform, settings } from "./settings";
import { searching } from "./solver/client";
import { modeKind, size } from "./state";
import { turnAsSeen } from "./turn-as-seen";

export const reach = signal(OUTER_LAYERS);

function pressTurn(action: TurnAction, at: number): void {
  turnAsSeen((cubeSize) => {
    const move = moveFor(action, reach.peek(), cubeSize);
    if (reach.peek().layer || reach.peek().wide) reach.value = withoutPrefix(reach.peek());
    return move ? [move] : [];
  }, at);
}

function pressReach(action: ReachAction): void {
  inTurn(() => {
    reach.value = adjustReach(reach.peek(), action, size.peek());
  });
}

/** Escape takes back one thing: a half-typed move, the messages, a search, or the help. */
function backOut(): void {
  if (reach.peek().layer || reach.peek().wide) reach.value = withoutPrefix(reach.peek());
  else if (!notices.peek().every(isNews)) notices.value = [];
  else runCommand(searching.peek() ? "solve.cancel" : "solve.stop");
}

/** Says whether the key was used. */
function press(event: KeyboardEvent): boolean {
  const { isMac } = platform.peek();
  const chord = chordOf(event, settings.keyPreset.peek(), isMac);
  if (!chord || chord.endsWith("Tab")) return false;
  const awaiting = awaitingKeyFor.peek();
  if (awaiting) {
    awaitingKeyFor.value = undefined;
    if (chord !== "Escape") rebind(awaiting, [...keymap.peek()[awaiting], chord]);
    return true;
  }
  if (controlTakes(event.target, chord)) return false;
  if (modeKind.peek() === "editor" && typeInEditor(chordOf(event, "letters", isMac) ?? chord)) return true;
  if (chord === "Escape") backOut();
  const action = bindings.peek().get(chord)?.[0];
  if (!action || (isCommandId(action) && isTextEdit(action))) return false;
  // Holding a key down repeats undo and stepping, but must not spin a layer or scramble for ever.
  if (event.repeat && !/^(edit\.(un|re)do|playback\.(back|forward)|view\.zoom)/.test(action)) return true;
  if (isCommandId(action)) runCommand(action);
  else if (isTurnAction(action)) pressTurn(action, event.timeStamp);
  else pressReach(action);
  return true;
}

export function watchKeyboard(): void {
  // A key that is used here does not go on to the native menu's shortcuts.
  addEventListener("keydown", (event) => press(event) && event.preventDefault());
  addEventListener("focusin", ({ target }) => {
    inTextField.value = isTextField(target);
  });
  addEventListener("focusout", () => {
    inTextField.value = false;
  });
  releaseClickedControls();
  size.subscribe(() => {
    reach.value = OUTER_LAYERS;
  });
}
