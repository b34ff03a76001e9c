import { computed, signal } from "@preact/signals";
import { SIZES } from "../../core/cube/state";
import { chordOf, type KeyPress } from "../../input/chord";
import { type Action, isTurnAction, type ReachAction, type TurnAction } from "../../input/keymap";
import {
  adjustReach,
  type Hand,
  handOn,
  moveFor,
  OUTER_LAYERS,
  type Reach,
  withoutPrefix,
} from "../../input/reach";
import { type CommandId, isCommandId } from "../../shared/commands";
import type { KeyInput } from "../activity";
import type { App } from "../app";
import { isNews } from "../notices";

export type KeyEvent = KeyPress & Pick<KeyboardEvent, "repeat" | "timeStamp">;

/** On a timeline these step, where they would otherwise turn the cube and so take over. */
const TIMELINE_KEYS: Readonly<Record<string, CommandId>> = {
  ArrowLeft: "playback.back",
  ArrowRight: "playback.forward",
};

/** Holding a key down repeats these, but must not spin a layer or scramble for ever. */
const REPEATING = /^(edit\.(un|re)do|playback\.(back|forward)|view\.zoom)/;

/** What key presses mean. */
export class Keyboard {
  /** A reach is chosen for one size. */
  readonly #chosen = signal({ size: 0, reach: OUTER_LAYERS });
  readonly reach = computed(() => {
    const { size, reach } = this.#chosen.value;
    return size === this.app.desk.value.size.value ? reach : OUTER_LAYERS;
  });

  constructor(private readonly app: App) {}

  /** Says whether the key was used. `controlTakes` tells whether the focused control has a use for it. */
  press(event: KeyEvent, controlTakes: (chord: string) => boolean = () => false): boolean {
    const { commands, isMac, keyBindings, queue, settings } = this.app;
    const chord = chordOf(event, settings.keyPreset.peek(), isMac, keyBindings.byChord.peek());
    if (!chord || chord.endsWith("Tab")) return false;
    if (this.#bindAwaited(chord)) return true;
    if (controlTakes(chord)) return false;
    const actions = this.#actionsOn(chord);
    if (actions.some((action) => isCommandId(action) && commands.isTextEdit(action))) return false;

    const typed = chordOf(event, "letters", isMac) ?? chord;
    const key: KeyInput = { chord, typed, repeat: event.repeat, at: event.timeStamp };
    // While a command is under way, it is not yet known who will want the key.
    const mustWait = queue.busy.peek() && chord !== "Escape";
    if (!mustWait && this.#offer(key)) return true;
    if (chord === "Escape") this.#backOut();
    queue.enqueue(
      () => (mustWait && this.#offer(key)) || this.#act(key, handOn(event.code, settings.keyPreset.peek())),
    );
    // Even a disabled command keeps its key from the native menu, which may read it as another.
    return actions.length > 0;
  }

  #bindAwaited(chord: string): boolean {
    const { keyBindings } = this.app;
    const action = keyBindings.awaitingKeyFor.peek();
    if (!action) return false;
    keyBindings.awaitingKeyFor.value = undefined;
    if (chord !== "Escape") keyBindings.rebind(action, [...keyBindings.keymap.peek()[action], chord]);
    return true;
  }

  #offer(key: KeyInput): boolean {
    const { desk, places } = this.app;
    return Boolean(desk.peek().activity.peek()?.onKey?.(key) || places.current.peek()?.onKey?.(key));
  }

  #actionsOn(chord: string): Action[] {
    const bound = this.app.keyBindings.byChord.peek().get(chord) ?? [];
    return chord in TIMELINE_KEYS ? [TIMELINE_KEYS[chord], ...bound] : [...bound];
  }

  #act({ chord, repeat, at }: KeyInput, hand?: Hand): unknown {
    const { commands, desk, places } = this.app;
    const action = this.#actionsOn(chord).find((each) =>
      isCommandId(each) ? commands.isEnabled(each) : desk.peek().playing.peek(),
    );
    if (!action || (repeat && !REPEATING.test(action))) return undefined;
    // A size's key stays in the place, as its size control does. The menu's sizes are Play's games.
    const size = SIZES.find((each) => action === `size.${each}`);
    const chooseSize = places.current.peek()?.chooseSize;
    if (size && chooseSize) return chooseSize(size);
    if (isCommandId(action)) return commands.perform(action);
    return isTurnAction(action) ? this.#turn(action, at, hand) : this.#adjustReach(action);
  }

  #turn(action: TurnAction, at: number, hand?: Hand): void {
    const desk = this.app.desk.peek();
    const move = moveFor(action, this.reach.peek(), desk.size.peek(), hand);
    this.#dropPrefix();
    if (move) this.app.turns.make({ moves: [move], at, isAsSeen: true });
  }

  #adjustReach(action: ReachAction): void {
    this.#setReach(adjustReach(this.reach.peek(), action, this.app.desk.peek().size.peek()));
  }

  #setReach(reach: Reach): void {
    this.#chosen.value = { size: this.app.desk.peek().size.peek(), reach };
  }

  /** Says whether a move was half typed. */
  #dropPrefix(): boolean {
    const reach = this.reach.peek();
    if (!reach.layer && !reach.wide) return false;
    this.#setReach(withoutPrefix(reach));
    return true;
  }

  /** Escape takes back one thing: a half-typed move, the messages, a sheet, a search, or the help. */
  #backOut(): void {
    const { commands, jobs, notices, queue, sheet } = this.app;
    if (this.#dropPrefix() || notices.dismissAll((notice) => !isNews(notice))) return;
    // A search that holds up the input comes before the sheet.
    if (jobs.searchingHere.peek() && (queue.busy.peek() || !sheet.peek())) jobs.cancel();
    else if (sheet.peek()) sheet.value = undefined;
    else commands.run("solve.stop");
  }
}
