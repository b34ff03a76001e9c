// Everything is stored twice, as FILE and FILE.copy, so that damage to one of them loses nothing.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Text } from "../../src-renderer/core/language/text";
import {
  deserialise,
  flawed,
  type Reading,
  type StoredFormat,
} from "../../src-renderer/shared/formats/stored-format";
import { causeOf } from "../../src-renderer/shared/i18n/files";

/** Tells the player of a problem with the disk. */
export type Report = (problem: Text) => void;

export function withCopy(file: string): [original: string, copy: string] {
  return [file, `${file}.copy`];
}

export function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "");
}

export function isWritable(folder: string): boolean {
  const probe = path.join(folder, `probe-${process.pid}`);
  try {
    writeFileSync(probe, "probe");
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

/** Moves a damaged file out of the way, and gives the name that it is kept under. */
export function setAside(file: string): string {
  const keptAs = `${file}.damaged-${Date.now()}`;
  try {
    renameSync(file, keptAs);
    return path.basename(keptAs);
  } catch {
    // On a read-only disk it stays where it is, which keeps it just as well.
    return path.basename(file);
  }
}

/** Gives nothing where there is no such file. */
export function readOne<T>(file: string, format: StoredFormat<T>): Reading<T> | undefined {
  try {
    return deserialise(format, readFileSync(file, "utf8"));
  } catch (error) {
    return isMissing(error) ? undefined : flawed("unreadable", causeOf(error));
  }
}
