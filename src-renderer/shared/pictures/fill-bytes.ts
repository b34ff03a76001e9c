const MARK = 0xff;

/** A stuffed zero, a restart, and the picture's start have no length after them. */
function standsAlone(code: number): boolean {
  return code <= 0x01 || (code >= 0xd0 && code <= 0xd9);
}

/** A JPEG may repeat the 0xFF before any marker (ITU T.81, B.1.1.2), which neither of our libraries expects. */
export function withoutFillBytes(jpeg: Uint8Array): Uint8Array {
  const kept = new Uint8Array(jpeg.length);
  let length = 0;
  let from = 0;
  const keepUpTo = (end: number): void => {
    kept.set(jpeg.subarray(from, end), length);
    length += end - from;
  };
  for (let at = jpeg.indexOf(MARK); at >= 0 && at + 1 < jpeg.length; at = jpeg.indexOf(MARK, at)) {
    const code = jpeg[at + 1];
    if (code === MARK) {
      keepUpTo(at);
      while (jpeg[at + 1] === MARK) at++;
      from = at;
    } else at += 2 + (standsAlone(code) ? 0 : (jpeg[at + 2] << 8) | jpeg[at + 3]);
  }
  keepUpTo(jpeg.length);
  return kept.subarray(0, length);
}
