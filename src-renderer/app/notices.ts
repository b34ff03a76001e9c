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

export const notices = signal<readonly ShownNotice[]>([]);

/** What a screen reader is to say next. */
export const announcement = signal<{ readonly message: Text } | undefined>(undefined);

export function dismiss(notice: ShownNotice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export const isNews = ({ kind, offer }: ShownNotice): boolean => kind === "info" && !offer;

/** News goes by itself, a refusal with the next move, and a problem or an offer only when it is dismissed. */
export function notify(notice: ShownNotice): void {
  const givesWay = (other: ShownNotice): boolean =>
    isNews(other) ||
    other.message.en === notice.message.en ||
    (other.kind === "refusal" && notice.kind === "refusal");
  notices.value = [
    ...notices
      .peek()
      .filter((other) => !givesWay(other))
      .slice(1 - MOST_NOTICES),
    notice,
  ];
  if (isNews(notice)) setTimeout(() => dismiss(notice), INFO_MS);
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

/** What was said of the last game does not belong over the next. */
export function dismissPassing(): void {
  notices.value = notices.peek().filter((notice) => !isNews(notice) && notice.kind !== "refusal");
}
