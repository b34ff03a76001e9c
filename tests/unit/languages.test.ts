import { expect, test } from "vitest";
import { languageFor } from "../../src-renderer/core/language/text";

test.each([
  [["zh_CN.UTF-8"], "zh-CN"],
  [["zh-Hans-HK"], "zh-CN"],
  [["zh-HK"], "zh-TW"],
  [["zh-Hant"], "zh-TW"],
  [["fr-FR", "zh-TW", "en"], "zh-TW"],
  [["en-GB", "zh-CN"], "en"],
  [["C"], "en"],
])("%j is served in %s", (locales, language) => {
  expect(languageFor(locales)).toBe(language);
});
