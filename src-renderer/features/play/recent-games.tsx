import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { schemeFor } from "../../shared/colours/schemes";
import type { ListedGame } from "../../shared/contracts/game";
import { commandNames } from "../../shared/i18n/commands";
import { playText } from "../../shared/i18n/play";
import { useApp } from "../../ui/context";
import { IconButton } from "../../ui/controls";
import { CubePicture } from "../../ui/cube-picture";
import { Sheet } from "../../ui/panel";
import { useAnswer } from "../../ui/use-answer";
import styles from "./play.module.css";

const PAGE = 20;

function Row({ game }: { game: ListedGame }): JSX.Element {
  const { main, notices, settings, sheet, t } = useApp();
  const { leftAt, size, moves, position, palette } = game;
  const when = new Date(leftAt).toLocaleString(settings.shownLanguage.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const pickUp = (): void => {
    sheet.value = undefined;
    void main.request("pickUpRecentGame", leftAt);
  };
  async function forget(): Promise<void> {
    const saved = await main.request("forgetRecentGame", leftAt);
    const accept = (): unknown => saved && main.request("keepRecentGame", { game: saved, leftAt });
    if (saved) notices.inform(playText.forgotten, { label: commandNames["edit.undo"], accept });
  }
  return (
    <li class={`row ${styles.recentGame}`}>
      <button type="button" class="way quiet" onClick={pickUp}>
        <CubePicture
          state={position ?? "?".repeat(6 * size * size)}
          scheme={schemeFor(settings.scheme.value, settings.customColours.value, palette)}
          width={52}
        />
        <span>
          <b>{`${size}×${size} · ${t(playText.moves(moves))}`}</b>
          <span class="muted small">{when}</span>
        </span>
      </button>
      <IconButton icon={Trash2} label={playText.forget} onClick={forget} />
    </li>
  );
}

/** The unfinished games that were left behind, of which there are `count`. */
export function RecentGames({ count }: { count: number }): JSX.Element {
  const { main, t } = useApp();
  const [wanted, setWanted] = useState(PAGE);
  const games = useAnswer(() => main.request("listRecentGames", wanted), [wanted, count]);
  return (
    <Sheet title={commandNames["game.recent"]}>
      {count === 0 && <p class="muted">{t(playText.noRecentGames)}</p>}
      <ul class="plain-list">
        {games?.map((game) => (
          <Row key={game.leftAt} game={game} />
        ))}
      </ul>
      {count > wanted && (
        <button type="button" onClick={() => setWanted(wanted + PAGE)}>
          {t(playText.olderGames)}
        </button>
      )}
    </Sheet>
  );
}
