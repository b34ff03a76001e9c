import { LARGEST_FILE_IN_MEGABYTES } from "../shared/contracts/maze";
import { notices } from "../shared/i18n/maze";
import { complain, inform, mainProcess } from "./platform";
import { plan } from "./play";
import { answer, open, route, whenAnswered } from "./study";
import { runJob } from "./worker/client";

export function choosePicture(): void {
  void mainProcess.request("choosePicture", undefined);
}

/** A solve in progress is waited for. A maze to play can be exported without its route. */
export async function exportPicture(): Promise<void> {
  await whenAnswered();
  if (!answer.value || !(route.value || plan.value)) return complain(notices.nothingToExport);
  const { question } = answer.value;
  const stem = question.source.name.replace(/\.\w+$/, "").replace(/[/\\]/g, "-");
  const name = `${stem || "maze"}${route.value ? "-solved" : ""}.png`;
  const png = await runJob((jobs) => jobs.png(question, route.value));
  const saved = png?.ok ? await mainProcess.request("savePng", { name, bytes: png.value }) : png;
  if (saved?.ok) inform(saved.value);
  else if (saved) complain(saved.message);
}

/** Keeps a copy of the bytes, since the export reads them again and by then the file may be gone. */
async function openHandedOver(file: File): Promise<void> {
  // What is too large or cannot be read goes on as it is, to be refused with the rest.
  const fits = file.size <= LARGEST_FILE_IN_MEGABYTES * 2 ** 20;
  const bytes = fits ? await file.arrayBuffer().catch(() => undefined) : undefined;
  open({ name: file.name, file: bytes ? new Blob([bytes]) : file });
}

export function acceptDropsAndPastes(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) complain(notices.nothingDropped);
    else if (file.name.endsWith(".mofang")) mainProcess.openDropped(file);
    else void openHandedOver(file);
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    const file = clipboardData?.files[0];
    if (file) void openHandedOver(file);
    else if (!(target instanceof HTMLInputElement && target.type === "number"))
      complain(notices.nothingToPaste);
  });
}
