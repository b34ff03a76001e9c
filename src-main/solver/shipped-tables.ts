import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { crc32 } from "node:zlib";
import { padded } from "../../src-renderer/core/search/table-file";
import { openTables, type Tables } from "../../src-renderer/core/search/two-phase/tables";

/** A proof is only as good as its tables. This is the CRC-32 of them all, in order. */
export const SHIPPED_CHECKSUM = 1242495237;

export function readTable(built: URL, file: string): ArrayBuffer {
  return readFileSync(new URL(`tables/${file}`, built)).buffer as ArrayBuffer;
}

export function openShared(bytes: SharedArrayBuffer): Tables {
  return openTables(bytes as unknown as ArrayBuffer);
}

/** The 3×3's tables, in memory that threads can share. `built` is the folder out/. */
export function readShippedTables(built: URL): SharedArrayBuffer {
  const file = openSync(new URL("tables/two-phase.bin", built), "r");
  const bytes = new SharedArrayBuffer(fstatSync(file).size);
  readSync(file, new Uint8Array(bytes));
  closeSync(file);
  const checksum = Object.values(openShared(bytes)).reduce(
    (sum, { byteOffset, byteLength }) => crc32(new Uint8Array(bytes, byteOffset, padded(byteLength)), sum),
    0,
  );
  if (checksum !== SHIPPED_CHECKSUM) throw new Error(`The checksum is ${checksum}, not ${SHIPPED_CHECKSUM}.`);
  return bytes;
}
