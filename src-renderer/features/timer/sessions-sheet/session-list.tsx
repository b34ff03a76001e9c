import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { eventOf } from "../../../core/timer/events";
import type { ListedSession } from "../../../shared/contracts/records";
import { progressText } from "../../../shared/i18n/progress";
import { sessionOrders, sessionsText } from "../../../shared/i18n/sessions";
import { kindNames } from "../../../shared/i18n/timer";
import { useApp } from "../../../ui/context";
import { Choice } from "../../../ui/controls";
import { byEvent, nameOf } from "../panel/session-options";
import { useDates } from "../use-dates";
import { useTimer } from "../use-timer";
import styles from "./sessions.module.css";

type Order = keyof typeof sessionOrders;

const ORDERS: Readonly<Record<Order, (a: ListedSession, b: ListedSession) => number>> = {
  latest: (a, b) => (b.last ?? 0) - (a.last ?? 0),
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
  size: (a, b) => b.solves - a.solves,
};
/** No more than these can be taken in at a glance. */
const FEW = 6;

/** Every session under its event, with its dates. */
export function SessionList(): JSX.Element {
  const { queue, t } = useApp();
  const { sessions } = useTimer();
  const span = useDates({ dateStyle: "medium" });
  const [words, setWords] = useState("");
  const [order, setOrder] = useState<Order>("latest");
  const all = sessions.all.value;
  const wanted = words.trim().toLowerCase();
  const shown = all
    .filter(({ name, puzzle }) =>
      `${name} ${t(eventOf(puzzle).name)} ${puzzle}`.toLowerCase().includes(wanted),
    )
    .sort((a, b) => byEvent(a, b) || ORDERS[order](a, b));
  return (
    <>
      {all.length > FEW && (
        <div class={`row ${styles.finding}`}>
          <input
            type="text"
            aria-label={t(progressText.search)}
            placeholder={t(progressText.search)}
            onInput={({ currentTarget }) => setWords(currentTarget.value)}
          />
          <Choice
            bare
            label={sessionsText.order}
            value={order}
            options={(Object.keys(ORDERS) as Order[]).map((each) => [each, sessionOrders[each]])}
            onChange={(each) => setOrder(each)}
          />
        </div>
      )}
      <div class={styles.list}>
        {shown.map(({ id, puzzle, kind, solves, first, last }, at) => [
          puzzle !== shown[at - 1]?.puzzle && <h3 key={`event ${puzzle}`}>{t(eventOf(puzzle).name)}</h3>,
          <button
            key={id}
            type="button"
            class="quiet"
            aria-pressed={id === sessions.current.value.id}
            onClick={() => queue.enqueue(() => sessions.choose(id))}
          >
            <span class={styles.name}>{t(nameOf(shown[at]))}</span>
            <span class="small">{t(progressText.solves(solves))}</span>
            <span class="muted small">
              {[span(first ?? last, last), kind === "virtual" && t(kindNames.virtual)]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>,
        ])}
        {shown.length === 0 && <p class="muted">{t(progressText.nothingFound)}</p>}
      </div>
    </>
  );
}
