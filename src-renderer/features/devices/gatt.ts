import { driversFor } from "./drivers";
import { bytesOf } from "./drivers/bytes";
import type { Driver, Link } from "./drivers/driver";

export interface Line extends Pick<Link, "listen" | "read" | "write"> {
  readonly driver: Driver;
}

/** Connects, and finds the device's driver; gives nothing if it has none. No packet is passed on after `ended`. */
export async function openLine(
  device: BluetoothDevice,
  ended: AbortSignal,
  onUnreadable: () => void,
): Promise<Line | undefined> {
  const server = await device.gatt?.connect();
  const services = await server?.getPrimaryServices().catch((error: Error) => {
    if (error.name !== "NotFoundError") throw error;
  });
  const driver = driversFor(device.name ?? "").find(({ services: [own] }) =>
    services?.some(({ uuid }) => uuid === own),
  );
  if (!driver || !services) return undefined;
  const characteristics: BluetoothRemoteGATTCharacteristic[] = [];
  for (const service of services.filter(({ uuid }) => driver.services.includes(uuid)))
    characteristics.push(...(await service.getCharacteristics().catch(() => [])));

  // Some systems refuse an operation while another is under way.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<T>(
    uuid: string,
    use: (found: BluetoothRemoteGATTCharacteristic) => Promise<T>,
  ): Promise<T> {
    const found = characteristics.find((each) => each.uuid === uuid);
    const done = last.then(() =>
      found ? use(found) : Promise.reject(new DOMException(uuid, "NotFoundError")),
    );
    last = done.catch(() => undefined);
    return done;
  }

  return {
    driver,
    listen: (uuid, onPacket) =>
      inTurn(uuid, async (found) => {
        const hear = (): void => {
          try {
            if (found.value) onPacket(bytesOf(found.value));
          } catch (error) {
            // A packet that is cut short makes a driver read past its end.
            if (!(error instanceof RangeError)) throw error;
            onUnreadable();
          }
        };
        (found as EventTarget).addEventListener("characteristicvaluechanged", hear, { signal: ended });
        await found.startNotifications();
      }),
    read: (uuid) => inTurn(uuid, async (found) => bytesOf(await found.readValue())),
    write: (uuid, packet) =>
      void inTurn(uuid, (found) =>
        found.properties.write
          ? found.writeValueWithResponse(packet.slice())
          : found.writeValueWithoutResponse(packet.slice()),
      ).catch(() => undefined),
  };
}
