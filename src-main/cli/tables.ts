import { readFileSync } from "node:fs";
import type { Size } from "../../src-renderer/core/cube/state";
import { ShortTables } from "../../src-renderer/core/search/short-tables";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { Failure } from "./failure";

/** From the bundle in out/cli. */
const TABLES_FOLDER = "../tables/";

function readTable(file: string): ArrayBuffer {
  return readFileSync(new URL(TABLES_FOLDER + file, import.meta.url)).buffer as ArrayBuffer;
}

const shortTables = new ShortTables(readTable);

/** The short solver's tables, with all that a size needs read from the disk. */
export async function tablesFor(size: Size): Promise<ShortTables> {
  try {
    return await shortTables.load(size);
  } catch (error) {
    throw new Failure(cli.noTables((error as Error).message));
  }
}
