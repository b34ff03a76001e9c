import type { Face } from "../../core/cube/face";
import type { Size } from "../../core/cube/state";
import { type Text, text } from "../i18n/text";
import type { Hexes } from "../schemes";
import { type CommandTable, type MenuPart, takes } from "./command";

/** Asks the camera for one face of a cube whose colours are known. */
export interface FaceRequest {
  readonly size: Size;
  readonly hexes: Hexes;
  readonly prompt: Text;
  /** Faces that have been read already, and are ignored any way round. */
  readonly skip?: readonly (readonly Face[])[];
  /** The letters run row by row, the way round that the face was shown. */
  onFace(face: { readonly letters: readonly Face[]; readonly doubtful: readonly number[] }): void;
}

/** What is needed of a dropped or pasted `File`. */
export interface HandedFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Photos that need no dialog. */
export interface HandedPhotos {
  readonly files?: readonly HandedFile[];
  /** They are on the clipboard. */
  readonly paste?: boolean;
}

export const SCANNER_COMMANDS = {
  "scan.camera": {
    name: text("Scan with the Camera", "用摄像头扫描", "用相機掃描"),
    place: "myCube",
    argument: takes<FaceRequest>(),
  },
  "scan.photos": {
    name: text("Scan from Photos…", "从照片识别…", "從照片辨識…"),
    place: "myCube",
    argument: takes<HandedPhotos>(),
  },
} as const satisfies CommandTable;

export const SCANNER_MENU: MenuPart<keyof typeof SCANNER_COMMANDS> = ["scan.camera", "scan.photos"];
