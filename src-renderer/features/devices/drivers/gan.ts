// GAN's cubes and MoYu's AI 2023, decoded by gan-web-bluetooth. Its front door opens a chooser of its own
// and cannot reconnect, so its protocol classes are used directly (see scripts/lib/aliases.js).
import * as gan from "gan-web-bluetooth/gan-cube-definitions";
import { GanGen2CubeEncrypter } from "gan-web-bluetooth/gan-cube-encrypter";
import {
  type GanCubeCommand,
  type GanCubeEvent,
  GanGen2ProtocolDriver,
  GanGen3ProtocolDriver,
  GanGen4ProtocolDriver,
  type GanProtocolDriver,
} from "gan-web-bluetooth/gan-cube-protocol";
import { FACES } from "../../../core/cube/face";
import { faceMove } from "../../../core/cube/move";
import { isLegal } from "../../../core/devices/tracker";
import { fieldsOf } from "./bytes";
import type { Driver, Link, Questions } from "./driver";

interface Generation {
  readonly service: string;
  readonly commands: string;
  readonly events: string;
  readonly Protocol: new () => GanProtocolDriver;
  /** The library believes any packet, so noise is kept from it. */
  isSound(packet: Uint8Array): boolean;
}

/** The library asks a cube for the turns that it has missed. After this long, the cube's state will do. */
const RECOVERY_MS = 400;

async function open(link: Link, { commands, events, Protocol, isSound }: Generation): Promise<Questions> {
  const { key, iv } = gan.GAN_ENCRYPTION_KEYS[link.name.startsWith("AiCube") ? 1 : 0];
  const cipher = new GanGen2CubeEncrypter(Uint8Array.from(key), Uint8Array.from(iv), link.address);
  let protocol = new Protocol();
  /** The cube counts its turns, modulo 256. This is the last that was passed on. */
  let serial: number | undefined;
  let recovery: ReturnType<typeof setTimeout> | undefined;
  let decoding = Promise.resolve();

  const line = {
    sendCommandMessage: async (message: Uint8Array) => link.write(commands, cipher.encrypt(message)),
    // The library has given up waiting for lost turns, or the cube is falling asleep.
    disconnect: async () => {
      startAfresh();
      link.report({ kind: "gap" });
    },
  };

  function ask(type: GanCubeCommand["type"]): void {
    const message = protocol.createCommandMessage({ type });
    if (message) void line.sendCommandMessage(message);
  }

  function startAfresh(): void {
    protocol = new Protocol();
    serial = undefined;
  }

  function pass(event: GanCubeEvent, packet: Uint8Array): void {
    if (event.type === "MOVE") {
      clearTimeout(recovery);
      if (recovery || (event.serial - (serial ?? 0)) & 0xfe) link.report({ kind: "gap" });
      [serial, recovery] = [event.serial, undefined];
      const move = faceMove(FACES[event.face], event.direction ? 3 : 1);
      link.report({ kind: "turn", move, clock: event.cubeTimestamp ?? undefined });
    } else if (event.type === "FACELETS") {
      if (!isLegal(event.facelets)) throw new RangeError("No cube has this state");
      serial ??= event.serial;
      clearTimeout(recovery);
      recovery = undefined;
      if ((event.serial - serial) % 256 === 0) link.report({ kind: "state", state: event.facelets });
      else
        recovery = setTimeout(() => {
          startAfresh();
          decode(packet);
        }, RECOVERY_MS);
    } else if (event.type === "GYRO") {
      const { x, y, z, w } = event.quaternion;
      link.report({ kind: "attitude", attitude: [x, z, -y, w], knowsUp: true });
    } else if (event.type === "BATTERY") link.report({ kind: "battery", percent: event.batteryLevel });
  }

  function decode(packet: Uint8Array): void {
    decoding = decoding
      .then(async () => {
        for (const event of await protocol.handleStateEvent(line, packet)) pass(event, packet);
      })
      .catch(() => {
        // The library counts from the first state that it sees, even an impossible one.
        if (serial === undefined) startAfresh();
        link.report({ kind: "garbled" });
      });
  }

  await link.listen(events, (encrypted) => {
    const packet = encrypted.length >= 16 && cipher.decrypt(encrypted);
    if (packet && isSound(packet)) decode(packet);
    else link.report({ kind: "garbled" });
  });
  return { askState: () => ask("REQUEST_FACELETS"), askBattery: () => ask("REQUEST_BATTERY") };
}

const GENERATIONS: readonly Generation[] = [
  {
    service: gan.GAN_GEN2_SERVICE,
    commands: gan.GAN_GEN2_COMMAND_CHARACTERISTIC,
    events: gan.GAN_GEN2_STATE_CHARACTERISTIC,
    Protocol: GanGen2ProtocolDriver,
    // Its type is a known one, and the last seven turns are among the twelve that there are.
    isSound: (packet) =>
      packet[0] >> 4 === 2
        ? fieldsOf(packet, 12, 5, 7).every((turn) => turn < 12)
        : [1, 4, 5, 9, 13].includes(packet[0] >> 4),
  },
  {
    service: gan.GAN_GEN3_SERVICE,
    commands: gan.GAN_GEN3_COMMAND_CHARACTERISTIC,
    events: gan.GAN_GEN3_STATE_CHARACTERISTIC,
    Protocol: GanGen3ProtocolDriver,
    isSound: ([mark]) => mark === 0x55,
  },
  {
    service: gan.GAN_GEN4_SERVICE,
    commands: gan.GAN_GEN4_COMMAND_CHARACTERISTIC,
    events: gan.GAN_GEN4_STATE_CHARACTERISTIC,
    Protocol: GanGen4ProtocolDriver,
    // The second byte is the length of what follows.
    isSound: (packet) => packet[1] <= packet.length - 2,
  },
];

export const GAN_CUBES = GENERATIONS.map(
  (generation): Driver => ({
    kind: "cube",
    prefixes: ["GAN", "MG", "AiCube"],
    services: [generation.service],
    address: { companies: gan.GAN_CIC_LIST },
    open: (link) => open(link, generation),
  }),
);
