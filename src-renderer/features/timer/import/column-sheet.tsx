import { Import } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { verbatim } from "../../../core/language/text";
import { COLUMN_ROLES, type ColumnQuestion, type ColumnRole } from "../../../shared/contracts/records";
import { columnText, roleNames } from "../../../shared/i18n/timer-files";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { Sheet } from "../../../ui/panel";
import styles from "./import.module.css";

/** Shows the first cells of each column of a home-made sheet, and asks what it holds. */
export function ColumnSheet({
  columns,
  onAnswer,
}: ColumnQuestion & { onAnswer(roles: ColumnRole[]): void }): JSX.Element {
  const { t } = useApp();
  const [roles, setRoles] = useState(columns.map(({ role }) => role));
  const hasTime = roles.some((role) => role === "time" || role === "milliseconds");
  return (
    <Sheet title={columnText.title}>
      {columns.map(({ heading, cells }, at) =>
        heading === "" && cells.every((cell) => cell === "") ? null : (
          <div key={at} class={styles.column}>
            <Choice
              label={heading ? verbatim(heading) : columnText.column(at + 1)}
              value={roles[at]}
              options={COLUMN_ROLES.map((role) => [role, roleNames[role]])}
              onChange={(role) => setRoles(roles.with(at, role))}
            />
            <p class="small muted">
              {cells.map((cell, row) => (
                <span key={row}>{cell}</span>
              ))}
            </p>
          </div>
        ),
      )}
      <div class={styles.answer}>
        {hasTime ? (
          <button type="button" class="primary" onClick={() => onAnswer(roles)}>
            <Import />
            {t(columnText.import)}
          </button>
        ) : (
          <p role="status">{t(columnText.needsTime)}</p>
        )}
      </div>
    </Sheet>
  );
}
