import { text } from "../../core/language/text";
import type { CommandTable } from "./command";

export const SCANNER_COMMANDS = {
  "scan.camera": { name: text("Scan with the Camera", "用摄像头扫描", "用相機掃描"), place: "myCube" },
  "scan.photos": { name: text("Scan from Photos…", "从照片识别…", "從照片辨識…"), place: "myCube" },
} as const satisfies CommandTable;
