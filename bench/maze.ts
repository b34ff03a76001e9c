// How many altered pictures `mofang maze` solves rightly, answers wrongly, or refuses.
//
//   npx tsx bench/maze.ts [FOLDER]
//
// Without a folder the pictures are generated. A folder's form is in docs/developers/maze-reading.md.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Point } from "../src-renderer/core/picture";
import { ALTERATIONS, type Altered, UNSEEN_ALTERATIONS } from "./maze/alterations";
import { type Case, generated, listedIn } from "./maze/cases";

const MOFANG = fileURLToPath(new URL("../out/cli/mofang.js", import.meta.url));
const SIGNS = { right: "✓", wrong: "✗", refused: "–" };

type Outcome = keyof typeof SIGNS;

function outcomeOf({ clicks, isRight }: Case, { bytes, forth, back }: Altered, file: string): Outcome {
  writeFileSync(file, bytes);
  const typed = (point: Point): string => [forth(point).x, forth(point).y].map(Math.round).join(",");
  const ends = clicks ? ["--from", typed(clicks.entrance), "--to", typed(clicks.exit)] : [];
  const { status, stdout, stderr } = spawnSync(process.execPath, [MOFANG, "maze", "--json", ...ends, file], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0 && !stderr.startsWith("mofang:")) throw new Error(stderr);
  if (status !== 0) return "refused";
  const route: [number, number][] = JSON.parse(stdout).route;
  return isRight(route.map(([x, y]) => back({ x, y }))) ? "right" : "wrong";
}

const [folder] = process.argv.slice(2);
const scratch = mkdtempSync(path.join(tmpdir(), "mofang-maze-"));
const table: Record<string, Record<string, string>> = {};
const totals: Record<string, Record<Outcome, number>> = {};
try {
  for await (const each of folder ? listedIn(folder) : generated()) {
    for (const [name, alter] of Object.entries({ ...ALTERATIONS, ...UNSEEN_ALTERATIONS })) {
      const outcome = outcomeOf(each, alter(each.picture), path.join(scratch, "picture"));
      const kind = each.isUnseen ? `${each.kind} (unseen)` : each.kind;
      table[kind] = { ...table[kind], [name]: (table[kind]?.[name] ?? "") + SIGNS[outcome] };
      const group = each.isUnseen || name in UNSEEN_ALTERATIONS ? "unseen kind or alteration" : "tuned to";
      totals[group] ??= { right: 0, wrong: 0, refused: 0 };
      totals[group][outcome]++;
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
console.table(table);
console.table(totals);
