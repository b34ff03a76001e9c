import { statSync } from "node:fs";
import { resolve } from "node:path";
import { cli } from "../../../src-renderer/shared/i18n/cli";
import type { Arguments, Option } from "../arguments";
import { wrongUsage } from "../failure";
import { launchGame } from "../launch";

/** The families of Chromium's switches. Any other unknown option is taken for a typing slip. */
const CHROMIUM_SWITCH =
  /^(disable|enable|force|no|use|ignore|in-process|ozone|remote-debugging|log|gtk|password)-|^(inspect(-brk)?|headless|js-flags|v|vmodule)$/;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Chromium takes a value only after an equals sign. */
function asSwitch({ rawName, value }: Option): string {
  return value === undefined ? rawName : `${rawName}=${value}`;
}

/** `mofang [FILE]`: opens the game. */
export function play(args: Arguments): Promise<number> {
  const [file] = args.words;
  if (file !== undefined && !isFile(file)) throw wrongUsage(cli.unknownWord(file));
  args.allowOnly(["user-data-dir"], 1, (name) => CHROMIUM_SWITCH.test(name));
  return launchGame([...args.options.map(asSwitch), ...args.words.map((word) => resolve(word))]);
}
