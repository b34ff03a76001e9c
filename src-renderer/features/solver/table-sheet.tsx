import type { JSX } from "preact";
import { tableText } from "../../shared/i18n/large-table";
import { solverText } from "../../shared/i18n/solver";
import { useApp } from "../../ui/context";
import { Sheet } from "../../ui/panel";
import type { LargeTable } from "./large-table";
import { ProgressBar } from "./progress-bar";
import styles from "./solver.module.css";

interface TableProps {
  readonly table: LargeTable;
  makeTable(): void;
}

/** Offers the large table with its cost, shows its making, or says that it is there. */
function TableCard({ table, makeTable }: TableProps): JSX.Element | null {
  const { t } = useApp();
  const status = table.status.value;
  const done = table.making.value;
  if (!status) return null;
  const { state, bytes, seconds } = status;
  // One button in every state, so that it keeps the focus.
  const [label, act] =
    done !== undefined
      ? [solverText.stopMaking, () => table.stopMaking()]
      : state === "ready"
        ? [solverText.removeTable, () => void table.remove()]
        : [state === "begun" ? solverText.goOnMaking : solverText.makeTable, makeTable];
  const isOffered = done === undefined && state !== "ready";
  return (
    <div class="card large-table">
      {isOffered && <p>{t(state === "damaged" ? tableText.damaged : solverText.tableGain)}</p>}
      {isOffered && <p>{t(tableText.cost(bytes, seconds))}</p>}
      {done === undefined && state === "ready" && <p>{t(solverText.tableInUse(bytes))}</p>}
      {done !== undefined && <ProgressBar label={tableText.making(Math.floor(done * 100))} done={done} />}
      <button type="button" onClick={act}>
        {t(label)}
      </button>
      {isOffered && state !== "absent" && (
        <button type="button" onClick={() => void table.remove()}>
          {t(solverText.removeTable)}
        </button>
      )}
    </div>
  );
}

export function TableSheet(props: TableProps): JSX.Element {
  const { t } = useApp();
  const status = props.table.status.value;
  return (
    <Sheet title={solverText.largeTable}>
      <TableCard {...props} />
      {status && (
        <p class={`muted small ${styles.folder} selectable`}>{t(solverText.folder(status.folder))}</p>
      )}
    </Sheet>
  );
}
