// Devices that speak their makers' protocols, written apart from the drivers. A radio carries their packets:
// tests/hardware/bluez.ts for a real Electron, or tests/unit/devices/radio.ts in Node.
import { algorithm } from "../../src-renderer/core/cube/notation";
import { applyMove, solvedState } from "../../src-renderer/core/cube/state";

export const shortUuid = (digits) => `0000${digits}-0000-1000-8000-00805f9b34fb`;

/** Packs [value, width] pairs, highest bit first. */
export function packBits(length, fields) {
  const bits = fields.map(([value, width]) => value.toString(2).padStart(width, "0")).join("");
  return Buffer.from(
    bits
      .padEnd(8 * length, "0")
      .match(/.{8}/g)
      .map((byte) => Number.parseInt(byte, 2)),
  );
}

export class FakeDevice {
  name = "";
  address = "AB:12:34:5C:DE:F0";
  /** The address that the system is told, if that is not the true one. */
  shownAddress = undefined;
  /** For each service, its characteristics. */
  services = {};
  /** The characteristic that it speaks on. */
  voice = "";
  refuses = false;
  isSilent = false;
  /** The radio sets these while it is connected. */
  transmit = undefined;
  hangUp = undefined;

  send(packet, characteristic = this.voice) {
    if (!this.isSilent) this.transmit?.(characteristic, Buffer.from(packet));
  }

  onListen(_characteristic) {}
  onWrite(_characteristic, _packet) {}
  onRead(_characteristic) {
    return Buffer.alloc(0);
  }

  sleep() {
    this.refuses = true;
    this.hangUp?.();
  }

  wake() {
    this.refuses = false;
  }
}

export class FakeCube extends FakeDevice {
  state = solvedState(3);
  battery = 83;
  /** Milliseconds on its own clock. */
  clock = 50_000;
  /** Every quarter turn so far, oldest first. */
  made = [];

  get serial() {
    return this.made.length % 256;
  }

  /** The latest turns, newest first. */
  latest(count) {
    return this.made.slice(-count).reverse();
  }

  /** Turns faces, named by their centres, a quarter at a time. With `lost`, their packets never arrive. */
  turn(moves, { ms = 200, lost = false } = {}) {
    const wasSilent = this.isSilent;
    this.isSilent ||= lost;
    for (const move of algorithm(moves)) {
      for (const turns of move.turns === 2 ? [1, 1] : [move.turns]) {
        this.state = applyMove(this.state, { ...move, turns });
        this.clock += ms;
        this.made.push({ face: move.face, back: Number(turns === 3), clock: this.clock, interval: ms });
        this.sendTurn(this.made.at(-1));
      }
    }
    this.isSilent = wasSilent;
  }

  sendTurn(_turn) {}
}
