import { Ellipsis, FlagTriangleRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../app/app";
import { invertHold, moveThrough, rotationsTo } from "../core/cube/hold";
import { type Author, entryAt } from "../core/game/history";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { IconButton } from "./controls";

/** Only this many moves on either side of the cursor are in the page, however long the game is. */
const REACH = 60;

interface Listing {
  readonly length: number;
  readonly cursor: number;
  /** The moves before this cannot be taken back. */
  readonly floor: number;
  /** The whole-cube turns from the scramble's hold to the one that the later moves are named in. */
  readonly regrip?: string;
  at(index: number): { readonly name: string; readonly by: Author };
  goTo(cursor: number): void;
}

function currentListing({ camera, desk, moveName, playback, shown }: App): Listing {
  const { game, playing, timeline } = desk.value;
  const line = timeline.value;
  if (line && !playing.value) {
    return {
      length: line.moves.length,
      cursor: line.index,
      floor: 0,
      at: (index) => ({ name: moveName(shown.size.value, line.moves[index]), by: "player" }),
      goTo: (index) => playback.jumpTo(index),
    };
  }
  const { size, history, cursor, scrambleLength } = game.value;
  const hold = camera.hold.value;
  const asSeen = invertHold(hold);
  return {
    length: history.length,
    cursor,
    floor: scrambleLength,
    regrip: rotationsTo(size, hold)
      .map((move) => moveName(size, move))
      .join(" "),
    at(index) {
      const { move, by } = entryAt(history, index);
      // Someone may be scrambling a real cube from this text, so it never follows the view.
      return { name: moveName(size, by === "scramble" ? move : moveThrough(size, asSeen, move)), by };
    },
    goTo(wanted) {
      playback.pause();
      desk.peek().seekTo(wanted);
    },
  };
}

export function MoveList(): JSX.Element {
  const app = useApp();
  const { queue, settings, t } = app;
  const { length, cursor, floor, regrip, at, goTo } = currentListing(app);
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
      onClick={() => queue.enqueue(() => goTo(after))}
    >
      {content}
    </button>
  );
  const items: JSX.Element[] = [];
  for (let index = from; index <= to && length > 0; index++) {
    if (index === floor && floor > 0 && regrip)
      items.push(
        <span key="regrip" class="regrip" title={t(playText.regrip)}>
          ({regrip})
        </span>,
      );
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
