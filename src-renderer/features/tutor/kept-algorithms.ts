import { computed, type ReadonlySignal } from "@preact/signals";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import type { Repertoire } from "../../core/teaching/method";
import ALGORITHMS, { type AlgorithmsDocument } from "../../shared/documents/algorithms";

export interface KeptAlgorithms extends KeptDocument<AlgorithmsDocument> {
  readonly repertoire: ReadonlySignal<Repertoire>;
}

function keep(app: App): KeptAlgorithms {
  const document = keepDocument(app, ALGORITHMS, { statuses: {}, own: {} });
  const repertoire = computed(() => {
    const { statuses, own } = document.content.value;
    return { known: Object.keys(statuses).filter((name) => statuses[name] === "known"), algorithms: own };
  });
  return { ...document, repertoire };
}

/** The cases that the learner knows, and their own algorithms. The trainer changes them. */
export function keptAlgorithms(app: App): KeptAlgorithms {
  return app.features.get(keep);
}
