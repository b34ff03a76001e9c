import type { BrowserWindow } from "electron";
import { type Text, translate } from "../../src-renderer/core/language/text";
import type { GameContract } from "../../src-renderer/shared/contracts/game";
import type { Result } from "../../src-renderer/shared/contracts/result";
import type { AppMenu } from "../menu/menu";
import type { Storage } from "../storage/storage";
import type { Send } from "./ipc";
import type { LanguageChoice } from "./language";

/** What the main process's parts share. */
export interface Shell {
  readonly window: BrowserWindow;
  readonly storage: Storage;
  readonly language: LanguageChoice;
  readonly send: Send<GameContract>;
  readonly menu: AppMenu;
  /** Opens a saved game or a maze picture. */
  openFile(file: string): Promise<void>;
}

export function tell(shell: Shell, outcome: Result<Text>): void {
  shell.send(
    "notice",
    outcome.ok ? { kind: "info", message: outcome.value } : { kind: "problem", message: outcome.message },
  );
}

export function refuse(shell: Shell, message: Text): void {
  shell.send("notice", { kind: "refusal", message });
}

export function fileFilter(shell: Shell, kind: Text, extension: string): Electron.FileFilter {
  return { name: `Mofang ${translate(kind, shell.language.current)}`, extensions: [extension] };
}
