import { createCipheriv, createDecipheriv } from "node:crypto";
import crc16 from "crc/crc16modbus";
import { slotFacelets } from "../../src-renderer/core/cube/geometry";
import { isSolved } from "../../src-renderer/core/cube/state";
import { FakeCube, packBits, shortUuid } from "./fake";
import { saltedCipher } from "./gan";

const stickersOf = (state, face) => [...state.substr(9 * "URFDLB".indexOf(face), 9)];

export class Moyu extends FakeCube {
  name = "WCU_MY32_DEF0";
  voice = "0783b03e-7735-b5a0-1760-a305d2795cb1";
  services = { "0783b03e-7735-b5a0-1760-a305d2795cb0": [this.voice, "0783b03e-7735-b5a0-1760-a305d2795cb2"] };

  get cipher() {
    return saltedCipher(this.address, "15773a5c670e2d1f17672a139b675257", "11232625862a2c3b55067f317e672157");
  }

  say(type, ...fields) {
    this.send(this.cipher.encrypt(packBits(20, [[type, 8], ...fields])));
  }

  onWrite(_, packet) {
    const [type] = this.cipher.decrypt(packet);
    const stickers = [..."FBUDLR"].flatMap((face) => stickersOf(this.state, face).toSpliced(4, 1));
    if (type === 0xa3)
      this.say(type, ...stickers.map((letter) => ["FBUDLR".indexOf(letter), 3]), [this.serial, 8]);
    if (type === 0xa4) this.say(type, [this.battery, 8]);
  }

  sendTurn() {
    const five = Array.from(
      { length: 5 },
      (_, age) => this.latest(5)[age] ?? { face: "F", back: 0, interval: 0 },
    );
    const turns = five.map(({ face, back }) => [2 * "FBUDLR".indexOf(face) + back, 5]);
    this.say(0xa5, ...five.map(({ interval }) => [interval, 16]), [this.serial, 8], ...turns);
  }
}

export class Qiyi extends FakeCube {
  name = "QY-QYSC-S-DEF0       ";
  voice = shortUuid("fff6");
  services = { [shortUuid("fff0")]: [this.voice] };
  #isGreeted = false;

  #crypt(create, bytes) {
    const key = Buffer.from("57b1f9abcd5ae8a79cb98ce7578c5108", "hex");
    return create("aes-128-ecb", key, null).setAutoPadding(false).update(bytes);
  }

  #say(type, length, fill = (_message) => {}) {
    const message = Buffer.alloc(16 * Math.ceil(length / 16));
    message.set([0xfe, length, type]);
    message.writeUInt32BE(Math.round(this.clock * 1.6), 3);
    for (const [index, letter] of [...this.state].entries())
      message[7 + (index >> 1)] |= "LRDUFB".indexOf(letter) << (4 * (index % 2));
    message[35] = this.battery;
    fill(message);
    message.writeUInt16LE(crc16(message.subarray(0, length - 2)), length - 2);
    if (this.#isGreeted) this.send(this.#crypt(createCipheriv, message));
  }

  onWrite(_, packet) {
    const message = this.#crypt(createDecipheriv, packet);
    if (crc16(message.subarray(0, message[1])) !== 0) return;
    if (message[1] === 21) {
      const address = message.subarray(13, 19).reverse().toString("hex");
      this.#isGreeted = address === this.address.replaceAll(":", "").toLowerCase();
      this.#say(2, 38);
    } else if (message[2] === 5) this.#say(5, 38);
  }

  sendTurn(turn) {
    const codeOf = ({ face, back }) => 2 * "LRDUFB".indexOf(face) + 2 - back;
    this.#say(3, 94, (message) => {
      message.fill(255, 36, 91);
      message[34] = codeOf(turn);
      message[91] = Number(isSolved(this.state));
      for (const [age, earlier] of this.latest(10).slice(1).entries()) {
        message.writeUInt32BE(Math.round(earlier.clock * 1.6), 86 - 5 * age);
        message[90 - 5 * age] = codeOf(earlier);
      }
    });
  }
}

export class GoCube extends FakeCube {
  name = "GoCube_DEF0";
  voice = "6e400003-b5a3-f393-e0a9-e50e24dcca9e";
  services = { "6e400001-b5a3-f393-e0a9-e50e24dcca9e": [this.voice, "6e400002-b5a3-f393-e0a9-e50e24dcca9e"] };

  #say(type, contents) {
    const head = [0x2a, contents.length + 4, type, ...contents];
    this.send([...head, head.reduce((sum, byte) => sum + byte) % 256, 13, 10]);
  }

  onWrite(_, [question]) {
    const listing = (face) => ({ U: "463012587", D: "425876301" })[face] ?? "401258763";
    const colours = [..."BFUDRL"].flatMap((face) =>
      [...listing(face)].map((at) => "BFUDRL".indexOf(stickersOf(this.state, face)[at])),
    );
    if (question === 0x33) this.#say(2, [...colours, 0, 0, 0, 0, 0, 0]);
    if (question === 0x32) this.#say(5, [this.battery]);
  }

  sendTurn({ face, back }) {
    this.#say(1, [2 * "BFUDRL".indexOf(face) + back, 0]);
  }
}

/** The older model, which masks nothing. */
export class Giiker extends FakeCube {
  name = "GiC_DEF0";
  voice = shortUuid("aadc");
  services = { [shortUuid("aadb")]: [this.voice], [shortUuid("aaaa")]: ["aaab", "aaac"].map(shortUuid) };

  /** For each slot, the number of its piece, and which of its faces has that piece's first sticker. */
  #pieces(names) {
    const slots = names.split(" ");
    return slots.map((slot) => {
      const letters = slotFacelets(3, [...slot]).map((facelet) => this.state[facelet]);
      const piece = slots.findIndex((name) => letters.every((letter) => name.includes(letter)));
      return { number: piece + 1, side: letters.indexOf(slots[piece][0]) };
    });
  }

  onRead() {
    const corners = this.#pieces("FDR FUR FUL FDL BDR BUR BUL BDL");
    const edges = this.#pieces("FD FR FU FL DR UR UL DL BD BR BU BL");
    return packBits(20, [
      ...corners.map(({ number }) => [number, 4]),
      ...corners.map(({ side }) => [side || 3, 4]),
      ...edges.map(({ number }) => [number, 4]),
      ...edges.map(({ side }) => [side, 1]),
      [0, 4],
      ...this.latest(4).map(({ face, back }) => [16 * " BDLURF".indexOf(face) + 1 + 2 * back, 8]),
    ]);
  }

  onWrite(_, [question]) {
    if (question === 0xb5) this.send([0xb5, this.battery], shortUuid("aaab"));
  }

  sendTurn() {
    this.send(this.onRead());
  }
}
