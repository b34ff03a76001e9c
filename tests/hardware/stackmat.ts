const BAUD = 1200;

/** The sound of a Stackmat that sends these [status, milliseconds] packets, after a sound card's high-pass filter. */
export function stackmatSound(packets, { rate = 44_100, digits = 6, gain = 0.4, noise = () => 0 } = {}) {
  const bits = packets.flatMap(([status, ms]) => {
    const time = `${Math.floor(ms / 60_000)}${String(ms % 60_000).padStart(5, "0")}`.slice(0, digits);
    const checksum = [...time].reduce((sum, digit) => sum + Number(digit), 64);
    const frames = [...Buffer.from(status + time), checksum, 10, 13].flatMap((byte) => [
      0,
      ...Array.from({ length: 8 }, (_, bit) => (byte >> bit) & 1),
      1,
    ]);
    return [...new Array(30).fill(1), ...frames, ...new Array(10).fill(1)];
  });
  let [level, sagging] = [1, 0];
  return Float32Array.from({ length: Math.floor((bits.length * rate) / BAUD) }, (_, index) => {
    const next = bits[Math.floor((index * BAUD) / rate)];
    sagging = sagging * Math.exp(-600 / rate) + next - level;
    level = next;
    return gain * sagging + noise();
  });
}

export function wavOf(samples, rate = 44_100) {
  const sound = Buffer.from(Int16Array.from(samples, (sample) => sample * 0x7fff).buffer);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 0x1_0001, rate, 2 * rate, 0x10_0002);
  const parts = ["RIFF", words(36 + sound.length), "WAVEfmt ", format, "data", words(sound.length), sound];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
