import fs from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { makeBackup, restoreBackup } from "../../../src-main/backup/backup";
import { documentFormats } from "../../../src-main/storage/document-formats";
import { fileKinds } from "../../../src-renderer/shared/i18n/files";
import { dataFolder } from "./folder";

const PLAIN = {
  name: "mofang-plain",
  upgrades: [],
  kind: fileKinds.document,
  schema: v.object({ done: v.array(v.number()) }),
};
const MERGED = {
  ...PLAIN,
  name: "mofang-merged",
  upgrades: [({ last }) => ({ done: [last] })],
  merge: (here, restored) => ({ done: [...new Set([...here.done, ...restored.done])] }),
};
const folder = () => dataFolder(new Map([PLAIN, MERGED].map((format) => [format.name, async () => format])));

async function storing(open, done) {
  const storage = open();
  for (const { name } of [PLAIN, MERGED]) await storage.documents.store(name, { done });
  await storage.flush();
  return storage;
}

test("every file in shared/documents is named after its format", async () => {
  const formats = [...documentFormats()];
  const names = await Promise.all(formats.map(async ([, load]) => (await load()).name));
  expect(names).toEqual(formats.map(([name]) => name));
});

test("a document outlives damage to its file, and what could not be read back never replaces it", async () => {
  const { open, at, reports } = folder();
  const storage = await storing(open, [1]);
  await expect(storage.documents.store(PLAIN.name, { done: [Number.NaN] })).rejects.toThrow();
  fs.writeFileSync(at("documents/plain.json"), "{");
  const next = open();
  expect(await next.documents.load(PLAIN.name)).toEqual({ done: [1] });
  expect(reports).toEqual([expect.stringContaining("was damaged")]);
  await next.flush();
});

test("a newer document is left alone, and what was stored meanwhile joins it later", async () => {
  const { open, at } = folder();
  const write = (version) =>
    fs.writeFileSync(at("documents/merged.json"), JSON.stringify({ format: MERGED.name, version, last: 1 }));
  fs.mkdirSync(at("documents"));
  write(99);
  await storing(open, [2]);
  expect(fs.readFileSync(at("documents/merged.json"), "utf8")).toContain('"version":99');
  write(1);
  const next = open();
  expect(await next.documents.load(MERGED.name)).toEqual({ done: [1, 2] });
  await next.flush();
});

test("restoring adds documents, merges those that can be merged, and replaces none", async () => {
  const made = JSON.parse(Buffer.from(await makeBackup(await storing(folder().open, [1]))).toString());
  made.documents.push({ format: "mofang-unknown", version: 1 });
  const backup = Buffer.from(JSON.stringify(made));
  const used = await storing(folder().open, [2]);
  const fresh = folder().open();
  expect(await restoreBackup(used, backup)).toMatchObject({
    documents: [MERGED.name],
    problems: [{ en: expect.stringContaining("mofang-unknown") }],
  });
  await restoreBackup(fresh, backup);
  expect((await used.documents.all()).map(({ done }) => done)).toEqual([[2], [2, 1]]);
  expect((await fresh.documents.all()).map(({ done }) => done)).toEqual([[1], [1]]);
  await Promise.all([used.flush(), fresh.flush()]);
});
