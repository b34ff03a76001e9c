import type { Case } from "../../cases/case";
import { ownCase } from "../../cases/own";
import { readyState } from "../../cases/pictures";
import { recognise } from "../../cases/recognise";
import { FOUR_LOOKS } from "../../cases/sets";
import { AUFS, STAGES, type StageId } from "../../cases/stages";
import type { Move } from "../../cube/move";
import { applyMoves, type State } from "../../cube/state";
import type { Repertoire } from "../../teaching/method";

export interface Found {
  /** With the learner's own algorithm. */
  readonly case: Case;
  readonly setUp: readonly Move[];
}

/** A learner's algorithms. `known` names cases, or whole stages: "f2l", "oll", "pll". */
export class Knowledge {
  readonly #known?: ReadonlySet<string>;

  /** `isLiteral`: every turn is made just as the card says, as a lesson needs. */
  constructor(
    private readonly repertoire: Repertoire = {},
    readonly isLiteral = false,
  ) {
    const { known } = repertoire;
    this.#known = known && new Set([...known, ...FOUR_LOOKS.map(({ name }) => name)]);
  }

  knows({ name, stage }: Case): boolean {
    return !this.#known || this.#known.has(name) || this.#known.has(stage);
  }

  own(each: Case): Case {
    return ownCase(each, this.repertoire.algorithms);
  }

  /** The case on a cube with its first layer down, whether or not it is known. */
  see(stage: StageId, state: State): Found | undefined {
    const usual = recognise(stage, state);
    const own = usual && this.own(usual.case);
    if (!own || own === usual.case) return usual;
    const { pattern } = STAGES[stage];
    const wanted = pattern(readyState(own));
    return { case: own, setUp: AUFS.find((turn) => pattern(applyMoves(state, turn)) === wanted) ?? [] };
  }

  find(stage: StageId, state: State): Found | undefined {
    const found = this.see(stage, state);
    return found && this.knows(found.case) ? found : undefined;
  }
}
