import path from "node:path";
import { FACES } from "../../src-renderer/core/cube/face";
import { translate } from "../../src-renderer/core/language/text";
import { LARGEST_FILE_IN_MEGABYTES } from "../../src-renderer/shared/contracts/maze";
import { failure, type Result, success } from "../../src-renderer/shared/contracts/result";
import type { PhotoFile, ScannerContract } from "../../src-renderer/shared/contracts/scanner";
import { windowText } from "../../src-renderer/shared/i18n/maze";
import { scanText } from "../../src-renderer/shared/i18n/scan";
import { chooseFilesToOpen, readUserFile } from "../files/user-files";
import type { Handlers } from "../window/ipc";
import type { Shell } from "../window/shell";
import { systemAllowsCamera } from "./camera";

/** HEIC is offered too, so that the player is told what to do with it rather than shown an empty folder. */
const EXTENSIONS = ["jpg", "jpeg", "jfif", "png", "webp", "bmp", "gif", "heic", "heif"];

async function readPhoto(file: string): Promise<Result<PhotoFile>> {
  const bytes = await readUserFile(file, LARGEST_FILE_IN_MEGABYTES);
  return bytes.ok ? success({ name: path.basename(file), bytes: new Uint8Array(bytes.value) }) : bytes;
}

export function scannerRequests({ window, language }: Shell): Handlers<ScannerContract> {
  return {
    askForCamera: systemAllowsCamera,
    async choosePhotos() {
      // GTK's filters mind the case, and cameras write .JPG.
      const extensions = EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]);
      const files = await chooseFilesToOpen(window, {
        name: translate(windowText.pictures, language.current),
        extensions,
      });
      return files.length > FACES.length
        ? [failure(scanText.needsSix(files.length))]
        : Promise.all(files.map(readPhoto));
    },
  };
}
