import { readFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type Store from "electron-store";
import * as v from "valibot";
import { causeOf, causes, fileKinds, fileText } from "../../src-renderer/shared/i18n/files";
import { settingsSchema } from "../../src-renderer/shared/settings";
import { deserialise, labelled, type StoredFormat } from "../../src-renderer/shared/stored-format";
import { type Report, readStored } from "./stored-file";

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));

const schema = v.object({
  settings: v.optional(settingsSchema, {}),
  window: v.optional(
    v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximised: v.boolean() }),
  ),
  recentFiles: v.optional(v.array(v.string()), []),
});
type Values = v.InferOutput<typeof schema>;
export type WindowPlace = NonNullable<Values["window"]>;

const SETTINGS_FILE: StoredFormat<Values> = {
  name: "mofang-settings",
  version: 1,
  kind: fileKinds.settings,
  schema,
};

/** Gathers the steps of a slider or a resize into one write. */
const WRITE_DELAY_MS = 60;

/** Settings, the window's place and the recent files. */
export class Preferences {
  #values: Values;
  #stores?: readonly Store[];
  #timer?: NodeJS.Timeout;
  #unsaved = false;

  constructor(
    private readonly folder: string,
    private readonly report: Report,
  ) {
    // electron-store would throw at a damaged file or overwrite it, so it meets only a checked one.
    this.#values =
      readStored(path.join(folder, "settings.json"), SETTINGS_FILE, report) ?? v.parse(schema, {});
  }

  get values(): Values {
    return this.#values;
  }

  update(change: Partial<Values>): void {
    const changed = { ...this.#values, ...change };
    if (isDeepStrictEqual(changed, this.#values)) return;
    this.#values = changed;
    this.#unsaved = true;
    this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    try {
      // Loaded at the first change, so that it holds up no start.
      const { default: ElectronStore } = await import("electron-store");
      this.#stores ??= ["json", "json.copy"].map(
        (fileExtension) => new ElectronStore({ cwd: this.folder, name: "settings", fileExtension }),
      );
      for (const store of this.#stores) {
        store.store = labelled(SETTINGS_FILE, this.#values);
        // On a full disk it cuts the file short without a word, and the copy must not go the same way.
        if (!deserialise(SETTINGS_FILE, readFileSync(store.path, "utf8")).ok)
          return this.report(fileText.cannotAutosave(causes.diskFull));
      }
      this.#unsaved = false;
    } catch (error) {
      this.report(fileText.cannotAutosave(causeOf(error)));
    }
  }
}
