// MoYu's WeiLong V10 AI and its successors, after github.com/lukeburong/weilong-v10-ai-protocol.
import { GanGen2CubeEncrypter } from "gan-web-bluetooth/gan-cube-encrypter";
import { FACES } from "../../../core/cube/face";
import { algorithm } from "../../../core/cube/notation";
import type { State } from "../../../core/cube/state";
import { isLegal } from "../../../core/devices/tracker";
import { fieldsOf, fromHex, padded, viewOf } from "./bytes";
import type { Driver } from "./driver";

const uuid = (last: number): string => `0783b03e-7735-b5a0-1760-a305d2795cb${last}`;
const KEY = fromHex("15773a5c670e2d1f17672a139b675257");
const IV = fromHex("11232625862a2c3b55067f317e672157");
const PACKET_LENGTH = 20;
const TYPE = { info: 0xa1, state: 0xa3, battery: 0xa4, turn: 0xa5, attitude: 0xab, gyroscope: 0xac };
/** The order of the faces, and of their colours' numbers. */
const ORDER = "FBUDLR";
const TURNS = algorithm("F F' B B' U U' D D' L L' R R'");
/** A packet repeats the latest turns, newest first. */
const REPEATED = 5;

/** Three bits a sticker, without the centres. */
function stateIn(packet: Uint8Array): State {
  return FACES.map((face) => {
    const stickers = fieldsOf(packet, 8 + 24 * ORDER.indexOf(face), 3, 8).map((colour) => ORDER[colour]);
    return stickers.toSpliced(4, 0, face).join("");
  }).join("");
}

export const MOYU: Driver = {
  kind: "cube",
  prefixes: ["WCU_MY3"],
  services: [uuid(0)],
  address: { companies: [0x0000, 0x0100], usualStart: "CF:30:16:00" },
  async open(link) {
    const cipher = new GanGen2CubeEncrypter(KEY, IV, link.address);
    const send = (...bytes: number[]): void =>
      link.write(uuid(2), cipher.encrypt(padded(bytes, PACKET_LENGTH)));
    /** The cube counts its turns, modulo 256. */
    let serial: number | undefined;
    let clock = 0;

    function readState(packet: Uint8Array): void {
      const state = stateIn(packet);
      if (isLegal(state)) serial = packet[19];
      link.report({ kind: "state", state });
    }

    function readTurns(packet: Uint8Array): void {
      const count = (packet[11] - (serial ?? packet[11])) & 0xff;
      const moves = fieldsOf(packet, 96, 5, Math.min(count, REPEATED)).map((code) => TURNS.at(code));
      const intervals = fieldsOf(packet, 8, 16, moves.length);
      if (!moves.every((move) => move !== undefined)) {
        link.report({ kind: "garbled" });
        return;
      }
      if (count > 0) serial = packet[11];
      if (count > REPEATED) link.report({ kind: "gap" });
      for (let age = moves.length - 1; age >= 0; age--) {
        clock += intervals[age];
        link.report({ kind: "turn", move: moves[age], clock });
      }
    }

    await link.listen(uuid(1), (encrypted) => {
      if (encrypted.length !== PACKET_LENGTH) return link.report({ kind: "garbled" });
      const packet = cipher.decrypt(encrypted);
      const [type] = packet;
      if (type === TYPE.state) readState(packet);
      else if (type === TYPE.turn) readTurns(packet);
      else if (type === TYPE.battery) link.report({ kind: "battery", percent: packet[1] });
      else if (type === TYPE.attitude) {
        const [w, x, y, z] = [1, 5, 9, 13].map((at) => viewOf(packet).getInt32(at, true) / 2 ** 30);
        link.report({ kind: "attitude", attitude: [x, z, -y, w], knowsUp: true });
      } else if (type >> 4 !== 0xa) link.report({ kind: "garbled" });
    });
    send(TYPE.info);
    send(TYPE.gyroscope, 0, 1);
    return { askState: () => send(TYPE.state), askBattery: () => send(TYPE.battery) };
  },
};
