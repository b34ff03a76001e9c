import { signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { DeviceWatcher } from "../../app/devices";
import type { Text } from "../../core/language/text";

export interface Problem {
  readonly message: Text;
  /** Given if another address may mend it: the one that was tried. */
  readonly address?: string;
}

/** A device that has said nothing sensible for this long gets a message. It is still listened to. */
export const PATIENCE_MS = 5000;

/** A cube or timer that the player has chosen, from then until it is disconnected. */
export abstract class Device {
  /** "connected" once a legal state or a reading has arrived. */
  readonly status = signal<"connecting" | "connected" | "asleep" | "failed">("connecting");
  /** Known once it has answered. */
  readonly kind = signal<"cube" | "timer" | undefined>(undefined);
  readonly battery = signal<number | undefined>(undefined);
  readonly problem = signal<Problem | undefined>(undefined);

  constructor(
    protected readonly app: App,
    readonly name: string,
  ) {}

  /** Also tries again. */
  abstract connect(): Promise<void>;
  abstract close(): void;

  protected setStatus(status: Device["status"]["value"], problem?: Problem): void {
    this.problem.value = problem;
    this.status.value = status;
  }

  protected tell(news: (watcher: DeviceWatcher) => unknown): void {
    for (const watcher of this.app.devices.watchers) this.app.queue.enqueue(() => news(watcher));
  }
}
