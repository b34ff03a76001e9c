// The values that the whole window follows. Only `session.ts` changes the game.
import { computed, signal } from "@preact/signals";
import { fillForced } from "../core/cube/diagnosis/forced";
import { isSolved, sizeOf, solvedState } from "../core/cube/state";
import { newGame } from "../core/game/game";
import { schemeFor } from "../shared/schemes";
import type { Tutorial } from "./help/plan";
import { type Mode, PLAY } from "./mode";
import { settings } from "./settings";

export const game = signal(newGame(solvedState(3)));
export const mode = signal<Mode>(PLAY);

export type PanelName = "tutor" | "method" | "editor" | "patterns" | "records" | "keys" | "settings";
export const panel = signal<PanelName | undefined>("tutor");

/** The lesson last given in this game; hints keep to it for as long as the player does. */
export const lastTutorial = signal<Tutorial | undefined>(undefined);

/** Counts the times that there was something to celebrate. */
export const celebrations = signal(0);

/** The box for typing moves is open. */
export const typingMoves = signal(false);

export const size = computed(() => game.value.size);
export const solved = computed(() => isSolved(game.value.position));
export const modeKind = computed(() => mode.value.kind);

/** The game's own cube is on show, and can be turned. */
export const playing = computed(() => modeKind.value !== "editor" && modeKind.value !== "preview");

/** The colour editor's stickers, with those that they force. */
export const filledDraft = computed(() => settings.draft.value && fillForced(settings.draft.value.stickers));

export const shownState = computed(() => {
  const now = mode.value;
  if (now.kind === "preview") return now.preview.route.states[now.index];
  return (now.kind === "editor" && filledDraft.value) || game.value.position;
});

export const shownSize = computed(() => sizeOf(shownState.value));

const ownPalette = computed(() => {
  if (modeKind.value === "preview") return undefined;
  return modeKind.value === "editor" ? settings.draft.value?.palette : game.value.marks.palette;
});

export const chosenScheme = computed(() => schemeFor(settings.scheme.value, settings.customColours.value));

/** The colours of the cube on show. */
export const scheme = computed(() =>
  ownPalette.value
    ? schemeFor(settings.scheme.value, settings.customColours.value, ownPalette.value)
    : chosenScheme.value,
);
