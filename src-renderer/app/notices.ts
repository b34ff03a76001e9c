import { computed, signal } from "@preact/signals";
import type { Text } from "../core/language/text";
import type { Notice } from "../shared/contracts/game";

export interface Offer {
  readonly label: Text;
  accept(): void;
}

export interface ShownNotice extends Notice {
  readonly offer?: Offer;
  /** It is shown only while this is true. It may read signals. */
  holds?(): boolean;
}

const MOST_NOTICES = 3;
const NEWS_MS = 5000;

export function isNews({ kind, offer }: ShownNotice): boolean {
  return kind === "info" && !offer;
}

/** Messages to the player. News goes by itself, a refusal with the next move, and the rest when dismissed. */
export class Notices {
  readonly #all = signal<readonly ShownNotice[]>([]);
  readonly #holding = computed(() => this.#all.value.filter((notice) => notice.holds?.() ?? true));
  /** The latest few. An earlier one comes back as these are dismissed. */
  readonly shown = computed(() => this.#holding.value.slice(-MOST_NOTICES));
  /** What a screen reader is to say next. */
  readonly announcement = signal<{ readonly message: Text } | undefined>(undefined);

  show(notice: ShownNotice): void {
    const givesWay = (other: ShownNotice): boolean =>
      isNews(other) ||
      other.message.en === notice.message.en ||
      (other.kind === "refusal" && notice.kind === "refusal") ||
      (other.offer !== undefined && other.offer.label.en === notice.offer?.label.en);
    this.#all.value = [...this.#holding.peek().filter((other) => !givesWay(other)), notice];
    if (isNews(notice)) setTimeout(() => this.dismiss(notice), NEWS_MS);
  }

  inform(message: Text, offer?: Offer): void {
    this.show({ kind: "info", message, offer });
  }

  /** Tells of a problem that goes on mattering. */
  complain(message: Text): void {
    this.show({ kind: "problem", message });
  }

  /** Tells why what the player just tried was not done. */
  refuse(message: Text): void {
    this.show({ kind: "refusal", message });
  }

  announce(message: Text): void {
    this.announcement.value = { message };
  }

  dismiss(notice: ShownNotice): void {
    this.dismissAll((other) => other === notice);
  }

  /** Says whether there were any. */
  dismissAll(matches: (notice: ShownNotice) => boolean): boolean {
    const kept = this.#holding.peek().filter((notice) => !matches(notice));
    if (kept.length === this.#holding.peek().length) return false;
    this.#all.value = kept;
    return true;
  }

  /** Clears the news and refusals, which were about the cube that has just been left. */
  dismissPassing(): void {
    this.dismissAll((notice) => isNews(notice) || notice.kind === "refusal");
  }
}
