import type { Size } from "../cube/state";
import type { Plan } from "./big/plans";
import { type BigSize, type BigTables, isBig, PlanLoader, type ReadTable } from "./big/tables";
import { openTables, type Tables } from "./two-phase/tables";

export type { ReadTable };

/** The short solver's tables. Each file is read once, and only when a size that needs it is loaded. */
export class ShortTables {
  private opened?: Tables;
  private readonly plans = new Map<BigSize, Plan>();
  private readonly planLoader: PlanLoader;

  constructor(private readonly read: ReadTable) {
    this.planLoader = new PlanLoader(read);
  }

  /** Await this before solving or scrambling a cube of this size. */
  async load(size: Size): Promise<this> {
    if (size >= 3) this.opened ??= openTables(await this.read("two-phase.bin"));
    if (isBig(size) && !this.plans.has(size)) this.plans.set(size, await this.planLoader.load(size));
    return this;
  }

  get twoPhase(): Tables {
    if (!this.opened) throw new Error("The 3×3's tables are not loaded.");
    return this.opened;
  }

  big(size: BigSize): BigTables {
    const plan = this.plans.get(size);
    if (!plan) throw new Error(`The ${size}×${size}'s tables are not loaded.`);
    return { plan, twoPhase: this.twoPhase };
  }
}
