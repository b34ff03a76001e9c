// A Stackmat sends its display several times a second, as serial data at 1200 baud, 8N1: a status letter,
// five or six digits, a checksum, LF and CR.
import type { TimerReading } from "./report";

const BAUD = 1200;
const PACKET = /([IASLRC ])(\d{5,6})([@-v])$/;
/** An edge is a step of at least this share of the steepest of late. */
const EDGE_SHARE = 0.5;
const PEAK_HALF_LIFE_S = 0.5;

export interface StackmatPacket {
  readonly status: string;
  readonly ms: number;
}

function readPacket(line: string): StackmatPacket | undefined {
  const [, status, digits, checksum] = PACKET.exec(line) ?? [];
  if (!digits || [...digits].reduce((sum, digit) => sum + Number(digit), 64) !== checksum.charCodeAt(0))
    return undefined;
  return { status, ms: Number(digits[0]) * 60_000 + Number(digits.slice(1).padEnd(5, "0")) };
}

/** A serial port's receiver: it waits for a start bit, and then looks at the middle of each bit. */
class Uart {
  #wasHigh = false;
  /** Samples since the start bit began. */
  #age?: number;
  #bits = 0;
  #frame = 0;
  #line = "";

  constructor(private readonly samplesPerBit: number) {}

  hear(isHigh: boolean): StackmatPacket | undefined {
    const falls = this.#wasHigh && !isHigh;
    this.#wasHigh = isHigh;
    if (this.#age === undefined) {
      if (falls) [this.#age, this.#bits, this.#frame] = [0, 0, 0];
      return undefined;
    }
    if (++this.#age < (this.#bits + 0.5) * this.samplesPerBit) return undefined;
    this.#frame |= Number(isHigh) << this.#bits;
    if (++this.#bits < 10) return undefined;
    this.#age = undefined;
    const letter = String.fromCharCode((this.#frame >> 1) & 0xff);
    const packet = letter === "\n" || letter === "\r" ? readPacket(this.#line) : undefined;
    this.#line = (this.#line + letter).slice(-8);
    return packet;
  }
}

/** A sound card lets a steady level sag, and may turn the signal over. So edges are found by slope, and read both ways up. */
export class StackmatDecoder {
  /** The last half bit, as a ring. */
  readonly #recent: Float32Array;
  readonly #uarts: readonly [Uart, Uart];
  readonly #decay: number;
  #oldest = 0;
  #slope = 0;
  #peak = 0;
  #isHigh = false;

  constructor(sampleRate: number) {
    const samplesPerBit = sampleRate / BAUD;
    this.#recent = new Float32Array(2 * Math.round(samplesPerBit / 4));
    this.#uarts = [new Uart(samplesPerBit), new Uart(samplesPerBit)];
    this.#decay = 0.5 ** (1 / (PEAK_HALF_LIFE_S * sampleRate));
  }

  hear(samples: Float32Array): StackmatPacket[] {
    const [recent, packets] = [this.#recent, [] as StackmatPacket[]];
    for (const sample of samples) {
      // The newer half's sum less the older half's, which evens out noise.
      const middle = recent[(this.#oldest + recent.length / 2) % recent.length];
      this.#slope += sample - 2 * middle + recent[this.#oldest];
      recent[this.#oldest] = sample;
      this.#oldest = (this.#oldest + 1) % recent.length;
      this.#peak = Math.max(this.#peak * this.#decay, Math.abs(this.#slope));
      if (Math.abs(this.#slope) > EDGE_SHARE * this.#peak) this.#isHigh = this.#slope > 0;
      const [plain, inverted] = [this.#uarts[0].hear(this.#isHigh), this.#uarts[1].hear(!this.#isHigh)];
      const packet = plain ?? inverted;
      if (packet) packets.push(packet);
    }
    return packets;
  }
}

/** Newer models do not say when they run or stop, so that is told from whether the time has moved. */
export function readingOf({ status, ms }: StackmatPacket, before: TimerReading | undefined): TimerReading {
  if (ms === 0) return { phase: status === "A" ? "ready" : status === "C" ? "hands" : "idle", ms };
  return { phase: status !== "S" && before && ms > before.ms ? "running" : "stopped", ms };
}
