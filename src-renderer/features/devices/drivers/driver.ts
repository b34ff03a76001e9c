import type { Report } from "../../../core/devices/report";

/** An open line to a device. Characteristics are named by their UUIDs. */
export interface Link {
  readonly name: string;
  /** The device's Bluetooth address, last byte first, as the protocols use it. */
  readonly address: Uint8Array;
  listen(characteristic: string, onPacket: (packet: Uint8Array) => void): Promise<void>;
  read(characteristic: string): Promise<Uint8Array>;
  /** Writes are sent in order. One that fails is dropped, as a lost packet is. */
  write(characteristic: string, packet: Uint8Array): void;
  report(report: Report): void;
}

/** What a cube can be asked at any time. The answers come as reports. */
export interface Questions {
  askState?(): void;
  askBattery?(): void;
}

export interface Driver {
  readonly kind: "cube" | "timer";
  /** How its devices' names begin. */
  readonly prefixes: readonly string[];
  /** The first tells its devices from others of such a name. The rest may be missing. */
  readonly services: readonly string[];
  /** Given if it needs the address, which macOS hides. */
  readonly address?: {
    /** The company ids under which the device advertises it. */
    readonly companies: readonly number[];
    /** Its first four bytes, where the name ends in the last two. */
    readonly usualStart?: string;
  };
  /** Starts listening, and says whatever the device needs to hear first. */
  open(link: Link): Promise<Questions>;
}

/** A UUID of the Bluetooth base, from its four hexadecimal digits. */
export function shortUuid(digits: string): string {
  return `0000${digits}-0000-1000-8000-00805f9b34fb`;
}
