import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import type { State } from "../../core/cube/state";
import { findingOf, standingIn } from "../../core/search/optimal/findings";
import type { Standing } from "../../core/search/optimal/scoreboard";
import PROOFS, { type ProofsDocument, proofsDocument } from "../../shared/documents/proofs";

/** The proofs and bounds of earlier searches, by the cube that they are about. */
export class KeptProofs {
  readonly ready: Promise<void>;
  readonly #document: KeptDocument<ProofsDocument>;

  constructor(app: App) {
    this.#document = keepDocument(app, PROOFS, { findings: [] });
    this.ready = this.#document.ready;
  }

  of(state: State): Standing | undefined {
    const finding = this.#document.content.peek().findings.find((each) => each.state === state);
    return finding && standingIn(finding);
  }

  /** Stores the standing, if it adds to what is known. */
  async keep(state: State, standing: Standing): Promise<void> {
    await this.ready;
    const known = this.of(state);
    if (known && known.atLeast >= standing.atLeast && known.moves.length <= standing.moves.length) return;
    const { findings } = this.#document.content.peek();
    this.#document.change(proofsDocument([findingOf(state, standing), ...findings]));
  }
}
