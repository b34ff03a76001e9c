import { DAY_MS } from "../../../src-renderer/core/day";
import { DAYS_KEPT } from "../../../src-renderer/shared/contracts/records";
import type { Database } from "./database";
import { AMONG, STATE, statement } from "./tables";

const ROWS_AT_ONCE = 2000;

/** Clears away a slice of what earlier runs deleted, and says whether there was any. */
export function tidy(database: Database, now = Date.now()): boolean {
  const expired = `SELECT id FROM sessions WHERE deleted < ${now - DAYS_KEPT * DAY_MS}`;
  const chores = [
    [`state = ${STATE.deleted}`, `UPDATE solves SET state = ${STATE.erased}, body = '', checksum = 0`],
    [`state = ${STATE.withdrawn}`, "DELETE FROM solves"],
    [`state = ${STATE.deletedWithSession} AND session IN (${expired})`, "DELETE FROM solves"],
  ];
  for (const [condition, sql] of chores) {
    const ids = database.read<{ id: string }>(
      `SELECT id FROM solves WHERE ${condition} LIMIT ${ROWS_AT_ONCE}`,
    );
    if (ids.length === 0) continue;
    const among = JSON.stringify(ids.map(({ id }) => id));
    database.writeOrRefuse([statement(`${sql} WHERE ${AMONG}`, among)]);
    return true;
  }
  const inUse = `SELECT 1 FROM solves WHERE state IN (${STATE.standing}, ${STATE.deletedWithSession}) AND session = sessions.id`;
  const unused = `FROM sessions WHERE deleted > 0 AND NOT EXISTS (${inUse})`;
  if (database.read(`SELECT 1 ${unused}`).length > 0) database.writeOrRefuse([statement(`DELETE ${unused}`)]);
  return false;
}
