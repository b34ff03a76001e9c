import { signal } from "@preact/signals";
import type { Notice } from "../shared/game-contract";
import type { Text } from "../shared/i18n/text";

export interface Offer {
  readonly label: Text;
  accept(): void;
}

export type ShownNotice = Notice & { readonly offer?: Offer };

const MOST_NOTICES = 4;
const INFO_MS = 5000;
const OFFER_MS = 15_000;

export const notices = signal<readonly ShownNotice[]>([]);

/** What a screen reader is to say next. */
export const announcement = signal<{ readonly message: Text } | undefined>(undefined);

export function dismiss(notice: ShownNotice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** News goes by itself, a refusal with the next move, and a problem only when it is dismissed. */
export function notify(notice: ShownNotice): void {
  const staying = notices
    .peek()
    .filter(({ kind, message }) =>
      kind === "problem" ? message.en !== notice.message.en : kind === "refusal" && notice.kind === "info",
    );
  notices.value = [...staying.slice(1 - MOST_NOTICES), notice];
  if (notice.kind === "info") setTimeout(() => dismiss(notice), notice.offer ? OFFER_MS : INFO_MS);
}

export function inform(message: Text, offer?: Offer): void {
  notify({ kind: "info", message, offer });
}

export function complain(message: Text): void {
  notify({ kind: "problem", message });
}

export function refuse(message: Text): void {
  notify({ kind: "refusal", message });
}

export function dismissRefusal(): void {
  const refusal = notices.peek().find(({ kind }) => kind === "refusal");
  if (refusal) dismiss(refusal);
}
