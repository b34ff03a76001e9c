import { createCipheriv, createDecipheriv } from "node:crypto";
import crc16 from "crc/crc16ccitt";
import { toCubies } from "../../src-renderer/core/cube/cubies";
import { FakeCube, FakeDevice, packBits, shortUuid } from "./fake";

/** AES on the first 16 bytes and then on the last 16, with a key that is salted with the address. */
export function saltedCipher(address, ...roots) {
  const salt = Buffer.from(address.replaceAll(":", ""), "hex").reverse();
  const [key, iv] = roots.map((root) =>
    Buffer.from(root, "hex").map((byte, index) => (index < 6 ? (byte + salt[index]) % 255 : byte)),
  );
  const pass = (create, offsetsOf) => (packet) => {
    const bytes = Buffer.from(packet);
    for (const at of offsetsOf([...new Set([0, bytes.length - 16])]))
      create("aes-128-cbc", key, iv)
        .setAutoPadding(false)
        .update(bytes.subarray(at, at + 16))
        .copy(bytes, at);
    return bytes;
  };
  return {
    encrypt: pass(createCipheriv, (all) => all),
    decrypt: pass(createDecipheriv, (all) => all.reverse()),
  };
}

const bytes = (...values) => values.map((value) => [value, 8]);
const littleEndian = (value, count) =>
  bytes(...Array.from({ length: count }, (_, at) => (value >> (8 * at)) & 255));

class Gan extends FakeCube {
  get cipher() {
    return saltedCipher(this.address, "01024228319116072005185442111253", "11033228210176272095781432120243");
  }

  say(...fields) {
    this.send(this.cipher.encrypt(packBits(20, fields)));
  }

  /** The last corner and edge follow from the rest. Later generations leave `gap` bits after the corners. */
  pieces(gap) {
    const { corners, twists, edges, flips } = toCubies(this.state);
    const each = (values, width) => values.slice(0, -1).map((value) => [value, width]);
    return [...each(corners, 3), ...each(twists, 2), ...gap, ...each(edges, 4), ...each(flips, 1)];
  }
}

export class GanGen2 extends Gan {
  name = "GAN12ui-DEF0";
  voice = "28be4cb6-cd67-11e9-a32f-2a2ae2dbcce4";
  services = { "6e400001-b5a3-f393-e0a9-e50e24dc4179": [this.voice, "28be4a4a-cd67-11e9-a32f-2a2ae2dbcce4"] };

  onWrite(_, packet) {
    const [question] = this.cipher.decrypt(packet);
    if (question === 4) this.say([4, 4], [this.serial, 8], ...this.pieces([]));
    if (question === 9) this.say(...bytes(0x90, this.battery));
  }

  sendTurn() {
    const seven = Array.from(
      { length: 7 },
      (_, age) => this.latest(7)[age] ?? { face: "U", back: 0, interval: 0 },
    );
    const turns = seven.map(({ face, back }) => [2 * "URFDLB".indexOf(face) + back, 5]);
    this.say([2, 4], [this.serial, 8], ...turns, ...seven.map(({ interval }) => [interval, 16]));
  }

  /** x is towards red, y towards blue and z towards white. */
  tilt({ x = 0, y = 0, z = 0, w }) {
    const signed = (value) => [Math.round(Math.abs(value) * 0x7fff) + (value < 0 ? 0x8000 : 0), 16];
    this.say([1, 4], ...[w, x, y, z].map(signed));
  }
}

/** These send each turn once, and are asked for those that were lost. */
class GanWithHistory extends Gan {
  sendState() {
    this.say(...this.head("state", 14), ...littleEndian(this.serial, 2), ...this.pieces([[0, 2]]));
  }

  sendTurn({ face, back, clock }) {
    const turn = 64 * back + { U: 2, R: 32, F: 8, D: 1, L: 16, B: 4 }[face];
    this.say(...this.head("turn", 7), ...littleEndian(clock, 4), ...littleEndian(this.serial, 2), [turn, 8]);
  }

  sendHistory(serial, count) {
    const turns = Array.from({ length: count }, (_, age) => this.made[serial - age - 1]);
    const codes = turns.map((turn) => [turn ? 2 * "DUBFLR".indexOf(turn.face) + turn.back : 15, 4]);
    this.say(...this.head("history", 1 + count / 2), [serial, 8], ...codes);
  }
}

export class GanGen3 extends GanWithHistory {
  name = "GANicV2-DEF0";
  voice = "8653000b-43e6-47b7-9cb0-5fc21d4ae340";
  services = { "8653000a-43e6-47b7-9cb0-5fc21d4ae340": [this.voice, "8653000c-43e6-47b7-9cb0-5fc21d4ae340"] };

  head(type, length) {
    return bytes(0x55, { turn: 1, state: 2, history: 6, battery: 16 }[type], length);
  }

  onWrite(_, packet) {
    const [, question, serial, , count] = this.cipher.decrypt(packet);
    if (question === 1) this.sendState();
    if (question === 3) this.sendHistory(serial, count);
    if (question === 7) this.say(...this.head("battery", 1), [this.battery, 8]);
  }
}

export class GanGen4 extends GanWithHistory {
  name = "GANi4_DEF0";
  voice = shortUuid("fff6");
  services = { "00000010-0000-fff7-fff6-fff5fff4fff0": [this.voice, shortUuid("fff5")] };

  head(type, length) {
    return bytes({ turn: 1, state: 0xed, history: 0xd1, battery: 0xef }[type], length);
  }

  onWrite(_, packet) {
    const [type, , serial, question, count] = this.cipher.decrypt(packet);
    if (type === 0xd1) this.sendHistory(serial, count);
    if (question === 0xed) this.sendState();
    if (question === 0xef) this.say(...this.head("battery", 1), [this.battery, 8]);
  }
}

export class GanTimer extends FakeDevice {
  name = "GAN-Timer";
  address = "AB:12:34:00:00:01";
  voice = shortUuid("fff5");
  services = { [shortUuid("fff0")]: [this.voice, shortUuid("fff2")] };

  show(phase, ms = undefined) {
    const code = { ready: 1, handsOff: 2, running: 3, stopped: 4, idle: 5, hands: 6, finished: 7 }[phase];
    const time = ms ? [Math.floor(ms / 60_000), Math.floor(ms / 1000) % 60, ms % 1000, (ms % 1000) >> 8] : [];
    const body = Buffer.from([1, code, ...time]);
    this.send([0xfe, body.length + 2, ...body, crc16(body) & 255, crc16(body) >> 8]);
  }
}
