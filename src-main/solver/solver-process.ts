import { type Remote, wrap } from "comlink";
import { type UtilityProcess, utilityProcess } from "electron";
import { builtFile } from "../window/protocol";
import type { Shell } from "../window/shell";
import type { SolverService } from "./service";

/** After this long with nothing to do, the process ends and gives its memory back. */
const IDLE_MS = 60_000;

export type ServiceCall<T> = (service: Remote<SolverService>) => T;

interface Running {
  readonly child: UtilityProcess;
  readonly service: Remote<SolverService>;
  readonly ended: Promise<never>;
}

/** The main process's end of the solver process, which lives only while it is in use. */
export class SolverProcess {
  private running?: Running;
  private calls = 0;
  private idle?: NodeJS.Timeout;

  constructor(private readonly shell: Shell) {
    // A new page knows nothing of the old one's search, and could not stop it.
    shell.window.webContents.on("did-navigate", () => this.end()).on("render-process-gone", () => this.end());
  }

  /** Rejects if the process ends first, as when the system runs out of memory. */
  async ask<T>(call: ServiceCall<T>): Promise<Awaited<T>> {
    this.running ??= this.start();
    clearTimeout(this.idle);
    this.calls++;
    try {
      return await Promise.race([call(this.running.service), this.running.ended]);
    } finally {
      if (--this.calls === 0) this.idle = setTimeout(() => this.end(), IDLE_MS);
    }
  }

  private start(): Running {
    const child = utilityProcess.fork(builtFile("solver", "process.js"), [], {
      serviceName: "Mofang solver",
    });
    const replies = new EventTarget();
    child.on("message", (data) => {
      if (data.event) this.shell.send(data.event, data.payload);
      else replies.dispatchEvent(new MessageEvent("message", { data }));
    });
    const service = wrap<SolverService>({
      postMessage: (message) => child.postMessage(message),
      addEventListener: replies.addEventListener.bind(replies),
      removeEventListener: replies.removeEventListener.bind(replies),
    });
    const ended = new Promise<never>((_, reject) =>
      child.once("exit", () => {
        if (this.running?.child === child) this.running = undefined;
        reject(new Error("The solver process has ended."));
      }),
    );
    ended.catch(() => undefined);
    return { child, service, ended };
  }

  private end(): void {
    this.running?.child.kill();
    this.running = undefined;
  }
}
