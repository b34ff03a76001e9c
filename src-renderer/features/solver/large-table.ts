import { signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Result } from "../../shared/contracts/result";
import type { TableStatus } from "../../shared/contracts/solver";
import { solverText } from "../../shared/i18n/solver";

/** The optimal solver's large table, as the player sees it. */
export class LargeTable {
  readonly status = signal<TableStatus | undefined>(undefined);
  /** While it is being made: how far, from 0 to 1. */
  readonly making = signal<number | undefined>(undefined);

  constructor(private readonly app: App) {
    app.main.listen({
      tableProgress: (done) => {
        if (this.making.peek() !== undefined) this.making.value = done;
      },
      tableUnused: (message) => {
        app.notices.inform(message);
        void this.refresh();
      },
    });
  }

  async refresh(): Promise<void> {
    this.status.value = await this.app.main.request("tableStatus", undefined).catch(() => undefined);
  }

  /** Says whether it is ready now. */
  async make(): Promise<boolean> {
    this.making.value = 0;
    await this.#change(this.app.main.request("makeTable", undefined));
    this.making.value = undefined;
    const isReady = this.status.peek()?.state === "ready";
    if (isReady) this.app.notices.inform(solverText.tableMade);
    return isReady;
  }

  stopMaking(): void {
    this.app.main.request("stopMakingTable", undefined).catch(() => undefined);
  }

  remove(): Promise<void> {
    return this.#change(this.app.main.request("removeTable", undefined));
  }

  async #change(request: Promise<Result<undefined>>): Promise<void> {
    const result = await request.catch(() => undefined);
    if (!result?.ok) this.app.notices.complain(result?.message ?? solverText.processEnded);
    await this.refresh();
  }
}
