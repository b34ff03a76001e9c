import { Ellipsis, FlagTriangleRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hold } from "../app/camera";
import { isPlaying, jumpTo } from "../app/playback";
import { inTurn } from "../app/queue";
import { seekTo } from "../app/session";
import { moveName, settings, t } from "../app/settings";
import { game, mode } from "../app/state";
import { invertHold, moveThrough } from "../core/cube/hold";
import { sizeOf } from "../core/cube/state";
import { type Author, entryAt } from "../core/game/history";
import { playText } from "../shared/i18n/play";
import { IconButton } from "./controls";

/** Only this many moves on either side of the cursor are in the page, however long the game is. */
const REACH = 60;

interface Listing {
  readonly length: number;
  readonly cursor: number;
  /** The moves before this cannot be taken back. */
  readonly floor: number;
  at(index: number): { readonly name: string; readonly by: Author };
  goTo(cursor: number): void;
}

function currentListing(): Listing {
  const now = mode.value;
  if (now.kind === "preview") {
    const { moves, states } = now.preview.route;
    return {
      length: moves.length,
      cursor: now.index,
      floor: 0,
      at: (index) => ({ name: moveName(sizeOf(states[0]), moves[index]), by: "player" }),
      goTo: jumpTo,
    };
  }
  const { size, history, cursor, scrambleLength } = game.value;
  const asSeen = invertHold(hold.value);
  return {
    length: history.length,
    cursor,
    floor: scrambleLength,
    at(index) {
      const { move, by } = entryAt(history, index);
      return { name: moveName(size, moveThrough(size, asSeen, move)), by };
    },
    goTo(wanted) {
      isPlaying.value = false;
      seekTo(wanted);
    },
  };
}

export function MoveList(): JSX.Element {
  const { length, cursor, floor, at, goTo } = currentListing();
  const [paged, setPaged] = useState({ cursor, by: 0 });
  const offset = paged.cursor === cursor ? paged.by : 0;
  const [from, to] = [Math.max(0, cursor + offset - REACH), Math.min(length, cursor + offset + REACH)];
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const target = strip.current?.querySelector(`[data-after="${cursor + offset}"]`);
    const centre = (): void => void target?.scrollIntoView({ inline: "center", block: "nearest" });
    centre();
    addEventListener("resize", centre);
    return () => removeEventListener("resize", centre);
  });

  const stop = (after: number, content: JSX.Element | string, kind: string, label?: string): JSX.Element => (
    <button
      key={after}
      type="button"
      class={`${kind} ${after > cursor ? "ahead" : ""}`}
      data-after={after}
      aria-label={label}
      title={label}
      aria-current={after === cursor}
      tabIndex={after === cursor + offset ? 0 : -1}
      onClick={() => inTurn(() => goTo(after))}
    >
      {content}
    </button>
  );
  const items: JSX.Element[] = [];
  for (let index = from; index <= to && length > 0; index++) {
    if (index === floor) items.push(stop(floor, <FlagTriangleRight />, "origin", t(playText.firstPosition)));
    if (index === to) break;
    const { name, by } = at(index);
    items.push(
      index < floor ? (
        <span key={-1 - index} class="scramble">
          {name}
        </span>
      ) : (
        stop(index + 1, name, `move ${by}`)
      ),
    );
  }
  const page = (by: number) => (): void => setPaged({ cursor, by: offset + by });
  const usesLetters = settings.keyPreset.value === "letters";
  return (
    <nav
      ref={strip}
      class="move-list"
      aria-label={t(playText.moveList)}
      onWheel={({ deltaY }) => strip.current?.scrollBy(deltaY, 0)}
    >
      {length === 0 && <p class="muted">{t(usesLetters ? playText.noMovesYet : playText.noMovesYetPlain)}</p>}
      {from > 0 && <IconButton icon={Ellipsis} label={playText.earlierMoves} onClick={page(-REACH)} />}
      {items}
      {to < length && <IconButton icon={Ellipsis} label={playText.laterMoves} onClick={page(REACH)} />}
    </nav>
  );
}
