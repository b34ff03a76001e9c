import { ArrowDown, ArrowUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Text } from "../../../core/language/text";
import type { Found, Query } from "../../../core/progress/finder";
import { listedCounts } from "../../../core/timer/averages";
import { formatFigure, formatInFull } from "../../../core/timer/result";
import { progressText } from "../../../shared/i18n/progress";
import { figureName, sessionText, timerText } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { useAnswer } from "../../../ui/use-answer";
import { resultsName } from "../panel/session-options";
import { useDates } from "../use-dates";
import { roomFor, type Stretch, useRowsInSight } from "../use-rows-in-sight";
import { useTimer } from "../use-timer";
import styles from "./progress.module.css";
import { useView } from "./view";

function SortingHead({ name, order }: { name: Text; order: Query["order"] }): JSX.Element {
  const { t } = useApp();
  const { query } = useView();
  const { isRising } = query.value;
  const sorts = query.value.order === order;
  const sort = (): void => {
    query.value = { ...query.peek(), order, isRising: sorts ? !isRising : order !== "date" };
  };
  return (
    <th scope="col" aria-sort={sorts ? (isRising ? "ascending" : "descending") : undefined}>
      <button type="button" class="quiet" onClick={sort}>
        {t(name)}
        {sorts && (isRising ? <ArrowUp /> : <ArrowDown />)}
      </button>
    </th>
  );
}

/** Every solve of the event, to sort and to search. */
export function SolveTable(): JSX.Element {
  const { main, t } = useApp();
  const { opened, records, sessions } = useTimer();
  const { query, scope } = useView();
  const moment = useDates({ dateStyle: "medium", timeStyle: "short" });
  const scroller = useRef<HTMLDivElement>(null);
  const [{ skip, count }, setStretch] = useState<Stretch>({ skip: 0, count: 40 });
  useRowsInSight(scroller, setStretch);
  useEffect(() => scroller.current?.scrollTo(0, 0), [query.value, scope.value]);
  const found = useAnswer(
    async () => ({
      skip,
      ...(await main.request("findSolves", { scope: scope.peek(), query: query.peek(), skip, count })),
    }),
    [scope.value, query.value, skip, count, records.revision.value],
  );
  const { puzzle } = scope.value.like;
  const counts = listedCounts(puzzle).slice(0, 2);
  const row = ({ solve, results }: Found): JSX.Element => {
    const isOpen = opened.value?.id === solve.id;
    const toggle = (): void => {
      opened.value = isOpen ? undefined : { id: solve.id };
    };
    return (
      <tr key={solve.id} class={isOpen ? styles.open : undefined} onClick={toggle}>
        <td class="muted">{moment(solve.date)}</td>
        <th scope="row">
          <button type="button" class="quiet" aria-expanded={isOpen}>
            {formatInFull(solve)}
          </button>
        </th>
        {counts.map((each) => (
          <td key={each} class="muted">
            {results[each] !== undefined && formatFigure(results[each], puzzle, each)}
          </td>
        ))}
        <td class="muted">{sessions.all.value.find(({ id }) => id === solve.session)?.name}</td>
        <td>{[solve.assisted && t(timerText.assisted), solve.comment].filter(Boolean).join(" · ")}</td>
      </tr>
    );
  };
  return (
    <div class={`${styles.list} news-spot`}>
      <div class="row">
        <input
          type="text"
          aria-label={t(progressText.search)}
          placeholder={t(progressText.searchHint)}
          value={query.value.words}
          onInput={({ currentTarget }) => (query.value = { ...query.peek(), words: currentTarget.value })}
        />
        <span class="muted" role="status">
          {found && t(found.total > 0 ? progressText.solves(found.total) : progressText.nothingFound)}
        </span>
      </div>
      <div ref={scroller} class={styles.rows}>
        {found && found.total > 0 && (
          <table
            class="figures"
            aria-label={t(sessionText.solves)}
            style={roomFor(found.skip, found.total - found.skip - found.rows.length)}
          >
            <thead>
              <tr>
                <SortingHead name={progressText.date} order="date" />
                <SortingHead name={resultsName(puzzle)} order={1} />
                {counts.map((each) => (
                  <SortingHead key={each} name={figureName(each)} order={each} />
                ))}
                <th scope="col">{t(sessionText.session)}</th>
                <th scope="col">{t(timerText.comment)}</th>
              </tr>
            </thead>
            <tbody>{found.rows.map(row)}</tbody>
          </table>
        )}
      </div>
    </div>
  );
}
