import { readdirSync } from "node:fs";
import path from "node:path";
import { movesMadeIn, SAVED_GAME, type SavedGame } from "../../src-renderer/shared/saved-game";
import { serialise } from "../../src-renderer/shared/stored-format";
import { type Report, readStored } from "./stored-file";
import type { WriteQueue } from "./write-queue";

const MOST_RECENT_GAMES = 20;

/** All but the game itself is in the file's name, so listing them reads no file. */
export interface RecentGame {
  readonly leftAt: number;
  readonly size: number;
  readonly moves: number;
  /** Held for a game left in this run, in case the disk refused it. */
  readonly game?: SavedGame;
}

function listFolder(folder: string): RecentGame[] {
  try {
    const names = new Set(readdirSync(folder).map((name) => name.replace(/\.copy$/, "")));
    return [...names].flatMap((name) => {
      const [leftAt, size, moves] =
        name
          .match(/^(\d{1,15})-(\d)-(\d+)\.mofang$/)
          ?.slice(1)
          .map(Number) ?? [];
      return leftAt === undefined ? [] : { leftAt, size, moves };
    });
  } catch {
    return [];
  }
}

/** The games that the player has left behind, newest first. */
export class RecentGames {
  #games: readonly RecentGame[];
  onChange = (): void => {};

  constructor(
    private readonly folder: string,
    private readonly queue: WriteQueue,
    private readonly report: Report,
  ) {
    this.#games = listFolder(folder).sort((a, b) => b.leftAt - a.leftAt);
  }

  get all(): readonly RecentGame[] {
    return this.#games;
  }

  /** Adds a game just left, in place of the oldest once there are enough, unless `leaving` is about to make room. */
  add(game: SavedGame, leaving?: RecentGame): void {
    const oldest = !leaving && this.#games.length >= MOST_RECENT_GAMES ? this.#games.at(-1) : undefined;
    this.insert(game, Math.max(Date.now(), (this.#games.at(0)?.leftAt ?? 0) + 1));
    if (oldest) this.remove(oldest);
  }

  /** Adds a game without pushing another out. */
  insert(game: SavedGame, leftAt: number): void {
    let freeTime = leftAt;
    while (this.#games.some((other) => other.leftAt === freeTime)) freeTime++;
    const recent = { leftAt: freeTime, size: game.size, moves: movesMadeIn(game), game };
    this.#games = [recent, ...this.#games].sort((a, b) => b.leftAt - a.leftAt);
    this.queue.write(game.size, this.#fileOf(recent), serialise(SAVED_GAME, game));
    this.onChange();
  }

  read(recent: RecentGame): SavedGame | undefined {
    return recent.game ?? readStored(this.#fileOf(recent), SAVED_GAME, this.report);
  }

  remove(recent: RecentGame): void {
    this.#games = this.#games.filter((other) => other !== recent);
    this.queue.remove(recent.size, this.#fileOf(recent));
    this.onChange();
  }

  #fileOf({ leftAt, size, moves }: RecentGame): string {
    return path.join(this.folder, `${leftAt}-${size}-${moves}.mofang`);
  }
}
