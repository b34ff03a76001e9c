import type { JSX } from "preact";
import type { App } from "../../../app/app";
import { sentences, type Text } from "../../../core/language/text";
import type { ColumnRole, ImportReport, ImportSource } from "../../../shared/contracts/records";
import { importText } from "../../../shared/i18n/timer-files";
import type { Timer } from "../timer";
import { ColumnSheet } from "./column-sheet";
import { ReportSheet } from "./report-sheet";

function summaryOf(report: ImportReport): Text {
  const { added, sessions, source, assumption } = report;
  return sentences(
    added > 0 ? importText.added(added, sessions.length, source) : importText.nothingAdded,
    ...(["known", "updated", "deleted", "unread"] as const).flatMap((count) =>
      report[count] > 0 ? importText[count](report[count]) : [],
    ),
    ...(assumption ? [assumption] : []),
  );
}

/** Says what came of an import, and shows the session that gained most. */
async function show({ notices, sheet }: App, timer: Timer, report: ImportReport): Promise<void> {
  const [largest] = report.sessions.toSorted((a, b) => b.solves - a.solves);
  if (largest || report.updated > 0) await timer.records.changed(report.change, summaryOf(report));
  else notices.inform(summaryOf(report));
  if (largest && !timer.attempts.isUnderway.peek()) timer.sessions.choose(largest.id);
  const Report = (): JSX.Element => <ReportSheet {...report} />;
  sheet.value = report.unread > 0 || report.sessions.length > 1 ? Report : undefined;
}

/** Without a source, it asks for a file. The player can go on meanwhile. */
export async function importSolves(app: App, timer: Timer, source?: ImportSource): Promise<void> {
  app.notices.dismissPassing();
  const reply = await app.main.request("importRecords", source);
  if (!reply) return;
  if ("added" in reply) return app.queue.enqueue(() => show(app, timer, reply));
  const answer = (roles: ColumnRole[]): void => {
    app.sheet.value = undefined;
    void importSolves(app, timer, { roles });
  };
  app.sheet.value = () => <ColumnSheet {...reply} onAnswer={answer} />;
}

/** Times that name no puzzle are of the session's on show. */
export function importPasted(app: App, timer: Timer, text: string): void {
  const name = new Date().toLocaleDateString(app.settings.shownLanguage.peek(), { dateStyle: "medium" });
  void importSolves(app, timer, { text, name, puzzle: timer.sessions.current.peek().puzzle });
}
