// QiYi's smart cube and the Tornado V4, after github.com/Flying-Toast/qiyi_smartcube_protocol.
// A message is 0xFE, its length, a type, a time, the contents and a CRC.
import aes from "aes-js";
import crc16 from "crc/calculators/crc16modbus";
import { algorithm } from "../../../core/cube/notation";
import { isSolved, type State, solvedState } from "../../../core/cube/state";
import { fromHex, padded, viewOf } from "./bytes";
import { type Driver, shortUuid } from "./driver";

const LINE = shortUuid("fff6");
const KEY = fromHex("57b1f9abcd5ae8a79cb98ce7578c5108");
const BLOCK = 16;
const MARK = { message: 0xfe, attitude: 0xcc };
const TYPE = { hello: 2, turn: 3, state: 5 };
const LENGTH = { state: 38, turn: 94 };
const TICKS_PER_MS = 1.6;
/** By their codes, which begin at 1. */
const TURNS = algorithm("L' L R' R D' D U' U F' F B' B");
const COLOURS = "LRDUFB";

/** Four bits a sticker, the low half of a byte first. */
function stateIn(message: Uint8Array): State {
  return Array.from(message.subarray(7, 34), (byte) => COLOURS[byte & 15] + COLOURS[byte >> 4]).join("");
}

/** The turn that a message is about, and up to eleven around it, in the order of their times. */
function turnsIn(message: Uint8Array): { ticks: number; code: number }[] {
  const view = viewOf(message);
  const places = Array.from({ length: 11 }, (_, index) => [36 + 5 * index, 40 + 5 * index]);
  return [...places, [3, 34]]
    .map(([time, code]) => ({ ticks: view.getUint32(time), code: message[code] }))
    .filter(({ code }) => code >= 1 && code <= TURNS.length)
    .sort((a, b) => a.ticks - b.ticks);
}

export const QIYI: Driver = {
  kind: "cube",
  prefixes: ["QY-QYSC", "XMD-Tornado"],
  services: [shortUuid("fff0")],
  address: { companies: [0x0504], usualStart: "CC:A3:00:00" },
  async open(link) {
    const cipher = new aes.ModeOfOperation.ecb(KEY);
    /** The time of the last turn or state that was passed on. */
    let latest: number | undefined;

    function send(contents: Iterable<number>): void {
      const head = Uint8Array.of(MARK.message, [...contents].length + 4, ...contents);
      const sum = crc16(head);
      const message = [...head, sum & 0xff, sum >> 8];
      link.write(LINE, cipher.encrypt(padded(message, BLOCK * Math.ceil(message.length / BLOCK))));
    }

    function readMessage(message: Uint8Array): void {
      const [, , type] = message;
      const isTurn = type === TYPE.turn && message.length >= LENGTH.turn;
      const ticks = viewOf(message).getUint32(3);
      const claimsSolved = isTurn && message[91] === 1;
      if (type === TYPE.hello || claimsSolved) send(message.subarray(2, 7));
      const turns = isTurn ? turnsIn(message).filter((turn) => turn.ticks > (latest ?? ticks)) : [];
      for (const turn of turns)
        link.report({ kind: "turn", move: TURNS[turn.code - 1], clock: turn.ticks / TICKS_PER_MS });
      // After a fast slice, the state may be a turn behind the list. It is then stale, unless it claims the solve.
      const newest = Math.max(ticks, isTurn ? (latest ?? 0) : 0, ...turns.map((turn) => turn.ticks));
      const state = stateIn(message);
      if (claimsSolved && !isSolved(state)) link.report({ kind: "state", state: solvedState(3) });
      else if (newest === ticks) link.report({ kind: "state", state });
      latest = newest;
      link.report({ kind: "battery", percent: message[35] });
    }

    await link.listen(LINE, (encrypted) => {
      if (encrypted.length === 0 || encrypted.length % BLOCK !== 0) return link.report({ kind: "garbled" });
      const packet = cipher.decrypt(encrypted);
      const message = packet.subarray(0, packet[1]);
      // With its own CRC on its end, a message's CRC is 0.
      if (crc16(message) !== 0) link.report({ kind: "garbled" });
      else if (packet[0] === MARK.message && message.length >= LENGTH.state) readMessage(message);
      else if (packet[0] === MARK.attitude) {
        const [x, y, z, w] = [6, 8, 10, 12].map((at) => viewOf(packet).getInt16(at) / 1000);
        link.report({ kind: "attitude", attitude: [x, y, z, w] });
      }
    });
    const hello = (): void => send([...fromHex("006b010000220600020800"), ...link.address]);
    // It answers nothing until it has been greeted by its address.
    return { askState: () => (latest === undefined ? hello() : send(new Array(5).fill(TYPE.state))) };
  },
};
