// Web Bluetooth and the main process's chooser, in memory, for the whole app in Node.
import { expect, onTestFinished, vi } from "vitest";
import { makeAttached } from "../../../src-renderer/features/devices/attached";
import { launch } from "../app/stand-in";

const fault = (name) => new DOMException("", name);

function characteristicOf(device, uuid) {
  const characteristic = Object.assign(new EventTarget(), {
    uuid,
    properties: { write: true },
    value: undefined,
    arrive(packet) {
      this.value = new DataView(Uint8Array.from(packet).buffer);
      this.dispatchEvent(new Event("characteristicvaluechanged"));
    },
    startNotifications: async () => device.onListen(uuid),
    writeValueWithResponse: async (packet) => device.onWrite(uuid, Buffer.from(packet)),
    async readValue() {
      characteristic.arrive(device.onRead(uuid));
      return characteristic.value;
    },
  });
  return characteristic;
}

function bluetoothDevice(device, allowed) {
  const remote = new EventTarget();
  async function connect() {
    if (device.refuses) throw fault("NetworkError");
    const services = Object.entries(device.services)
      .filter(([uuid]) => allowed.includes(uuid))
      .map(([uuid, uuids]) => ({ uuid, all: uuids.map((each) => characteristicOf(device, each)) }));
    const characteristics = services.flatMap(({ all }) => all);
    device.transmit = (uuid, packet) => characteristics.find((each) => each.uuid === uuid).arrive(packet);
    device.hangUp = () => {
      device.transmit = device.hangUp = undefined;
      remote.dispatchEvent(new Event("gattserverdisconnected"));
    };
    return {
      async getPrimaryServices() {
        if (services.length === 0) throw fault("NotFoundError");
        return services.map(({ uuid, all }) => ({ uuid, getCharacteristics: async () => all }));
      },
    };
  }
  return Object.assign(remote, {
    name: device.name,
    gatt: { connect, disconnect: () => device.hangUp?.() },
    async watchAdvertisements() {
      if (!device.advertisement) throw fault("NotSupportedError");
      const manufacturerData = new Map([[1, new DataView(Uint8Array.from(device.advertisement).buffer)]]);
      remote.dispatchEvent(Object.assign(new Event("advertisementreceived"), { manufacturerData }));
    },
  });
}

/** The app with these devices in reach. Its time passes only by `pass`. */
export async function launchAmong(devices, { failure = undefined, requests = {}, ...options } = {}) {
  const idOf = (device) => device.shownAddress ?? device.address;
  let choose = (_id) => {};
  const player = await launch({ ...options, requests: { chooseDevice: (id) => choose(id), ...requests } });
  const requestDevice = ({ filters, optionalServices }) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      const listed = devices.filter(({ name }) =>
        filters.some(({ namePrefix }) => name.startsWith(namePrefix)),
      );
      choose = (id) => {
        const device = listed.find((each) => idOf(each) === id);
        if (device) resolve(bluetoothDevice(device, optionalServices));
        else reject(fault("NotFoundError"));
      };
      void player.send(
        "devicesInReach",
        listed.map((device) => ({ id: idOf(device), name: device.name })),
      );
    });
  vi.stubGlobal("navigator", { bluetooth: { requestDevice } });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  /** Lets packets, and all that they set off, run their course. */
  async function pass(ms = 0) {
    let left = ms;
    do {
      const step = Math.min(left, 100);
      left -= step;
      player.outside.now += step;
      await vi.advanceTimersByTimeAsync(step);
      await player.settled();
    } while (left > 0);
    await new Promise(setImmediate);
    await player.settled();
  }
  const attached = () => player.app.features.get(makeAttached);

  return {
    ...player,
    pass,
    attached,
    async connect(device) {
      await player.run("device.connect");
      await pass();
      const entry = attached().finder.inReach.value.find(({ name }) => name === device.name);
      expect(entry).toBeDefined();
      attached().choose(entry);
      await pass();
      return attached().all.value.at(-1);
    },
    /** Turns a real cube's faces, one every `ms`. */
    async turn(cube, moves, { ms = 200, ...how } = {}) {
      for (const move of moves.replace(/(\w)2/g, "$1 $1").split(" ").filter(Boolean)) {
        await pass(ms);
        cube.turn(move, { ms, ...how });
        await pass();
      }
    },
  };
}
