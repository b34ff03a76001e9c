import { existsSync } from "node:fs";
import path from "node:path";

/** What a player might choose on purpose. After any other dot comes more of the name, as in "game v1.2". */
const OTHER_EXTENSIONS = ["json", "txt", "csv", "tsv", "bak"];

/** A file that exists keeps its name: the dialog has asked about replacing it. */
export function withExtension(file: string, extensions: readonly string[]): string {
  const extension = path.extname(file).slice(1).toLowerCase();
  const isComplete =
    [...extensions, ...OTHER_EXTENSIONS].includes(extension) || (extension && existsSync(file));
  return isComplete ? file : `${file.replace(/\.$/, "")}.${extensions[0]}`;
}

/** "game (2).mofang", or the next number that no file has. */
export function freeNameLike(file: string): string {
  const { dir, name, ext } = path.parse(file);
  for (let number = 2; ; number++) {
    const numbered = path.join(dir, `${name} (${number})${ext}`);
    if (!existsSync(numbered)) return numbered;
  }
}
