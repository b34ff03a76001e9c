import { computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { DeviceInReach } from "../../shared/contracts/devices";
import { deviceText } from "../../shared/i18n/devices";
import type { Device } from "./device";
import { Finder } from "./finder";
import { Memory } from "./memory";
import { Stackmat } from "./stackmat";
import { Wireless } from "./wireless";

/** The player's devices: at most a cube, a timer, and one more that is connecting. */
export class Attached {
  readonly all = signal<readonly Device[]>([]);
  readonly cube = computed(() =>
    this.all.value.find(
      (device): device is Wireless => device instanceof Wireless && device.kind.value === "cube",
    ),
  );
  readonly finder: Finder;
  readonly memory: Memory;
  /** The sheet is on show, and tells of problems itself. */
  isListed = false;
  #chosen?: DeviceInReach;

  constructor(private readonly app: App) {
    this.finder = new Finder(app);
    this.memory = new Memory(app);
  }

  async look(): Promise<void> {
    const device = await this.finder.offer();
    if (device && this.#chosen)
      this.#add(new Wireless(this.app, device, this.#chosen.id, this.finder, this.memory));
  }

  choose(device: DeviceInReach): void {
    this.#chosen = device;
    this.finder.choose(device.id);
  }

  addStackmat(): void {
    this.finder.choose("");
    this.#add(new Stackmat(this.app));
  }

  remove(device: Device): void {
    const { devices, queue } = this.app;
    device.close();
    this.all.value = this.all.peek().filter((other) => other !== device);
    if (device.kind.peek() !== "cube") return;
    queue.enqueue(() => {
      devices.cube.value = undefined;
    });
  }

  #add(device: Device): void {
    const { commands, notices, places, queue, sheet } = this.app;
    const removeOthers = (matches: (other: Device) => boolean): void => {
      for (const other of this.all.peek()) if (other !== device && matches(other)) this.remove(other);
    };
    removeOthers(({ kind, name }) => !kind.peek() || name === device.name);
    this.all.value = [...this.all.peek(), device];
    device.kind.subscribe((kind) => {
      if (!kind) return;
      removeOthers((other) => other.kind.peek() === kind);
      if (this.isListed) sheet.value = undefined;
      if (kind === "timer" && places.id.peek() !== "timer") commands.run("place.timer");
      queue.enqueue(() => notices.inform(deviceText.connected(device.name)));
    });
    device.problem.subscribe((problem) => {
      const holds = (): boolean => device.problem.value === problem && this.all.value.includes(device);
      if (problem && !this.isListed) notices.show({ kind: "problem", message: problem.message, holds });
    });
    void device.connect();
  }
}

export const makeAttached = (app: App): Attached => new Attached(app);
