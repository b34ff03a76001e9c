// As much of BlueZ as Chromium uses, on a bus of its own, so that fake devices reach a real Electron.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import dbus from "dbus-native";

const ADAPTER = "/org/bluez/hci0";
const PROPERTIES = "org.freedesktop.DBus.Properties";
const OBJECTS = "org.freedesktop.DBus.ObjectManager";
const TYPES = {
  Adapter: "o",
  Device: "o",
  Service: "o",
  Characteristic: "o",
  RSSI: "n",
  UUIDs: "as",
  Value: "ay",
};

const typed = (properties) =>
  Object.fromEntries(
    Object.entries(properties).map(([name, value]) => [
      name,
      TYPES[name] ? new dbus.Variant(TYPES[name], value) : value,
    ]),
  );

async function startBus() {
  const folder = mkdtempSync(path.join(tmpdir(), "mofang-bus-"));
  const args = ["--session", "--nofork", "--print-address", `--address=unix:path=${folder}/bus`];
  const daemon = spawn("dbus-daemon", args, { stdio: ["ignore", "pipe", "ignore"] });
  await once(daemon, "spawn");
  const [address] = await once(createInterface(daemon.stdout), "line");
  const stop = async () => {
    daemon.kill();
    await once(daemon, "exit");
    rmSync(folder, { recursive: true, force: true });
  };
  return { address, stop };
}

/** Give Electron its `env`. `devices` are in reach unless they are taken out of that array. */
export async function startBluez(devices, { hasAdapter = true } = {}) {
  const { address, stop } = await startBus();
  const bus = dbus.createClient({ busAddress: address, plainValues: true });
  /** By path: its one interface, its properties, and its methods. */
  const objects = new Map();
  const calls = [];

  const entryOf = ({ kind, properties }) => [[kind, typed(properties)]];
  function add(at, kind, properties, methods = {}) {
    if (objects.has(at)) return;
    objects.set(at, { kind: `org.bluez.${kind}`, properties, methods });
    bus.sendSignal("/", OBJECTS, "InterfacesAdded", "oa{sa{sv}}", [at, entryOf(objects.get(at))]);
  }
  function change(at, properties) {
    const object = objects.get(at);
    if (!object) return;
    Object.assign(object.properties, properties);
    bus.sendSignal(at, PROPERTIES, "PropertiesChanged", "sa{sv}as", [object.kind, typed(properties), []]);
  }
  function removeUnder(parent) {
    for (const [at, { kind }] of [...objects].reverse().filter(([other]) => other.startsWith(parent))) {
      objects.delete(at);
      bus.sendSignal("/", OBJECTS, "InterfacesRemoved", "oas", [at, [kind]]);
    }
  }

  function addCharacteristic(device, service, at, uuid) {
    const Flags = ["read", "write", "write-without-response", "notify"];
    const properties = { UUID: uuid, Service: service, Flags, Notifying: false, Value: Buffer.alloc(0) };
    add(at, "GattCharacteristic1", properties, {
      StartNotify() {
        change(at, { Notifying: true });
        setImmediate(() => device.onListen(uuid));
      },
      WriteValue: (packet) => void setImmediate(() => device.onWrite(uuid, Buffer.from(packet))),
      ReadValue: () => device.onRead(uuid),
    });
    const UUID = "00002902-0000-1000-8000-00805f9b34fb";
    add(`${at}/desc0`, "GattDescriptor1", { UUID, Characteristic: at, Value: Buffer.alloc(0) });
  }

  function connect(device, at) {
    if (device.refuses) throw new Error("le-connection-abort-by-local");
    const paths = {};
    change(at, { Connected: true });
    for (const [index, [UUID, characteristics]] of Object.entries(device.services).entries()) {
      const service = `${at}/service${index}`;
      add(service, "GattService1", { UUID, Device: at, Primary: true });
      for (const [number, uuid] of characteristics.entries()) {
        paths[uuid] = `${service}/char${number}`;
        addCharacteristic(device, service, paths[uuid], uuid);
      }
    }
    change(at, { ServicesResolved: true });
    device.transmit = (uuid, Value) =>
      objects.get(paths[uuid])?.properties.Notifying && change(paths[uuid], { Value });
    device.hangUp = () => {
      change(at, { Connected: false, ServicesResolved: false });
      removeUnder(`${at}/`);
    };
  }

  const addressOf = (device) => (device.shownAddress ?? device.address).toUpperCase();
  const pathOf = (device) => `${ADAPTER}/dev_${addressOf(device).replaceAll(":", "_")}`;
  function advertise(device) {
    const at = pathOf(device);
    const facts = { Address: addressOf(device), Name: device.name, Alias: device.name, Adapter: ADAPTER };
    const methods = { Connect: () => connect(device, at), Disconnect: () => device.hangUp?.() };
    add(
      at,
      "Device1",
      { ...facts, RSSI: -50, UUIDs: [], Connected: false, ServicesResolved: false },
      methods,
    );
    change(at, { RSSI: objects.get(at).properties.RSSI === -50 ? -51 : -50 });
  }

  // The library would answer calls that it does not know with an error. BlueZ has many that only need a yes.
  const [libraryListener] = bus.connection.listeners("message");
  bus.connection.removeAllListeners("message").on("message", (message) => {
    if (message.type !== dbus.messageType.methodCall) return libraryListener(message);
    const { member, body = [] } = message;
    const object = objects.get(message.path);
    calls.push(member);
    try {
      if (member === "GetManagedObjects")
        return bus.sendReply(message, "a{oa{sa{sv}}}", [
          [...objects].map(([at, each]) => [at, entryOf(each)]),
        ]);
      if (member === "GetAll") return bus.sendReply(message, "a{sv}", [typed(object?.properties ?? {})]);
      const value = object?.methods[member]?.(...body);
      return Buffer.isBuffer(value) ? bus.sendReply(message, "ay", [value]) : bus.sendReply(message, "", []);
    } catch (error) {
      return bus.sendError(message, "org.bluez.Error.Failed", error.message);
    }
  });
  await bus.requestName("org.bluez", 0);

  const adapter = {
    Address: "00:11:22:33:44:55",
    Name: "mock",
    Alias: "mock",
    Powered: true,
    Discovering: false,
  };
  if (hasAdapter)
    add(ADAPTER, "Adapter1", adapter, {
      StartDiscovery: () => change(ADAPTER, { Discovering: true }),
      StopDiscovery: () => change(ADAPTER, { Discovering: false }),
    });
  const advertising = setInterval(() => adapter.Discovering && devices.forEach(advertise), 50);

  return {
    env: { DBUS_SYSTEM_BUS_ADDRESS: address },
    /** The names of the methods that were called. */
    calls,
    isScanning: () => adapter.Discovering,
    /** As BlueZ does with a device that it has not seen for half a minute. */
    forget: (device) => removeUnder(pathOf(device)),
    async stop() {
      clearInterval(advertising);
      await bus.close();
      await stop();
    },
  };
}
