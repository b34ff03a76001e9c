// The entry of the records' thread.
import { workerData } from "node:worker_threads";
import { expose, transfer } from "comlink";
import { type Answer, RecordService, type Tasks } from "./service";

const service = new RecordService(workerData.folders);

/** Copying a file's content would hold the main process up. */
function buffersIn({ outcome }: Answer): ArrayBufferLike[] {
  const value = outcome.ok ? (outcome.value as { files?: unknown[] } | undefined) : undefined;
  return (value?.files ?? [value]).flatMap((file) => (file instanceof Uint8Array ? file.buffer : []));
}

expose((name: keyof Tasks, payload: unknown) => {
  const answer = service.answer(name, payload);
  return transfer(answer, buffersIn(answer));
}, workerData.port);
