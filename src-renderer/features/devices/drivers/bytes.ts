export function fromHex(digits: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(digits.match(/[\da-f]{2}/gi) ?? [], (pair) => Number.parseInt(pair, 16));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function bytesOf(view: DataView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** `count` numbers of `width` bits each, from the bit `start` on, highest bit first. */
export function fieldsOf(bytes: Uint8Array, start: number, width: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => {
    let value = 0;
    for (let bit = start + index * width; bit < start + (index + 1) * width; bit++)
      value = 2 * value + ((bytes[bit >> 3] >> (7 - (bit & 7))) & 1);
    return value;
  });
}

export function padded(bytes: ArrayLike<number>, length: number): Uint8Array {
  const whole = new Uint8Array(length);
  whole.set(bytes);
  return whole;
}
