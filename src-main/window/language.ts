import { app } from "electron";
import { type Language, languageFor } from "../../src-renderer/core/language/text";
import type { Settings } from "../../src-renderer/shared/formats/settings";

/** The language in force: `--lang` until the player chooses, then the setting, then the system's. */
export class LanguageChoice {
  readonly system = languageFor([...app.getPreferredSystemLanguages(), app.getLocale()]);
  readonly #listeners: ((language: Language) => void)[] = [];

  constructor(
    private setting: Settings["language"],
    public fromLaunch: Language | undefined,
  ) {}

  get current(): Language {
    return this.fromLaunch ?? (this.setting === "system" ? this.system : this.setting);
  }

  follow(setting: Settings["language"]): void {
    if (setting === this.setting) return;
    this.setting = setting;
    this.fromLaunch = undefined;
    for (const listener of this.#listeners) listener(this.current);
  }

  onChange(listener: (language: Language) => void): void {
    this.#listeners.push(listener);
  }
}
