import { computed, signal } from "@preact/signals";
import { type Action, actionsByChord, keymapFor } from "../input/keymap";
import { changeSettings, settings } from "./settings";

export const keymap = computed(() =>
  keymapFor(settings.keyPreset.value, settings.rebound.value[settings.keyPreset.value]),
);
export const bindings = computed(() => actionsByChord(keymap.value));

/** The action that the next key pressed is added to. */
export const awaitingKeyFor = signal<Action | undefined>(undefined);

export function setRebound(change: (rebound: Record<string, string[]>) => Record<string, string[]>): void {
  const [preset, rebound] = [settings.keyPreset.peek(), settings.rebound.peek()];
  changeSettings({ rebound: { ...rebound, [preset]: change(rebound[preset]) } });
}

export function rebind(action: Action, chords: readonly string[]): void {
  setRebound((rebound) => ({ ...rebound, [action]: [...new Set(chords)] }));
}
