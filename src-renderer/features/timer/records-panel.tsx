import { Archive, ArchiveRestore, ChevronLeft, ChevronRight, FileSpreadsheet } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatResult } from "../../core/game/clock";
import { resultOf, type Statistics } from "../../core/game/statistics";
import { commandNames } from "../../shared/i18n/commands";
import type { Text } from "../../shared/i18n/text";
import { timerText } from "../../shared/i18n/timer";
import { RECORDS_PER_PAGE, type RecordsOverview } from "../../shared/records";
import { useApp } from "../../ui/context";
import { CommandButton, IconButton, Switch } from "../../ui/controls";
import { Panel } from "../../ui/panel";
import { useAnswer } from "../../ui/use-answer";
import { Chart } from "./chart";
import { RecordDetails } from "./record-details";
import { useTimer } from "./use-timer";

function Figures({ statistics: { latest, best, mean, averages } }: { statistics: Statistics }): JSX.Element {
  const { t } = useApp();
  const row = (name: Text, ...results: (number | undefined)[]): JSX.Element => (
    <tr key={name.en}>
      <th scope="row">{t(name)}</th>
      {results.map((result, column) => (
        <td key={column}>{result === undefined ? "–" : formatResult(result)}</td>
      ))}
    </tr>
  );
  return (
    <table class="figures statistics">
      <thead>
        <tr>
          <td />
          <th scope="col">{t(timerText.current)}</th>
          <th scope="col">{t(timerText.best)}</th>
        </tr>
      </thead>
      <tbody>
        {row(timerText.single, latest, best)}
        {averages.map((average) => row(timerText.averageOf(average.count), average.current, average.best))}
        {row(timerText.mean, mean)}
      </tbody>
    </table>
  );
}

function Solves({ rows }: Pick<RecordsOverview, "rows">): JSX.Element {
  const { settings, t } = useApp();
  const [openId, setOpenId] = useState<string | undefined>(undefined);
  const dates = new Intl.DateTimeFormat(settings.shownLanguage.value, {
    dateStyle: "short",
    timeStyle: "short",
  });
  return (
    <ol class="solves">
      {rows.map((record) => (
        <li key={record.id}>
          <button
            type="button"
            class="quiet"
            aria-expanded={record.id === openId}
            onClick={() => setOpenId(record.id === openId ? undefined : record.id)}
          >
            <span class="muted number">{record.number}</span>
            <b>{formatResult(resultOf(record))}</b>
            <span class="muted small">
              {record.penalty === "+2" && "+2 "}
              {record.assisted && t(timerText.assisted)}
            </span>
            <span class="muted small date">{dates.format(record.date)}</span>
          </button>
          {record.id === openId && <RecordDetails summary={record} />}
        </li>
      ))}
    </ol>
  );
}

function Records(): JSX.Element | null {
  const { desk, main, restorations, t } = useApp();
  const { size } = desk.value;
  const { recordsRevision } = useTimer();
  const [page, setPage] = useState(0);
  const overview = useAnswer(
    () => main.request("listRecords", { size: size.value, page }),
    [page, recordsRevision.value, restorations.value],
  );
  if (overview?.rows.length === 0 && page > 0) setPage(0);
  if (!overview) return null;
  if (overview.count === 0) return <p class="muted">{t(timerText.none)}</p>;
  return (
    <>
      <Figures statistics={overview.statistics} />
      {overview.chart[1].filter((time) => time !== null).length > 1 && <Chart data={overview.chart} />}
      <div class="row">
        <h3>{t(timerText.solves(overview.count))}</h3>
        <IconButton
          icon={ChevronLeft}
          label={timerText.newer}
          disabled={page === 0}
          onClick={() => setPage(page - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={timerText.older}
          disabled={(page + 1) * RECORDS_PER_PAGE >= overview.count}
          onClick={() => setPage(page + 1)}
        />
      </div>
      <Solves rows={overview.rows} />
    </>
  );
}

export function RecordsPanel(): JSX.Element {
  const { desk, settings } = useApp();
  const { size } = desk.value;
  const tools = (
    <>
      <CommandButton id="records.export" icon={FileSpreadsheet} iconOnly />
      <CommandButton id="records.backUp" icon={Archive} iconOnly />
      <CommandButton id="records.restore" icon={ArchiveRestore} iconOnly />
    </>
  );
  return (
    <Panel title={timerText.title(size.value)} tools={tools}>
      <Switch
        label={commandNames["timed.inspection"]}
        checked={settings.inspection.value}
        onChange={(inspection) => settings.change({ inspection })}
      />
      <Records key={size.value} />
    </Panel>
  );
}
