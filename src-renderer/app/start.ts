import { effect } from "@preact/signals";
import { recordsRevision } from "./attempt";
import { keepClockSaved, saveProgress } from "./autosave";
import { restoreCamera } from "./camera";
import { runMenuCommand } from "./commands";
import { openEditor } from "./editor";
import { clock, setVisible } from "./game-clock";
import { resumeGuiding } from "./help/coaching";
import { resumeDemonstration } from "./help/demonstration";
import { watchKeyboard } from "./keyboard";
import { main } from "./main-process";
import { keepMenuCurrent } from "./menu-state";
import { notify } from "./notices";
import { drivePlayback } from "./playback";
import { inTurn } from "./queue";
import { resume, takeOfferedGame } from "./session";
import { changeSettings, language, loadSettings, platform } from "./settings";
import { size } from "./state";

const READ_AHEAD_MS = 800;

function watchDrops(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    main.openDropped(file);
  });
}

function showOrHide(isVisible: boolean): void {
  const wasRunning = clock.peek().runningSince !== undefined;
  setVisible(isVisible);
  if (wasRunning) saveProgress();
}

/** Has the main process read this size's records once the cube is up, so that their list opens at once. */
function readRecordsAhead(): void {
  size.subscribe((cubeSize) => {
    setTimeout(() => main.request("listRecords", { size: cubeSize, page: 0 }), READ_AHEAD_MS);
  });
}

/** Takes up where the player left off, and starts listening. */
export async function startApp(): Promise<void> {
  const { settings, game, ...facts } = await main.request("boot", undefined);
  platform.value = facts;
  loadSettings(settings);
  restoreCamera();
  resume(game, settings.size);
  if (settings.draft?.open) openEditor();
  inTurn(resumeGuiding);
  inTurn(resumeDemonstration);

  effect(() => {
    document.documentElement.lang = language.value;
  });
  keepClockSaved();
  keepMenuCurrent();
  drivePlayback();
  watchKeyboard();
  watchDrops();
  readRecordsAhead();
  document.addEventListener("visibilitychange", () => showOrHide(!document.hidden));
  main.listen({
    command: runMenuCommand,
    notice: notify,
    visible: showOrHide,
    gameOffered: () => inTurn(() => takeOfferedGame().then(resumeDemonstration)),
    restored(restored) {
      changeSettings(restored);
      recordsRevision.value++;
    },
  });
}
