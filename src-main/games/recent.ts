import { readdirSync } from "node:fs";
import path from "node:path";
import type { ListedGame } from "../../src-renderer/shared/contracts/game";
import {
  fromSaved,
  movesMadeIn,
  SAVED_GAME,
  type SavedGame,
} from "../../src-renderer/shared/formats/saved-game";
import { serialise } from "../../src-renderer/shared/formats/stored-format";
import { causeOf } from "../../src-renderer/shared/i18n/files";
import type { Disk } from "../storage/disk";
import { isMissing } from "../storage/stored-file";
import { identityOf, isOwnUnfinishedWork } from "./own-work";

/** Playing a longer game through would hold up the window. */
const MOST_MOVES_DRAWN = 50_000;

/** All but the game itself is in the file's name, so listing them reads no file. */
export interface RecentGame {
  readonly leftAt: number;
  readonly size: number;
  readonly moves: number;
  readonly folder: string;
}

const newestFirst = (a: RecentGame, b: RecentGame): number => b.leftAt - a.leftAt;

function fileOf({ folder, leftAt, size, moves }: RecentGame): string {
  return path.join(folder, `${leftAt}-${size}-${moves}.mofang`);
}

function listFolder(folder: string, disk: Disk): RecentGame[] {
  try {
    const names = new Set(readdirSync(folder).map((name) => name.replace(/\.copy$/, "")));
    return [...names].flatMap((name) => {
      const [leftAt, size, moves] =
        name
          .match(/^(\d{1,15})-(\d)-(\d+)\.mofang$/)
          ?.slice(1)
          .map(Number) ?? [];
      return leftAt === undefined ? [] : { leftAt, size, moves, folder };
    });
  } catch (error) {
    if (!isMissing(error)) disk.leaveAlone(folder, "unreadable", causeOf(error));
    return [];
  }
}

/** The games that the player has left behind, newest first. Only the player removes one. */
export class RecentGames {
  /** Where new ones go: the spare folder while the usual one cannot be read. Both are always listed. */
  readonly #folder: string;
  readonly #contents = new WeakMap<RecentGame, SavedGame | undefined>();
  #games: readonly RecentGame[];
  onChange = (): void => {};

  constructor(private readonly disk: Disk) {
    const [usual, spare] = [disk.folder, disk.spareFolder].map((root) => path.join(root, "recent-games"));
    this.#games = [usual, spare].flatMap((folder) => listFolder(folder, disk)).sort(newestFirst);
    this.#folder = disk.isLeftAlone(usual) ? spare : usual;
  }

  get all(): readonly RecentGame[] {
    return this.#games;
  }

  /** Adds a game just left if it deserves a place, and says whether it did. */
  add(game: SavedGame): boolean {
    if (!isOwnUnfinishedWork(game)) return false;
    const displaced = this.#sameAs(game);
    this.insert(game, Math.max(Date.now(), (this.#games.at(0)?.leftAt ?? 0) + 1));
    if (displaced) this.remove(displaced, game.size);
    return true;
  }

  insert(game: SavedGame, leftAt: number): void {
    let freeTime = leftAt;
    while (this.#games.some((other) => other.leftAt === freeTime)) freeTime++;
    const recent = { leftAt: freeTime, size: game.size, moves: movesMadeIn(game), folder: this.#folder };
    this.#contents.set(recent, game);
    this.#games = [recent, ...this.#games].sort(newestFirst);
    this.disk.queue.write(game.size, fileOf(recent), serialise(SAVED_GAME, game));
    this.onChange();
  }

  leftAt(time: number): RecentGame | undefined {
    return this.#games.find(({ leftAt }) => leftAt === time);
  }

  /** The newest, as the window lists them. */
  list(count: number): ListedGame[] {
    return this.#games.slice(0, count).map((recent) => {
      const { leftAt, size, moves } = recent;
      const saved = moves <= MOST_MOVES_DRAWN ? this.read(recent) : undefined;
      const game = saved && fromSaved(saved);
      return {
        leftAt,
        size,
        moves: game?.moveCount ?? moves,
        position: game?.position,
        palette: saved?.palette,
      };
    });
  }

  /** Gives the game, so that this can be undone. One that cannot be read is left alone. */
  forget(leftAt: number): SavedGame | undefined {
    const recent = this.leftAt(leftAt);
    const game = recent && this.read(recent);
    if (game) this.remove(recent);
    else if (recent) this.explain(recent);
    return game;
  }

  read(recent: RecentGame): SavedGame | undefined {
    if (!this.#contents.has(recent))
      this.#contents.set(recent, this.disk.read(fileOf(recent), SAVED_GAME, { explainLater: true }));
    return this.#contents.get(recent);
  }

  /** Tells the player who picks a game why it cannot be read, or takes it off the list if its file is gone. */
  explain(recent: RecentGame): void {
    if (this.disk.isLeftAlone(fileOf(recent))) this.disk.explain(fileOf(recent));
    else this.remove(recent);
  }

  /** The file goes only after what is being written for `lane`'s size, which takes its place. */
  remove(recent: RecentGame, lane = recent.size): void {
    this.#games = this.#games.filter((other) => other !== recent);
    this.disk.queue.remove(lane, fileOf(recent));
    this.onChange();
  }

  #sameAs(game: SavedGame): RecentGame | undefined {
    const moves = movesMadeIn(game);
    const alike = this.#games.filter((recent) => recent.size === game.size && recent.moves === moves);
    return alike.find((recent) => {
      const other = this.read(recent);
      return other && identityOf(other) === identityOf(game);
    });
  }
}
