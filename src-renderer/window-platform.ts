import { proxy, wrap } from "comlink";
import type { JobWorker } from "./app/jobs/job";
import type { Platform } from "./app/platform";
import { connect } from "./shared/contracts/bridge";
import type { GameContract } from "./shared/contracts/game";
import { firstPicture } from "./ui/first-picture";
import { Sounds } from "./view/sound";

function startWorker(): JobWorker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const run = wrap<JobWorker["run"]>(worker);
  let failJob: ((error: Error) => void) | undefined;
  worker.onerror = (event) => {
    event.preventDefault();
    failJob?.(new Error(event.message));
  };
  return {
    run: (request, onProgress) =>
      new Promise((resolve, reject) => {
        failJob = reject;
        run(request, proxy(onProgress)).then(resolve, reject);
      }),
    end: () => worker.terminate(),
  };
}

export function windowPlatform(): Platform {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const sounds = new Sounds();
  return {
    main: connect<GameContract>(),
    firstPicture,
    now: () => performance.now(),
    startWorker,
    prefersReducedMotion: () => reducedMotion.matches,
    playSound: (sound) => (sound === "turn" ? sounds.click() : sounds.chime()),
    reportError: (error) => reportError(error),
  };
}
