import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { KeyInput } from "../../../app/activity";
import type { App } from "../../../app/app";
import type { TimerReading } from "../../../core/devices/report";
import type { Text } from "../../../core/language/text";
import type { Session } from "../../../core/timer/solve";
import { deviceText } from "../../../shared/i18n/devices";
import type { Hands, Measured, Timer, TimerInput } from "../../timer";
import type { Attached } from "../attached";
import type { CubeInput } from "./cube-input";

/** A Stackmat or GAN's timer starts and stops the clock, and its own reading is the time. */
export class HardwareTimerInput implements TimerInput {
  readonly #phase = signal<TimerReading["phase"]>("idle");

  constructor(
    private readonly app: App,
    private readonly timer: Timer,
    private readonly attached: Attached,
    private readonly cube: CubeInput,
  ) {
    app.devices.watch({ onReading: (reading, at) => this.#hear(reading, at) });
  }

  serves({ kind }: Session): boolean {
    const isAwake = this.attached.all.value.some(
      (device) => device.kind.value === "timer" && device.status.value === "connected",
    );
    return isAwake && kind === "real";
  }

  instruction(): Text | undefined {
    const { inspects, isUnderway } = this.timer.attempts;
    if (this.cube.isInUse.value && !this.cube.isScrambled) return this.cube.instruction();
    if (this.#phase.value === "stopped") return deviceText.resetTimer;
    return inspects && !isUnderway.value ? deviceText.spaceInspects : deviceText.handsOn;
  }

  hands(): Hands | undefined {
    return this.#phase.value === "hands" ? "holding" : this.#phase.value === "ready" ? "ready" : undefined;
  }

  get Scramble(): ComponentType | undefined {
    return this.cube.isInUse.value ? this.cube.Scramble : undefined;
  }

  onKey({ typed, repeat, at }: KeyInput): boolean {
    const { attempts } = this.timer;
    if (typed !== "Space" || repeat) return typed === "Space";
    // Its word that it has stopped may have been lost.
    if (attempts.isRunning.peek()) attempts.finish(at);
    else if (attempts.inspects && !attempts.isUnderway.peek()) attempts.begin(at);
    return true;
  }

  measured(): Measured {
    return this.cube.measured();
  }

  #hear({ phase, ms }: TimerReading, at: number): void {
    const { attempts, input, isLent } = this.timer;
    const before = this.#phase.peek();
    this.#phase.value = phase;
    if (this.app.places.id.peek() !== "timer" || isLent.peek() || input.peek() !== this || phase === before)
      return;
    if (phase === "running" || (phase === "stopped" && before === "ready")) attempts.start(at - ms);
    if (phase === "stopped" && attempts.isRunning.peek()) attempts.finish(at, { ms });
    if (phase === "idle" && before === "running") attempts.abandon(at);
  }
}
