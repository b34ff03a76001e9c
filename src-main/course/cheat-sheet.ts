import { app } from "electron";
import { failure } from "../../src-renderer/shared/contracts/result";
import { sheetText } from "../../src-renderer/shared/i18n/course";
import { chooseFileToSave, writeUserFile } from "../files/user-files";
import { type Shell, tell } from "../window/shell";

const LETTER_COUNTRIES = ["US", "CA", "MX", "PH"];

function paper(): "A4" | "Letter" {
  return LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? "Letter" : "A4";
}

export function printSheet(shell: Shell): void {
  shell.window.webContents.print({ printBackground: true }, (isPrinted, cause) => {
    if (!isPrinted && !/cancel/i.test(cause)) tell(shell, failure(sheetText.cannotPrint(cause)));
  });
}

export async function saveSheet(shell: Shell, size: number): Promise<void> {
  const { window } = shell;
  const file = await chooseFileToSave(
    window,
    { name: "PDF", extensions: ["pdf"] },
    `mofang-${size}x${size}.pdf`,
  );
  if (!file) return;
  const pdf = await window.webContents.printToPDF({
    printBackground: true,
    pageSize: paper(),
    generateTaggedPDF: true,
  });
  tell(shell, await writeUserFile(file, pdf));
}
