// Answers at once with a first solution. tests/unit/optimal/app.test.ts plays with the real threads.
import { sizeOf } from "../../../../src-renderer/core/cube/state";
import { methodFor } from "../../../../src-renderer/core/methods";
import { solveShort } from "../../../../src-renderer/core/search/short";
import { success } from "../../../../src-renderer/shared/contracts/result";
import { shortTables } from "../../tables";

export default function solverRequests() {
  let tableState = "absent";
  const tableBecomes = (state) => () => {
    tableState = state;
    return success(undefined);
  };
  return {
    async search({ state }) {
      const size = sizeOf(state);
      if (size > 3)
        return success({ moves: methodFor({ id: "seven", size }).solve(state, {}).moves, atLeast: 0 });
      const { moves, optimal } = solveShort(state, await shortTables.load(size), { now: () => 0 });
      return success({ moves, atLeast: optimal ? moves.length : 0 });
    },
    tableStatus: () => ({ state: tableState, folder: "cache", bytes: 850e6, seconds: 30 }),
    makeTable: tableBecomes("ready"),
    removeTable: tableBecomes("absent"),
  };
}
