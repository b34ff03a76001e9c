import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type DocumentFormat, loadDocument, storeDocument } from "../shared/contracts/documents";
import type { App } from "./app";

export interface KeptDocument<Content> {
  /** `initial` until the stored one has been read. */
  readonly content: ReadonlySignal<Content>;
  readonly ready: Promise<void>;
  change(change: Partial<Content>): void;
}

/** A stored document as a signal. It is written at every change, and read again when a backup is restored. */
export function keepDocument<Content extends object>(
  { main }: App,
  format: DocumentFormat<Content>,
  initial: Content,
): KeptDocument<Content> {
  const content = signal(initial);
  const read = async (): Promise<void> => {
    content.value = (await loadDocument(main, format)) ?? content.peek();
  };
  main.listen({ documentRestored: (name) => void (name === format.name && read()) });
  return {
    content: computed(() => content.value),
    ready: read(),
    change(change) {
      content.value = { ...content.peek(), ...change };
      void storeDocument(main, format, content.peek());
    },
  };
}
