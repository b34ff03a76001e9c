import type { Case } from "../../src-renderer/core/cases/case";
import { caseNamed } from "../../src-renderer/core/cases/sets";
import { caseText } from "../../src-renderer/shared/i18n/cli-cases";
import { wrongUsage } from "./failure";

export function readCase(name: string): Case {
  const found = caseNamed(name);
  if (!found) throw wrongUsage(caseText.noSuchCase(name));
  return found;
}

/** Pairs go by their 41 cases unless the list has this word. */
const INTUITIVE = "intuitive";
const SET_WORDS = ["two-look", "f2l", "oll", "pll", INTUITIVE];

/** The cases and stages that `--knows` names. */
export function readKnown(list: string): string[] {
  const names = list
    .normalize("NFKC")
    .split(/[,、]/)
    .map((name) => name.trim())
    .filter((name) => name !== "");
  const known = names.map((name) => {
    const word = name.toLowerCase().replace(/^(2|two)[\s-]?looks?$/, "two-look");
    const found = SET_WORDS.includes(word) ? word : caseNamed(name)?.name;
    if (!found) throw wrongUsage(caseText.notKnowable(name, SET_WORDS));
    return found;
  });
  return known.includes(INTUITIVE) ? known : [...known, "f2l"];
}
