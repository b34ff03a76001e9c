import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { settingsSchema } from "../../src-renderer/shared/formats/settings";
import { labelled, type StoredFormat } from "../../src-renderer/shared/formats/stored-format";
import { fileKinds } from "../../src-renderer/shared/i18n/files";
import type { Disk } from "./disk";
import { writeSettingsFile } from "./settings-store";
import { withDraftAsDocument } from "./settings-upgrade";
import { withCopy } from "./stored-file";

const pixels = v.pipe(v.number(), v.integer(), v.minValue(-100_000), v.maxValue(100_000));

const schema = v.object({
  settings: v.optional(settingsSchema, {}),
  window: v.optional(
    v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximised: v.boolean() }),
  ),
  /** Documents that an upgrade has split off, until they have files of their own. */
  documents: v.optional(v.array(v.looseObject({ format: v.string() }))),
  recentFiles: v.optional(v.array(v.string()), []),
});
type Values = v.InferOutput<typeof schema>;
export type WindowPlace = NonNullable<Values["window"]>;

const SETTINGS_FILE: StoredFormat<Values> = {
  name: "mofang-settings",
  upgrades: [withDraftAsDocument({ reopens: true })],
  kind: fileKinds.settings,
  schema,
};

/** Gathers the steps of a slider or a resize into one write. */
const WRITE_DELAY_MS = 60;

/** Settings, the window's place and the recent files. */
export class Preferences {
  #values: Values;
  readonly #file: string;
  #timer?: NodeJS.Timeout;

  constructor(private readonly disk: Disk) {
    const { file, value, spare } = disk.open("settings.json", SETTINGS_FILE);
    this.#file = file;
    this.#values = value ?? spare?.value ?? v.parse(schema, {});
    if (spare) disk.queue.remove(file, spare.file);
  }

  get values(): Values {
    return this.#values;
  }

  update(change: Partial<Values>): void {
    const changed = { ...this.#values, ...change };
    if (isDeepStrictEqual(changed, this.#values)) return;
    this.#values = changed;
    this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  async flush(): Promise<void> {
    if (!this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    await this.disk.saver.save(this, async () => {
      this.disk.checkWritable(this.#file);
      // Reading may have asked for a missing twin to be made from the old content.
      await this.disk.queue.release(this.#file);
      for (const twin of withCopy(this.#file))
        await writeSettingsFile(twin, labelled(SETTINGS_FILE, this.#values));
    });
  }
}
