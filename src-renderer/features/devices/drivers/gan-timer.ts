// GAN's Smart Timer and Halo. A packet is 0xFE, a length, a type, the phase, perhaps a time, and a CRC.
import crc16 from "crc/calculators/crc16ccitt";
import type { Report, TimerReading } from "../../../core/devices/report";
import { viewOf } from "./bytes";
import { type Driver, shortUuid } from "./driver";

const PHASES: Readonly<Partial<Record<number, TimerReading["phase"]>>> = {
  1: "ready",
  2: "idle",
  3: "running",
  4: "stopped",
  5: "idle",
  6: "hands",
};

function read(packet: Uint8Array): Report | undefined {
  const view = viewOf(packet);
  const end = packet.length - 2;
  if (end < 4 || packet[0] !== 0xfe || crc16(packet.subarray(2, end)) !== view.getUint16(end, true))
    return { kind: "garbled" };
  const phase = PHASES[packet[3]];
  const ms = phase === "stopped" ? 60_000 * packet[4] + 1000 * packet[5] + view.getUint16(6, true) : 0;
  return phase && { kind: "reading", reading: { phase, ms } };
}

export const GAN_TIMER: Driver = {
  kind: "timer",
  prefixes: ["GAN", "Gan", "gan"],
  services: [shortUuid("fff0")],
  async open(link) {
    await link.listen(shortUuid("fff5"), (packet) => {
      const report = read(packet);
      if (report) link.report(report);
    });
    // It says nothing until it is touched.
    link.report({ kind: "reading", reading: { phase: "idle", ms: 0 } });
    return {};
  },
};
