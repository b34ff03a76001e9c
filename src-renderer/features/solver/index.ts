import { h } from "preact";
import type { App } from "../../app/app";
import type { Feature } from "../../app/feature-loader";
import type { CommandOf } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";
import { PatternSheet } from "./pattern-sheet";
import { Solver } from "./solver";
import { TableSheet } from "./table-sheet";

export function createSolver(app: App): Feature & Pick<Solver, "findShort" | "shown" | "table"> {
  const solver = new Solver(app);
  const { shown, table } = solver;

  app.commands.define<CommandOf<"solver">>({
    "solve.short": ({ desk, argument }) => solver.solveShort(desk, argument?.paused),
    "solve.shorter": {
      run: () => void (shown.value && solver.lookForShorter(shown.value)),
      enabled: () =>
        shown.value?.request.method === "short" && !shown.value.isProven.value && !shown.value.search.value,
    },
    "solve.optimal": ({ desk }) => solver.solveOptimally(desk, commandNames["solve.optimal"]),
    "solve.pattern"({ desk }) {
      app.sheet.value = () =>
        h(PatternSheet, {
          desk,
          onChoose: (title, pattern) => app.queue.enqueue(() => solver.solveOptimally(desk, title, pattern)),
        });
    },
    async "solve.table"() {
      await table.refresh();
      app.sheet.value = () => h(TableSheet, { table, makeTable: () => void solver.makeTable() });
    },
    "solve.retrace": ({ desk }) => solver.retrace(desk),
  });

  return {
    shown,
    table,
    findShort: (state, options) => solver.findShort(state, options),
    resumeHelp: (desk) => solver.resume(desk),
  };
}
