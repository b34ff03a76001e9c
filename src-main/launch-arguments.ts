import path from "node:path";
import { fileURLToPath } from "node:url";
import { LANGUAGES, type Language } from "../src-renderer/shared/i18n/text";

export interface LaunchArguments {
  readonly file?: string;
  readonly language?: Language;
}

/** Reads Electron's arguments, among which are Chromium's switches and, in a checkout, the app's folder. */
export function readLaunchArguments(argv: readonly string[], appFolder: string | undefined): LaunchArguments {
  const args = argv.slice(1);
  const language = LANGUAGES.find((code) =>
    args.some((arg, index) => arg === `--lang=${code}` || (arg === "--lang" && args[index + 1] === code)),
  );
  const file = args
    .filter((arg, index) => !arg.startsWith("-") && !["--lang", "-r"].includes(args[index - 1]))
    // Linux desktops pass URLs.
    .map((arg) => (arg.startsWith("file:///") ? fileURLToPath(arg) : path.resolve(arg)))
    .findLast((named) => appFolder === undefined || !isAppItself(named, appFolder));
  return { file, language };
}

function isAppItself(named: string, appFolder: string): boolean {
  return path.relative(named, appFolder) === "" || named === path.join(appFolder, "out", "main", "main.js");
}
