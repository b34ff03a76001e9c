import type { Size } from "../cube/state";
import { openTables, type Tables } from "./two-phase/tables";

/** Gives the bytes of a file in out/tables, such as "two-phase.bin". */
export type ReadTable = (file: string) => ArrayBuffer | Promise<ArrayBuffer>;

/** The short solver's tables. Each file is read once, and only when a size that needs it is loaded. */
export class ShortTables {
  private opened?: Tables;

  constructor(private readonly read: ReadTable) {}

  /** Await this before solving or scrambling a cube of this size. */
  async load(size: Size): Promise<this> {
    if (size >= 3) this.opened ??= openTables(await this.read("two-phase.bin"));
    return this;
  }

  get twoPhase(): Tables {
    if (!this.opened) throw new Error("The 3×3's tables are not loaded.");
    return this.opened;
  }
}

/** A caller with no cube beyond the 3×3 may give just a way to the 3×3's tables. */
export type TableSource = ShortTables | (() => Tables);

export function twoPhaseOf(source: TableSource): Tables {
  return source instanceof ShortTables ? source.twoPhase : source();
}
