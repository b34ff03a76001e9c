import { expect, test } from "vitest";
import { keepsAxes, keepsOneAxis } from "../../../src-renderer/core/search/big/phases/moves";
import { Kit } from "../../../src-renderer/core/search/big/phases/phase";
import { axisCentres } from "../../../src-renderer/core/search/big/pieces/centres";
import { entryAt } from "../../../src-renderer/core/search/big/search/pruning-table";

test("grades are 0 only at the goal, rise with the distance, and tell apart what it does not", () => {
  const kit = new Kit({ keep: (_, make) => make() }, { size: 5, from: keepsOneAxis, to: keepsAxes });
  const centres = kit.list(axisCentres(5, [1, 2], "UD"));
  const [distances, grades] = [kit.distance(centres), kit.prospect(centres)];
  const byDistance = [];
  for (let index = 0; index < centres.count; index++) {
    const distance = entryAt(distances.table, index);
    byDistance[distance] ??= [];
    byDistance[distance].push(entryAt(grades.table, index));
  }
  const [atGoal, ...others] = byDistance;
  expect(atGoal).toEqual([0]);
  expect(others.flat()).not.toContain(0);
  const means = byDistance.map((all) => all.reduce((sum, grade) => sum + grade) / all.length);
  expect(means).toEqual(means.toSorted((a, b) => a - b));
  expect(new Set(byDistance[5]).size).toBeGreaterThan(2);
});
