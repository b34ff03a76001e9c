import { type FileHandle, open } from "node:fs/promises";
import { crc32 } from "node:zlib";
import {
  blankLargeTable,
  type LargeTable,
  type LargeTableDesign,
  largeTableBytes,
} from "../../src-renderer/core/search/optimal/large-table";
import { SHIPPED_CHECKSUM } from "./shipped-tables";

// The file is the table's bytes and two little-endian 32-bit words: the distance up to which it is
// filled, and a CRC-32 of all before. The CRC starts from the shipped tables', whose rows it shares.

const TRAILER_BYTES = 8;
const CHUNK_BYTES = 2 ** 24;

export interface SavedTable {
  readonly table: LargeTable;
  /** Every entry up to this distance is known. */
  readonly filled: number;
}

export function fileBytes(design: LargeTableDesign): number {
  return largeTableBytes(design) + TRAILER_BYTES;
}

function chunksOf({ bytes }: LargeTable): Uint8Array[] {
  const all = new Uint8Array(bytes);
  return Array.from({ length: Math.ceil(all.length / CHUNK_BYTES) }, (_, index) =>
    all.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
}

export async function writeTableFile(path: string, { table, filled }: SavedTable): Promise<void> {
  const file = await open(path, "w");
  try {
    let checksum = SHIPPED_CHECKSUM;
    for (const chunk of chunksOf(table)) {
      // Unlike `write`, this never takes a part for the whole.
      const written = file.writeFile(chunk);
      checksum = crc32(chunk, checksum);
      await written;
    }
    const trailer = Buffer.alloc(TRAILER_BYTES);
    trailer.writeUInt32LE(filled);
    trailer.writeUInt32LE(crc32(trailer.subarray(0, 4), checksum), 4);
    await file.writeFile(trailer);
  } finally {
    await file.close();
  }
}

async function readWhole(file: FileHandle, design: LargeTableDesign): Promise<SavedTable | undefined> {
  if ((await file.stat()).size !== fileBytes(design)) return undefined;
  const table = blankLargeTable(design);
  const chunks = chunksOf(table);
  const reads = chunks.map((chunk, index) => file.read(chunk, 0, chunk.length, index * CHUNK_BYTES));
  const allRead = Promise.allSettled(reads);
  let checksum = SHIPPED_CHECKSUM;
  try {
    for (const read of reads) checksum = crc32((await read).buffer, checksum);
  } finally {
    await allRead;
  }
  const { buffer: trailer } = await file.read(
    Buffer.alloc(TRAILER_BYTES),
    0,
    TRAILER_BYTES,
    table.bytes.byteLength,
  );
  const isIntact = crc32(trailer.subarray(0, 4), checksum) === trailer.readUInt32LE(4);
  return isIntact ? { table, filled: trailer.readUInt32LE(0) } : undefined;
}

/** Checks every byte, each time. Gives nothing for a file that is missing, unreadable or damaged. */
export async function readTableFile(path: string, design: LargeTableDesign): Promise<SavedTable | undefined> {
  const file = await open(path, "r").catch(() => undefined);
  if (!file) return undefined;
  return readWhole(file, design)
    .catch(() => undefined)
    .finally(() => file.close());
}
