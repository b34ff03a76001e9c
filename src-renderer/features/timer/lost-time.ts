import type { Platform } from "../../app/platform";

/**
 * The time that the clock of input events misses while the computer is suspended.
 * The calendar's clock tells it, but is believed only across a suspend, since it can be set.
 */
export class LostTime {
  #calendarLead = 0;
  #wasSuspended = false;

  constructor(
    private readonly platform: Platform,
    onSuspend: () => void,
  ) {
    platform.main.listen({
      suspended: () => {
        this.#wasSuspended = true;
        onSuspend();
      },
    });
  }

  restart(): void {
    this.#calendarLead = Date.now() - this.platform.now();
    this.#wasSuspended = false;
  }

  /** The milliseconds lost since the restart, or since it was last asked. */
  take(): number {
    if (!this.#wasSuspended) return 0;
    const lost = Math.max(0, Math.round(Date.now() - this.platform.now() - this.#calendarLead));
    this.#calendarLead += lost;
    return lost;
  }
}
