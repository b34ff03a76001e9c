import { signal } from "@preact/signals";
import type { Notice } from "../shared/game-contract";
import type { Text } from "../shared/i18n/text";

export interface Offer {
  readonly label: Text;
  accept(): void;
}

export type ShownNotice = Notice & { readonly offer?: Offer };

const MOST_PROBLEMS = 4;
const INFO_MS = 5000;
const OFFER_MS = 15_000;

export const notices = signal<readonly ShownNotice[]>([]);

/** What a screen reader is to say next. */
export const announcement = signal<{ readonly message: Text } | undefined>(undefined);

export function dismiss(notice: ShownNotice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** A problem stays until it is dismissed; news gives way to the next news, or goes by itself. */
export function notify(notice: ShownNotice): void {
  const problems = notices
    .peek()
    .filter(({ kind, message }) => kind === "problem" && message.en !== notice.message.en);
  notices.value = [...problems.slice(1 - MOST_PROBLEMS), notice];
  if (notice.kind === "info") setTimeout(() => dismiss(notice), notice.offer ? OFFER_MS : INFO_MS);
}

export function inform(message: Text, offer?: Offer): void {
  notify({ kind: "info", message, offer });
}

export function complain(message: Text): void {
  notify({ kind: "problem", message });
}
