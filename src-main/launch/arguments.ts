import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import * as v from "valibot";
import { type Language, languageFor } from "../../src-renderer/core/language/text";

export interface LaunchArguments {
  readonly file?: string;
  readonly language?: Language;
}

/** Switches whose value may be the next argument. */
const TAKES_VALUE = ["--lang", "-r"];

/** Reads Electron's arguments, among which are Chromium's switches and, in a checkout, the app's folder. */
export function readLaunchArguments(argv: readonly string[], appFolder: string): LaunchArguments {
  const args = argv.slice(1);
  const locale = args
    .map((arg, index) => (arg === "--lang" ? args[index + 1] : arg.match(/^--lang=(.*)/)?.[1]))
    .findLast(Boolean);
  const file = args
    .filter((arg, index) => !arg.startsWith("-") && !TAKES_VALUE.includes(args[index - 1]))
    .map(pathOf)
    .findLast((named) => !isAppItself(named, appFolder));
  return { file, language: locale ? languageFor([locale]) : undefined };
}

/**
 * What a second launch tells the running game. The file goes as a URL, which is ASCII: a path that holds
 * both a space and Chinese is damaged on its way through Electron 41, and ends the running game.
 */
export function handOver({ file }: LaunchArguments): { url?: string } {
  return file ? { url: pathToFileURL(file).href } : {};
}

export function fileHandedOver(message: unknown): string | undefined {
  return v.is(v.object({ url: v.string() }), message) ? pathOf(message.url) : undefined;
}

/** Linux desktops may pass a URL. Whatever is not a local file's URL is taken for a path. */
function pathOf(arg: string): string {
  try {
    return fileURLToPath(arg);
  } catch {
    return path.resolve(arg);
  }
}

function isAppItself(named: string, appFolder: string): boolean {
  return path.relative(named, appFolder) === "" || named === path.join(appFolder, "out", "main", "main.js");
}
