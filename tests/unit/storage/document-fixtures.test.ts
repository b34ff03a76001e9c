import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { documentFormats } from "../../../src-main/storage/document-formats";
import { deserialise, versionOf } from "../../../src-renderer/shared/formats/stored-format";

function fixture(name, version) {
  const file = `../../fixtures/documents-${version}/${name.replace("mofang-", "")}.json`;
  return readFileSync(new URL(file, import.meta.url), "utf8");
}

function contentOf(text) {
  const { format: _, version: __, ...content } = JSON.parse(text);
  return content;
}

test.each([...documentFormats()])("every version of %s opens, and the latest whole", async (name, load) => {
  const format = await load();
  for (let version = 1; version < versionOf(format); version++)
    expect(deserialise(format, fixture(name, version)).ok).toBe(true);
  const latest = fixture(name, versionOf(format));
  expect(deserialise(format, latest)).toMatchObject({ ok: true, value: contentOf(latest) });
});

test.each([
  [
    "mofang-course",
    { lessons: ["seven/3/flip-edges"], cases: { "seven/3/flip.h": { due: 20813, stumbles: 4 } } },
  ],
  ["mofang-desks", { learn: { size: 4, practice: { method: "seven", step: "centres", case: "bar-in" } } }],
  ["mofang-my-cube", { guide: { game: { cursor: 1, history: [{ by: "solver", moves: "R2 R" }] } } }],
])("version 1 of %s is upgraded", async (name, upgraded) => {
  expect(deserialise(await documentFormats().get(name)(), fixture(name, 1)).value).toMatchObject(upgraded);
});
