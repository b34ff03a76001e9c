import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const scratch = mkdtempSync(path.join(tmpdir(), "mofang-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(path.join(scratch, "data-"));
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const rounded = (value, digits = 1) => Number(value.toFixed(digits));
export const ratio = (value, baseline) => `${(value / baseline).toFixed(2)}×`;

export function table(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
