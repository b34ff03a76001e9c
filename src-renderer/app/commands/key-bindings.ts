import { computed, signal } from "@preact/signals";
import { type Action, actionsByChord, keymapFor } from "../../input/keymap";
import type { CommandId } from "../../shared/commands";
import type { App } from "../app";

/** Which keys do what: the chosen layout, with the player's changes. */
export class KeyBindings {
  readonly keymap = computed(() => {
    const { keyPreset, rebound } = this.app.settings;
    return keymapFor(keyPreset.value, rebound.value[keyPreset.value]);
  });
  readonly byChord = computed(() => actionsByChord(this.keymap.value));
  /** The action that the next key pressed is added to. */
  readonly awaitingKeyFor = signal<Action | undefined>(undefined);

  constructor(private readonly app: App) {}

  /** The first key that really runs a command. */
  shortcutOf(id: CommandId): string | undefined {
    return this.keymap.value[id].find((chord) => this.byChord.value.get(chord)?.[0] === id);
  }

  rebind(action: Action, chords: readonly string[]): void {
    const { keyPreset, rebound } = this.app.settings;
    this.#setChanges({ ...rebound.peek()[keyPreset.peek()], [action]: [...new Set(chords)] });
  }

  restoreDefaults(): void {
    this.#setChanges({});
  }

  #setChanges(changes: Record<string, string[]>): void {
    const { settings } = this.app;
    settings.change({ rebound: { ...settings.rebound.peek(), [settings.keyPreset.peek()]: changes } });
  }
}
