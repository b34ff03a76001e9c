const utf8 = new TextDecoder("utf-8", { fatal: true });

/** A file's text; nothing if it is not UTF-8. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}
