import type { Case } from "./case";
import { F2L } from "./tables/f2l";
import { EO, OLL } from "./tables/oll";
import { CP, PLL } from "./tables/pll";
import { CLL, ORTEGA, PBL } from "./tables/pocket";

export const CASES: readonly Case[] = [...F2L, ...EO, ...OLL, ...CP, ...PLL, ...ORTEGA, ...PBL, ...CLL];

/** The sets that are learnt together. The second looks are cases of the full sets too. */
export const SETS = {
  f2l: F2L,
  "two-look-oll": [...EO, ...OLL.filter(({ group }) => group === "cross").reverse()],
  "two-look-pll": [...CP, ...PLL.filter(({ group }) => group === "edges-only")],
  pll: PLL,
  oll: OLL,
  ortega: [...ORTEGA, ...PBL],
  cll: CLL,
} as const satisfies Record<string, readonly Case[]>;

export type SetId = keyof typeof SETS;
export const SET_IDS = Object.keys(SETS) as SetId[];

/** All that a solve in four looks needs by heart. */
export const FOUR_LOOKS: readonly Case[] = [
  ...F2L.filter(({ group }) => group === "basic"),
  ...SETS["two-look-oll"],
  ...SETS["two-look-pll"],
];

const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^(?:pll)?[\s_-]*([a-z]+?)[\s_-]*perm$/, "pll$1")
    .replace(/[\s_#-]/g, "");

const BY_NAME = new Map(CASES.map((each) => [plain(each.name), each]));

/** Also as people type it: "oll27", "pll-ga", "T perm". */
export function caseNamed(name: string): Case | undefined {
  return BY_NAME.get(plain(name.trim()));
}

/** For a name that is written in the source code. */
export function caseCalled(name: string): Case {
  const found = caseNamed(name);
  if (!found) throw new RangeError(`There is no case ${name}`);
  return found;
}
