import { once } from "node:events";
import type { Endpoint } from "comlink";
import { builtFile } from "../window/protocol";
import type { Ask, StartRecords } from "./records";

/** A small buffer is a slice of one that Node shares out, and cannot be handed over. */
const isWhole = (value: unknown): value is Uint8Array =>
  value instanceof Uint8Array && value.byteLength === value.buffer.byteLength;

export const startRecordsThread: StartRecords = async (folders, onEnd) => {
  const [{ MessageChannel, Worker }, { transfer, wrap }] = await Promise.all([
    import("node:worker_threads"),
    import("comlink"),
  ]);
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(builtFile("records", "thread.cjs"), {
    workerData: { folders, port: port2 },
    transferList: [port2],
    // Or Node says at every launch that its SQLite is experimental.
    execArgv: ["--no-warnings"],
  });
  const ask = wrap<Ask>(port1 as unknown as Endpoint);
  const ended = once(worker, "exit").then(() => Promise.reject(new Error("The records' thread has ended")));
  ended.catch(onEnd);
  return (name, payload) => {
    const files = [payload, (payload as { content?: unknown } | undefined)?.content].filter(isWhole);
    const handed =
      files.length > 0
        ? transfer(
            payload as object,
            files.map(({ buffer }) => buffer),
          )
        : payload;
    return new Promise((resolve, reject) => {
      ask(name, handed).then(resolve, reject);
      ended.catch(reject);
    });
  };
};
