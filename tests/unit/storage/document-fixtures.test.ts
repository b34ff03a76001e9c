import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { documentFormats } from "../../../src-main/storage/document-formats";
import { deserialise } from "../../../src-renderer/shared/formats/stored-format";

test.each([...documentFormats()])("version 1 of %s opens whole", async (name, load) => {
  const file = new URL(`../../fixtures/documents-1/${name.replace("mofang-", "")}.json`, import.meta.url);
  const text = readFileSync(file, "utf8");
  const { format: _, version: __, ...content } = JSON.parse(text);
  expect(deserialise(await load(), text)).toMatchObject({ ok: true, value: content });
});
