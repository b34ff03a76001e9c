import { GamesInProgress } from "../games/in-progress";
import { RecentGames } from "../games/recent";
import { Records, type StartRecords } from "../records/records";
import { TimingMark } from "../records/store/timing-mark";
import { Disk } from "./disk";
import { type DocumentFormats, Documents } from "./documents";
import { Preferences } from "./preferences";
import type { Report } from "./stored-file";

/** All that Mofang keeps in the user's data folder. */
export interface Storage {
  readonly disk: Disk;
  readonly preferences: Preferences;
  readonly games: GamesInProgress;
  readonly recentGames: RecentGames;
  readonly documents: Documents;
  readonly records: Records;
  readonly timingMark: TimingMark;
  /** Settles once all is written that can be; `disk.saver.problem` then says whether that was all. */
  flush(): Promise<void>;
}

export function openStorage(
  folder: string,
  report: Report,
  startRecords: StartRecords,
  formats: DocumentFormats = new Map(),
): Storage {
  const disk = new Disk(folder, report);
  const preferences = new Preferences(disk);
  // Both write in their size's lane, so a game is among the recent ones before its successor overwrites it.
  const recentGames = new RecentGames(disk);
  const games = new GamesInProgress(disk, recentGames);
  const documents = new Documents(disk, formats);
  const splitOff = preferences.values.documents;
  const upgraded =
    splitOff && documents.restore(splitOff).then(() => preferences.update({ documents: undefined }));
  const records = new Records(disk, startRecords);
  return {
    disk,
    preferences,
    games,
    recentGames,
    documents,
    records,
    timingMark: new TimingMark(disk),
    async flush() {
      await upgraded;
      await Promise.allSettled([preferences.flush(), documents.flush(), records.flush()]);
      await disk.saver.flush();
    },
  };
}
