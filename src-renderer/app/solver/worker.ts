import { JOBS, type JobName, type WorkerMessage } from "./jobs";

const send = (message: WorkerMessage): void => postMessage(message);

addEventListener("message", ({ data: { name, input } }: MessageEvent<{ name: JobName; input: never }>) => {
  JOBS[name](input, (progress) => send({ progress }))
    .then((output) => send({ output }))
    .catch(reportError);
});
