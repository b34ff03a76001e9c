import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { make, roomyMachine, storeOn } from "./machine";

const fileOn = (machine) => join(machine.cacheFolder, "stand-in-1.bin");
const first = roomyMachine(afterAll);
const progress = [];
await make(storeOn(first, 1), (done) => progress.push(done));
const WHOLE = readFileSync(fileOn(first));

test("making it reports rising progress, and leaves one file of the size that was told", async () => {
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(new Set(progress).size).toBeGreaterThan(5);
  expect(readdirSync(first.cacheFolder)).toEqual(["stand-in-1.bin"]);
  expect(await storeOn(first).status()).toMatchObject({ state: "ready", bytes: WHOLE.length });
});

test("stopped half way, it goes on from there on more threads, to the same bytes", async () => {
  const machine = roomyMachine(onTestFinished);
  const stop = new AbortController();
  await make(storeOn(machine), (done) => done > 0.35 && stop.abort(), stop.signal);
  expect((await storeOn(machine).status()).state).toBe("begun");
  expect(await storeOn(machine).load()).toEqual({ ok: true, value: undefined });

  writeFileSync(`${fileOn(machine)}.1.writing`, "what a kill left");
  const resumed = [];
  await make(storeOn(machine, 3), (done) => resumed.push(done));
  expect(resumed[0]).toBeGreaterThan(0.3);
  expect(readFileSync(fileOn(machine)).equals(WHOLE)).toBe(true);
  expect(readdirSync(machine.cacheFolder)).toEqual(["stand-in-1.bin"]);
});

test("one wrong bit anywhere is noticed, as is a file cut short", async () => {
  const machine = roomyMachine(onTestFinished);
  const refusal = { ok: false, message: { en: expect.stringContaining("damaged") } };
  for (const place of [0, 4_640_000, WHOLE.length - 100, WHOLE.length - 8, WHOLE.length - 1]) {
    writeFileSync(fileOn(machine), WHOLE.with(place, WHOLE[place] ^ 1));
    const store = storeOn(machine);
    expect(await store.load()).toMatchObject(refusal);
    expect((await store.status()).state).toBe("damaged");
  }
  writeFileSync(fileOn(machine), WHOLE);
  expect((await storeOn(machine).load()).value).toBeDefined();
  truncateSync(fileOn(machine), 1000);
  expect(await storeOn(machine).load()).toMatchObject(refusal);
});

test.each([
  [{ freeDisk: async () => 2e6 }, /needs 5 MB of disk space .* only 2 MB/],
  [{ freeMemory: () => 100e6 }, /of memory, and only 100 MB/],
])("a lack of room is told before any work", async (lack, message) => {
  const machine = { ...roomyMachine(onTestFinished), ...lack };
  const made = await make(storeOn(machine), () => expect.unreachable());
  expect(made.message.en).toMatch(message);
  expect(readdirSync(machine.cacheFolder)).toEqual([]);
});

test("removing it leaves the folder's other files", async () => {
  const machine = roomyMachine(onTestFinished);
  for (const name of ["stand-in-1.bin", "stand-in-1.draft", "other"])
    writeFileSync(join(machine.cacheFolder, name), "");
  await storeOn(machine).remove();
  expect(readdirSync(machine.cacheFolder)).toEqual(["other"]);
});
