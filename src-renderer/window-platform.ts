import { proxy, wrap } from "comlink";
import type { JobWorker } from "./app/jobs/job";
import type { Platform } from "./app/platform";
import { connect } from "./shared/bridge";
import type { GameContract } from "./shared/game-contract";

function startWorker(): JobWorker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const run = wrap<JobWorker["run"]>(worker);
  const crashed = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
  });
  return {
    run: (request, onProgress) => Promise.race([run(request, proxy(onProgress)), crashed]),
    end: () => worker.terminate(),
  };
}

export function windowPlatform(): Platform {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  return {
    main: connect<GameContract>(),
    now: () => performance.now(),
    startWorker,
    prefersReducedMotion: () => reducedMotion.matches,
    playSound: () => undefined,
    reportError: (error) => reportError(error),
  };
}
