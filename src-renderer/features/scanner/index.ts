import type { App } from "../../app/app";
import type { CommandOf } from "../../shared/commands";
import { Scanner } from "./scanner";

export type { Scanner };

/** Reading a real cube from the camera or from photos. */
export function createScanner(app: App): Scanner {
  const scanner = new Scanner(app);
  app.commands.define<CommandOf<"scanner">>({
    "scan.camera": () => scanner.useCamera(),
    "scan.photos": () => scanner.usePhotos(),
  });
  return scanner;
}
