import path from "node:path";
import type { Size } from "../../src-renderer/core/cube/state";
import { GamesInProgress } from "./games-in-progress";
import { Preferences } from "./preferences";
import { RecentGames } from "./recent-games";
import { RecordBook } from "./record-book";
import type { Report } from "./stored-file";
import { WriteQueue } from "./write-queue";

/** All that Mofang keeps in the user's data folder. */
export interface Storage {
  readonly preferences: Preferences;
  readonly games: GamesInProgress;
  readonly recentGames: RecentGames;
  recordsOf(size: Size): RecordBook;
  flush(): Promise<unknown>;
}

export function openStorage(folder: string, report: Report): Storage {
  // One queue for both, with a lane for each size, so a game is among the recent ones before its successor overwrites it.
  const queue = new WriteQueue(report);
  const preferences = new Preferences(folder, report);
  const recentGames = new RecentGames(path.join(folder, "recent-games"), queue, report);
  const books = new Map<Size, RecordBook>();
  return {
    preferences,
    recentGames,
    games: new GamesInProgress(path.join(folder, "games"), recentGames, queue, report),
    recordsOf(size) {
      const book =
        books.get(size) ?? new RecordBook(path.join(folder, "records", `${size}x${size}.log`), report);
      books.set(size, book);
      return book;
    },
    flush() {
      return Promise.allSettled([
        preferences.flush(),
        queue.flush(),
        ...[...books.values()].map((book) => book.flush()),
      ]);
    },
  };
}
