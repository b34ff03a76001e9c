// The entry of a solver thread.
import { parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import { ThreadWork } from "./thread-work";

expose(new ThreadWork(new URL(workerData.built), (best) => parentPort?.postMessage(best)), workerData.port);
