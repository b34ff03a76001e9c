export type Table = Uint8Array | Uint16Array | Int32Array;

interface Kind<T extends Table> {
  new (bytes: ArrayBuffer, offset: number, length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

/**
 * Where tables are kept. The code that uses a table also says how to make it: the build runs that
 * code with an empty file and saves it, and the solver runs it again with the saved one. Both ask
 * in the same order, so tables need no names.
 */
export interface TableFile {
  keep<T extends Table>(kind: Kind<T>, make: () => T): T;
}

/** A file starts with room for the build to note what it was made from. */
export const FINGERPRINT_BYTES = 32;
/** Each table follows its length and its size in bytes. */
const HEADING_BYTES = 8;

/** A typed array must start on a multiple of its element's size. */
export function padded(bytes: number): number {
  return Math.ceil(bytes / 4) * 4;
}

/** Makes the tables that `use` asks for, and gives the file that holds them. */
export function writeTableFile(fingerprint: Uint8Array, use: (tableFile: TableFile) => unknown): ArrayBuffer {
  const tables: Table[] = [];
  use({
    keep(_kind, make) {
      const table = make();
      tables.push(table);
      return table;
    },
  });
  const file = new Uint8Array(
    tables.reduce((total, table) => total + HEADING_BYTES + padded(table.byteLength), FINGERPRINT_BYTES),
  );
  file.set(fingerprint);
  let offset = FINGERPRINT_BYTES;
  for (const { buffer, byteOffset, byteLength, length } of tables) {
    new Uint32Array(file.buffer, offset).set([length, byteLength]);
    file.set(new Uint8Array(buffer, byteOffset, byteLength), offset + HEADING_BYTES);
    offset += HEADING_BYTES + padded(byteLength);
  }
  return file.buffer;
}

/** Hands `use` the file's tables in place; nothing is copied. */
export function openTableFile<Result>(file: ArrayBuffer, use: (tableFile: TableFile) => Result): Result {
  const misfit = (): Error =>
    new Error("The solver's tables are damaged or out of date. Run `npm run build` to make them anew.");
  let offset = FINGERPRINT_BYTES;
  const result = use({
    keep(kind) {
      const start = offset + HEADING_BYTES;
      if (start > file.byteLength) throw misfit();
      const [length, byteLength] = new Uint32Array(file, offset, 2);
      offset = start + padded(byteLength);
      if (offset > file.byteLength || byteLength !== length * kind.BYTES_PER_ELEMENT) throw misfit();
      return new kind(file, start, length);
    },
  });
  if (offset !== file.byteLength) throw misfit();
  return result;
}
