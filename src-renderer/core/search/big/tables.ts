import type { Size } from "../../cube/state";
import { openTableFile, type TableFile } from "../table-file";
import type { Tables } from "../two-phase/tables";
import { phasesOfSeven, phasesOfSix } from "./phases/beyond";
import { phasesOfFive } from "./phases/five";
import { phasesOfFour } from "./phases/four";
import { type Plan, planOfFive, planOfFour, planOfSeven, planOfSix } from "./plans";

export type BigSize = Exclude<Size, 2 | 3>;

export function isBig(size: Size): size is BigSize {
  return size > 3;
}

/** All that one size needs. */
export interface BigTables {
  readonly plan: Plan;
  readonly twoPhase: Tables;
}

/** Gives the bytes of a file in out/tables, such as "two-phase.bin". */
export type ReadTable = (file: string) => ArrayBuffer | Promise<ArrayBuffer>;

/** Each size has a file for its own phases, and the larger ones use those of the smaller too. */
export class PlanLoader {
  private readonly files = new Map<BigSize, ArrayBuffer>();

  constructor(private readonly read: ReadTable) {}

  async load(size: BigSize): Promise<Plan> {
    const four = () => this.open(4, phasesOfFour);
    const five = () => this.open(5, phasesOfFive);
    if (size === 4) return planOfFour(await four());
    if (size === 5) return planOfFive(await five());
    if (size === 6) return planOfSix(await four(), await five(), await this.open(6, phasesOfSix));
    return planOfSeven(await five(), await this.open(7, phasesOfSeven));
  }

  private async open<Stages>(size: BigSize, phasesOf: (tableFile: TableFile) => Stages): Promise<Stages> {
    const file = this.files.get(size) ?? (await this.read(`big-${size}.bin`));
    const phases = openTableFile(file, phasesOf);
    this.files.set(size, file);
    return phases;
  }
}
