import type { Move } from "../cube/move";
import { algorithm } from "../cube/notation";
import { type Algorithm, notationOf } from "../teaching/card";
import { STAGES, type StageId } from "./stages";
import { grouped } from "./triggers";

/** One case of a set of algorithms. Only its algorithm is written down; all else follows from that. */
export interface Case {
  /** As cubers call it: "OLL 27", "PLL T". What is learnt is stored under it, so it never changes. */
  readonly name: string;
  readonly stage: StageId;
  /** The family that it is listed and learnt in. */
  readonly group: string;
  readonly algorithm: Algorithm;
}

/** By group, and then by name. */
export type Table = Readonly<Record<string, Readonly<Record<string, string>>>>;

export function casesOf(stage: StageId, prefix: string, table: Table): Case[] {
  return Object.entries(table).flatMap(([group, rows]) =>
    Object.entries(rows).map(([label, written]) => {
      const name = `${prefix} ${label}`;
      return { name, stage, group, algorithm: grouped(name, written) };
    }),
  );
}

export function sizeOfCase({ stage }: Case): 2 | 3 {
  return STAGES[stage].size;
}

export function movesOfCase(each: Case): Move[] {
  return algorithm(notationOf(each.algorithm), sizeOfCase(each));
}
