// Giiker's and Xiaomi's cubes. Every packet is the whole state, piece by piece, and then the latest turns.
import type { Face } from "../../../core/cube/face";
import { slotFacelets } from "../../../core/cube/geometry";
import { faceMove, type Move } from "../../../core/cube/move";
import { applyMoves, type State, solvedState } from "../../../core/cube/state";
import { isLegal } from "../../../core/devices/tracker";
import { fieldsOf, fromHex } from "./bytes";
import { type Driver, shortUuid } from "./driver";

const [STATE, ANSWERS, QUESTIONS] = ["aadc", "aaab", "aaac"].map(shortUuid);
const BATTERY = 0xb5;
const PACKET_LENGTH = 20;
/** Newer models mark a packet so, and subtract two stretches of this table from it. */
const MASKED = 0xa7;
const MASKS = fromHex("b05168e05689ed77261ac1a1d27e96515d0decf959eb58187151d68382c702a927a5ab29");
/** The slots in the cube's order, numbered from 1, each with its faces in the order that a twist takes them. */
const CORNERS = "FDR FUR FUL FDL BDR BUR BUL BDL".split(" ");
const EDGES = "FD FR FU FL DR UR UL DL BD BR BU BL".split(" ");
const FACE_CODES = " BDLURF";

/** Gives the packet's meaningful bytes. */
function unmasked(packet: Uint8Array): Uint8Array {
  if (packet[18] !== MASKED) return packet;
  const [first, second] = fieldsOf(packet, 152, 4, 2);
  return packet.subarray(0, 18).map((byte, index) => byte + MASKS[first + index] + MASKS[second + index]);
}

/** Half of the corners are listed clockwise, and the others anticlockwise. */
const handOf = (corner: string): number =>
  [...corner].filter((face) => "URF".includes(face)).length % 2 ? 1 : -1;

function stateIn(packet: Uint8Array): State {
  const stickers = [...solvedState(3)];
  const paint = (slot: string, colourAt: (side: number) => string | undefined): void => {
    for (const [side, facelet] of slotFacelets(3, [...slot] as Face[]).entries())
      stickers[facelet] = colourAt(side) ?? "?";
  };
  const [corners, twists] = [fieldsOf(packet, 0, 4, 8), fieldsOf(packet, 32, 4, 8)];
  const [edges, flips] = [fieldsOf(packet, 64, 4, 12), fieldsOf(packet, 112, 1, 12)];
  CORNERS.forEach((slot, index) => {
    const piece = CORNERS[corners[index] - 1] ?? "";
    paint(slot, (side) => piece.at((handOf(slot) * handOf(piece) * (side - twists[index])) % 3));
  });
  EDGES.forEach((slot, index) => {
    paint(slot, (side) => EDGES[edges[index] - 1]?.[side ^ flips[index]]);
  });
  return stickers.join("");
}

/** Newest first. A half turn comes as its two quarters. */
function turnsIn(packet: Uint8Array): Move[][] {
  return Array.from(packet.subarray(16), (byte) => {
    const face = FACE_CODES[byte >> 4]?.trim() as Face | undefined;
    const quarters = ({ 1: [1], 2: [1, 1], 3: [3], 9: [3, 3] } as const)[(byte & 15) as 1];
    return face && quarters ? quarters.map((turns) => faceMove(face, turns)) : [];
  });
}

export const GIIKER: Driver = {
  kind: "cube",
  prefixes: ["Gi", "Mi Smart", "Hi-"],
  services: ["aadb", "aaaa"].map(shortUuid),
  async open(link) {
    let before: State | undefined;
    let first: string | undefined;

    function read(masked: Uint8Array): void {
      const packet = unmasked(masked);
      const state = masked.length === PACKET_LENGTH ? stateIn(packet) : "";
      if (!isLegal(state)) {
        link.report({ kind: "garbled" });
        return;
      }
      // It does not count its turns. The new ones are as many as lead from the state before to this one.
      const latest = turnsIn(packet);
      const tries = Array.from({ length: latest.length + 1 }, (_, count) =>
        latest.slice(0, count).reverse().flat(),
      );
      const made = tries.find((turns) => before && applyMoves(before, turns) === state);
      // A read may be answered from the system's cache, with the very packet that it first got.
      if (!made && masked.join() === first) return;
      first ??= masked.join();
      before = state;
      for (const move of made ?? []) link.report({ kind: "turn", move });
      link.report({ kind: "state", state });
    }

    await link.listen(STATE, read);
    const hearBattery = ([type, percent]: Uint8Array): void => {
      if (type === BATTERY) link.report({ kind: "battery", percent });
    };
    // Not every model tells its battery.
    link.listen(ANSWERS, hearBattery).catch(() => undefined);
    return {
      // A value that is read also arrives as a packet.
      askState: () => void link.read(STATE).catch(() => undefined),
      askBattery: () => link.write(QUESTIONS, Uint8Array.of(BATTERY)),
    };
  },
};
