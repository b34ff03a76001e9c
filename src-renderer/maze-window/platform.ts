import { signal } from "@preact/signals";
import { type Language, type Text, translate } from "../core/language/text";
import { connect } from "../shared/contracts/bridge";
import type { MazeContract } from "../shared/contracts/maze";

export const mainProcess = connect<MazeContract>();

export const language = signal<Language>("en");

const darkness = matchMedia("(prefers-color-scheme: dark)");

/** For the canvas, which the style sheet does not reach. */
export const theme = signal<"dark" | "light">(darkness.matches ? "dark" : "light");
darkness.addEventListener("change", ({ matches }) => {
  theme.value = matches ? "dark" : "light";
});

/** A component that calls this is drawn again when the language changes. */
export function say(message: Text): string {
  return translate(message, language.value);
}

export const notice = signal<{ readonly isProblem: boolean; readonly message: Text } | undefined>();

export function inform(message: Text): void {
  notice.value = { isProblem: false, message };
}

export function complain(message: Text): void {
  notice.value = { isProblem: true, message };
}
