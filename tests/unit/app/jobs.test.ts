import { expect, test } from "vitest";
import { launch } from "./stand-in";

/** Workers that do only what the test tells them to. */
async function withIdleWorkers() {
  const running = [];
  const startWorker = () => {
    const worker = {
      ended: false,
      run: ({ input }, report) =>
        new Promise((finish, fail) => running.push({ input, report, finish, fail, worker })),
      end: () => Object.assign(worker, { ended: true }),
    };
    return worker;
  };
  const mofang = await launch({ startWorker });
  return { ...mofang, running, runJob: mofang.app.jobs.of("any") };
}

test("jobs run side by side, each with its own progress and cancelling", async () => {
  const { running, runJob } = await withIdleWorkers();
  const heard = [];
  const stop = new AbortController();
  const first = runJob("job", 1, { signal: stop.signal, onProgress: (step) => heard.push(`first ${step}`) });
  const second = runJob("job", 2, { onProgress: (step) => heard.push(`second ${step}`) });
  for (const { report, input } of running) report(input);
  stop.abort();
  running[0].report("late");
  running[1].finish("done");
  expect([await first, await second]).toEqual([undefined, "done"]);
  expect(heard).toEqual(["first 1", "second 2"]);
  expect(running.map(({ worker }) => worker.ended)).toEqual([true, false]);
});

test("Stop Searching leaves work in the background alone", async () => {
  const { app, running, runJob } = await withIdleWorkers();
  const asked = runJob("job", 1);
  const ahead = runJob("job", 2, { inBackground: true });
  app.commands.run("solve.cancel");
  expect(await asked).toBeUndefined();
  expect(app.jobs.searching.value).toBe(false);
  running[1].finish("ready");
  expect(await ahead).toBe("ready");
});

test("a job whose worker fails is tried once more, and then the player is told", async () => {
  const { messages, running, runJob } = await withIdleWorkers();
  const answer = runJob("job", 1);
  running[0].fail(new Error("out of memory"));
  await expect.poll(() => running).toHaveLength(2);
  running[1].fail(new Error("out of memory"));
  expect(await answer).toBeUndefined();
  expect(messages()).toEqual(["The solver failed (out of memory). Your game is unchanged."]);
});
