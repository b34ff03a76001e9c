import { readFileSync } from "node:fs";
import { openTables, type Tables } from "../../src-renderer/core/solver/two-phase/tables";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { Failure } from "./failure";

/** From the bundle in out/cli. */
const TABLES_FILE = "../tables/two-phase.bin";

let opened: Tables | undefined;

/** The short solver's tables, read when first needed. */
export function tables(): Tables {
  try {
    opened ??= openTables(readFileSync(new URL(TABLES_FILE, import.meta.url)).buffer as ArrayBuffer);
  } catch (error) {
    throw new Failure(cli.noTables((error as Error).message));
  }
  return opened;
}
