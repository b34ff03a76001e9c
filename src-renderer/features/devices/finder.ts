import { signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Text } from "../../core/language/text";
import type { DeviceInReach } from "../../shared/contracts/devices";
import { deviceProblems } from "../../shared/i18n/devices";
import { DRIVERS } from "./drivers";

const REQUEST: RequestDeviceOptions = {
  filters: [...new Set(DRIVERS.flatMap(({ prefixes }) => prefixes))].map((namePrefix) => ({ namePrefix })),
  optionalServices: DRIVERS.flatMap(({ services }) => services),
  optionalManufacturerData: [...new Set(DRIVERS.flatMap(({ address }) => address?.companies ?? []))],
};

interface Search {
  /** The id of a device to take as soon as it is seen. */
  readonly wanted?: string;
  readonly ended: Promise<unknown>;
  isAnswered: boolean;
}

/** Looks for Bluetooth devices. Chromium scans, the main process passes its list on, and the page chooses. */
export class Finder {
  /** Nothing unless the player's search is on. */
  readonly inReach = signal<readonly DeviceInReach[] | undefined>(undefined);
  readonly problem = signal<Text | undefined>(undefined);
  #search?: Search;

  constructor(private readonly app: App) {
    app.main.listen({
      devicesInReach: (devices) => {
        const search = this.#search;
        if (!search || search.isAnswered) return;
        if (!search.wanted) this.inReach.value = devices;
        else if (devices.some(({ id }) => id === search.wanted)) this.choose(search.wanted);
      },
    });
  }

  /** Lists what is in reach until one is chosen. */
  async offer(): Promise<BluetoothDevice | undefined> {
    this.choose("");
    this.problem.value = undefined;
    this.inReach.value = [];
    return this.#run(undefined);
  }

  /** The system forgets a device that has been away, until a scan sees it again. The player's search comes first. */
  async rediscover(id: string, withinMs: number): Promise<void> {
    if (this.#search) return;
    const limit = setTimeout(() => this.#search?.wanted === id && this.choose(""), withinMs);
    await this.#run(id);
    clearTimeout(limit);
  }

  /** "" ends the search with none. */
  choose(id: string): void {
    this.inReach.value = undefined;
    if (!this.#search || this.#search.isAnswered) return;
    this.#search.isAnswered = true;
    void this.app.main.request("chooseDevice", id);
  }

  #run(wanted: string | undefined): Promise<BluetoothDevice | undefined> {
    const before = this.#search?.ended;
    const request = async (): Promise<BluetoothDevice | undefined> => {
      await before;
      if (search.isAnswered) return undefined;
      await this.app.main.request("openChooser", undefined);
      return navigator.bluetooth.requestDevice(REQUEST);
    };
    const ended = request()
      .catch((error: Error) => {
        if (search.isAnswered) return undefined;
        this.choose("");
        const isDenied = error.name === "SecurityError" || /permission/i.test(error.message);
        if (!wanted) this.problem.value = deviceProblems[isDenied ? "noBluetoothPermission" : "noAdapter"];
        return undefined;
      })
      .finally(() => {
        if (this.#search === search) this.#search = undefined;
      });
    const search: Search = { wanted, ended, isAnswered: false };
    this.#search = search;
    return ended;
  }
}
