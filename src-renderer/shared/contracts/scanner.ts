import * as v from "valibot";
import type { Result } from "./result";

export const SCANNER_REQUESTS = {
  askForCamera: v.undefined(),
  choosePhotos: v.undefined(),
};

export interface PhotoFile {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** What the scanner and the main process say to each other. */
export interface ScannerContract {
  readonly requests: typeof SCANNER_REQUESTS;
  readonly replies: {
    readonly askForCamera: boolean;
    /** None, if the player closed the dialog. */
    readonly choosePhotos: readonly Result<PhotoFile>[];
  };
  readonly events: Record<never, never>;
}
