// Some cubes derive their key from their Bluetooth address.
import { bytesOf } from "./drivers/bytes";
import type { Driver } from "./drivers/driver";

const ADVERTISEMENT_MS = 5000;

/** An address however it was typed, as AB:12:34:5C:DE:F0. */
export function readAddress(typed: string): string | undefined {
  const digits = typed.normalize("NFKC").replace(/[\s\p{Cf}\p{Pd}:.]/gu, "");
  return /^[\da-f]{12}$/i.test(digits) ? digits.toUpperCase().replace(/..(?!$)/g, "$&:") : undefined;
}

/** It ends the manufacturer's data, or its first nine bytes, backwards. */
function addressIn({ manufacturerData }: BluetoothAdvertisingEvent): string | undefined {
  const [data] = manufacturerData.values();
  const bytes = data ? [...bytesOf(data).slice(0, 9).slice(-6)].reverse() : [];
  return readAddress(bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

async function advertised(device: BluetoothDevice): Promise<string | undefined> {
  const found = new AbortController();
  const signal = AbortSignal.any([found.signal, AbortSignal.timeout(ADVERTISEMENT_MS)]);
  let address: string | undefined;
  const hear = (event: Event): void => {
    address = addressIn(event as BluetoothAdvertisingEvent);
    if (address) found.abort();
  };
  (device as EventTarget).addEventListener("advertisementreceived", hear, { signal });
  await device.watchAdvertisements({ signal });
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
  return address;
}

/** For macOS, which hides the address. Call it before connecting, since a connected cube does not advertise. */
export async function hiddenAddress(
  device: BluetoothDevice,
  { address }: Driver,
): Promise<string | undefined> {
  const fromName = address?.usualStart && readAddress(address.usualStart + device.name?.trim().slice(-4));
  return (await advertised(device).catch(() => undefined)) ?? (fromName || undefined);
}
