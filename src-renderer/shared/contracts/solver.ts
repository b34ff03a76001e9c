import * as v from "valibot";
import type { Text } from "../../core/language/text";
import type { Standing } from "../../core/search/optimal/scoreboard";
import { countSchema } from "../formats/stored-format";
import type { Result } from "./result";

const nothing = v.undefined();

export const findingSchema = v.object({
  state: v.pipe(v.string(), v.regex(/^([URFDLB]{24}|[URFDLB]{54})$/)),
  moves: v.string(),
  atLeast: countSchema,
});

const searchSchema = v.object({
  state: v.pipe(v.string(), v.regex(/^[URFDLB]{24,294}$/)),
  aim: v.picklist(["short", "optimal"]),
  /** `short` goes on improving for this long, and `optimal` stops after it. */
  ms: v.optional(countSchema),
  /** What earlier searches of this cube have found. This one goes on from there. */
  known: v.optional(findingSchema),
});
export type Search = v.InferOutput<typeof searchSchema>;

export interface SearchProgress {
  /** The cube that is being solved. */
  readonly state: string;
  /** A big cube has none for a moment. */
  readonly best?: Standing;
  /** From 0 to 1: of its time for `short`, and of ruling out the length `atLeast` for `optimal`. */
  readonly done: number;
}

export interface TableStatus {
  /** `begun`: its making was cut short, and can go on. */
  readonly state: "absent" | "begun" | "ready" | "damaged";
  readonly folder: string;
  readonly bytes: number;
  /** About how long it takes to make. */
  readonly seconds: number;
}

export const SOLVER_REQUESTS = {
  search: searchSchema,
  stopSearch: nothing,
  tableStatus: nothing,
  makeTable: nothing,
  stopMakingTable: nothing,
  removeTable: nothing,
};

/** What the page and the solver process say to each other, through the main process. */
export interface SolverContract {
  readonly requests: typeof SOLVER_REQUESTS;
  readonly replies: {
    readonly search: Result<Standing | undefined>;
    readonly tableStatus: TableStatus;
    readonly makeTable: Result<undefined>;
    readonly removeTable: Result<undefined>;
  };
  readonly events: {
    readonly searchProgress: SearchProgress;
    /** From 0 to 1. */
    readonly tableProgress: number;
    /** Why the search goes on without the large table. */
    readonly tableUnused: Text;
  };
}
