import { Trophy } from "lucide-preact";
import type { JSX } from "preact";
import type { App } from "../../../app/app";
import type { Text } from "../../../core/language/text";
import { winsSession } from "../../../core/timer/contest";
import { formatMs } from "../../../core/timer/result";
import { type Solve, turnsOf } from "../../../core/timer/solve";
import { commandNames } from "../../../shared/i18n/commands";
import { winText } from "../../../shared/i18n/play";
import { useApp } from "../../../ui/context";
import { Sheet } from "../../../ui/panel";
import styles from "./win-card.module.css";

const LISTED = 20;

/** The latest wins of one kind, and the best where that is older. */
interface WinList {
  readonly title: Text;
  readonly wins: readonly Solve[];
  readonly best?: string;
}

async function readList({ main }: App, session: string, title: Text): Promise<WinList> {
  const rows = await main.request("listSolves", { session, skip: 0, count: LISTED });
  const { figures } = await main.request("summariseSession", session);
  const best = figures.find(({ count }) => count === 1)?.best?.solve;
  const ids = new Set([...rows.map(({ id }) => id), ...(best ? [best] : [])]);
  const read = await Promise.all([...ids].map((id) => main.request("readSolve", id)));
  return { title, best, wins: read.flatMap((each) => each?.solve ?? []) };
}

function Table({ list: { title, wins, best } }: { list: WinList }): JSX.Element {
  const { settings, t } = useApp();
  const dateOf = (date = 0): string =>
    new Date(date).toLocaleDateString(settings.shownLanguage.value, { month: "short", day: "numeric" });
  return (
    <table class={`figures ${styles.wins}`}>
      <thead>
        <tr>
          <th>{t(title)}</th>
          <th>{t(winText.time)}</th>
          <th>{t(winText.turns)}</th>
        </tr>
      </thead>
      <tbody>
        {wins.map((win) => (
          <tr key={win.id} class={win.id === best ? styles.best : undefined}>
            <td>
              {dateOf(win.date)} {win.assisted && <span class="muted small">{t(winText.helped)}</span>}
              {win.id === best && <Trophy role="img" aria-label={t(winText.best(formatMs(win.ms)))} />}
            </td>
            <td>{formatMs(win.ms)}</td>
            <td>{turnsOf(win)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Lists the wins at the size on show. */
export async function showWins(app: App): Promise<void> {
  const size = app.desk.peek().size.peek();
  const lists = [
    await readList(app, winsSession(size).id, winText.whole),
    await readList(app, winsSession(size, false).id, winText.short),
  ].filter(({ wins }) => wins.length > 0);
  app.sheet.value = () => (
    <Sheet title={commandNames["game.wins"]}>
      {lists.length === 0 && <p class="muted">{app.t(winText.none(size))}</p>}
      {lists.map((list) => (
        <Table key={list.title.en} list={list} />
      ))}
    </Sheet>
  );
}
