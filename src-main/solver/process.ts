// The entry of the app's solver process. A page can neither share memory nor reach the cache folder.
import os from "node:os";
import { expose } from "comlink";
import { thisMachine } from "./machine";
import { SolverService } from "./service";

try {
  // The game comes first for the processor. Threads that start later inherit this.
  os.setPriority(os.constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // It is lower already.
}

const { parentPort } = process;
const service = new SolverService(
  new URL("../", import.meta.url),
  thisMachine(),
  os.availableParallelism(),
  (name, payload) => parentPort.postMessage({ event: name, payload }),
);
expose(service, {
  postMessage: (message) => parentPort.postMessage(message),
  addEventListener: (_, listener) => parentPort.on("message", listener as (event: object) => void),
  removeEventListener: (_, listener) => parentPort.off("message", listener as (event: object) => void),
});
