// GoCube and Rubik's Connected, after github.com/oddpetersson/gocube-protocol and recorded traffic.
// A packet is "*", a length, a type, the contents, the sum of all those, CR and LF.
import { FACES } from "../../../core/cube/face";
import { algorithm } from "../../../core/cube/notation";
import type { State } from "../../../core/cube/state";
import type { Report } from "../../../core/devices/report";
import type { Driver } from "./driver";

const uuid = (digit: number): string => `6e40000${digit}-b5a3-f393-e0a9-e50e24dcca9e`;
const TYPE = { turns: 1, state: 2, attitude: 3, battery: 5 };
const ASK = { battery: 0x32, state: 0x33, attitude: 0x38 };
/** The order of the faces, and of their colours' numbers. */
const ORDER = "BFUDRL";
const TURNS = algorithm("B B' F F' U U' D D' R R' L L'");
/** A face is listed from its centre, and then clockwise: each sticker's place in that ring. */
const RING = [0, 1, 2, 7, undefined, 3, 6, 5, 4];
/** The rings of the top and the bottom begin at another corner. */
const RING_SHIFT = { U: 2, R: 0, F: 0, D: 6, L: 0, B: 0 };

function stateIn(contents: Uint8Array): State {
  return FACES.flatMap((face) => {
    const listed = contents.subarray(9 * ORDER.indexOf(face));
    return RING.map((place) => ORDER[listed[place === undefined ? 0 : 1 + ((place + RING_SHIFT[face]) % 8)]]);
  }).join("");
}

function read(packet: Uint8Array): Report[] {
  const [mark, length, type] = packet;
  const sum = packet.subarray(0, -3).reduce((total, byte) => total + byte, 0);
  if (mark !== 0x2a || length !== packet.length - 2 || sum % 256 !== packet.at(-3))
    return [{ kind: "garbled" }];
  const contents = packet.subarray(3, -3);
  if (type === TYPE.state) return [{ kind: "state", state: stateIn(contents) }];
  if (type === TYPE.battery) return [{ kind: "battery", percent: contents[0] }];
  if (type === TYPE.attitude) {
    const numbers = String.fromCharCode(...contents).split("#");
    const [x, y, z, w] = numbers.map((number) => Number(number) / 2 ** 14);
    return [{ kind: "attitude", attitude: [x, -y, z, w] }];
  }
  // Each turn is followed by the angle at which its centre now stands.
  const codes = type === TYPE.turns ? [...contents].filter((_, index) => index % 2 === 0) : [];
  return codes.map((code) =>
    code < TURNS.length ? { kind: "turn", move: TURNS[code] } : { kind: "garbled" },
  );
}

export const GOCUBE: Driver = {
  kind: "cube",
  prefixes: ["GoCube", "Rubiks"],
  services: [uuid(1)],
  async open(link) {
    const ask = (question: number): void => link.write(uuid(2), Uint8Array.of(question));
    await link.listen(uuid(3), (packet) => read(packet).forEach(link.report));
    ask(ASK.attitude);
    return { askState: () => ask(ASK.state), askBattery: () => ask(ASK.battery) };
  },
};
