import { existsSync } from "node:fs";
import path from "node:path";
import type { Text } from "../../src-renderer/core/language/text";
import { Refusal } from "../../src-renderer/shared/i18n/files";
import type { Disk } from "../storage/disk";
import type { Answer, Folders, Tasks } from "./service";

export type Ask = (name: keyof Tasks, payload: unknown) => Promise<Answer>;
/** `onEnd` runs if the thread ends, as when it runs out of memory. */
export type StartRecords = (folders: Folders, onEnd: () => void) => Promise<Ask>;

/** The main process's end of the records' thread, which starts when it is first asked something. */
export class Records {
  #thread?: Promise<Ask>;
  #notSaved?: Text;

  constructor(
    private readonly disk: Disk,
    private readonly start: StartRecords,
  ) {}

  get exist(): boolean {
    return existsSync(path.join(this.disk.folder, "records"));
  }

  /** Throws a `Refusal` with the cause of a failure. */
  async ask<Name extends keyof Tasks>(
    name: Name,
    payload: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    const { folder, spareFolder } = this.disk;
    this.#thread ??= this.start({ folder, spareFolder }, () => {
      this.#thread = undefined;
    });
    const { outcome, reports, leftAlone, notSaved } = await (await this.#thread)(name, payload);
    for (const problem of reports) this.disk.report(problem);
    for (const facts of leftAlone) this.disk.leaveAlone(...facts);
    const isNews = notSaved?.en !== this.#notSaved?.en;
    this.#notSaved = notSaved;
    if (isNews && name !== "save") void this.flush();
    if (!outcome.ok) throw new Refusal(outcome.message);
    return outcome.value as ReturnType<Tasks[Name]>;
  }

  /** Waits for what has been asked. The saver goes on trying what the disk refuses. */
  async flush(): Promise<void> {
    if (!this.#thread) return;
    await this.disk.saver.save(this, async () => {
      await this.ask("save", undefined);
      if (this.#notSaved) throw new Refusal(this.#notSaved);
    });
  }
}
