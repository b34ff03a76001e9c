import { randomUUID } from "node:crypto";
import path from "node:path";
import * as v from "valibot";
import { isSolved, type Size } from "../../src-renderer/core/cube/state";
import { causes, fileKinds, fileText } from "../../src-renderer/shared/i18n/files";
import {
  type Progress,
  progressSchema,
  type SavedGame,
  savedGameSchema,
  withProgress,
} from "../../src-renderer/shared/saved-game";
import { type StoredFormat, serialise } from "../../src-renderer/shared/stored-format";
import type { RecentGame, RecentGames } from "./recent-games";
import { type Report, readStored, setAside, withCopy } from "./stored-file";
import type { WriteQueue } from "./write-queue";

/** `stamp` ties a progress file to the snapshot that it follows; `file` is where Save writes. */
const snapshotSchema = v.object({ stamp: v.string(), file: v.optional(v.string()), game: savedGameSchema });
const sequelSchema = v.object({ stamp: v.string(), progress: progressSchema });
type Snapshot = v.InferOutput<typeof snapshotSchema>;

const SNAPSHOT: StoredFormat<Snapshot> = {
  name: "mofang-snapshot",
  version: 1,
  kind: fileKinds.game,
  schema: snapshotSchema,
};
const SEQUEL: StoredFormat<v.InferOutput<typeof sequelSchema>> = {
  name: "mofang-progress",
  version: 1,
  kind: fileKinds.game,
  schema: sequelSchema,
};

/** Where an opened game comes from. */
export interface Origin {
  readonly file?: string;
  readonly recent?: RecentGame;
}

interface Slot {
  readonly snapshot: Snapshot;
  readonly progress?: Progress;
}

export function isWorthKeeping({ start, history }: SavedGame): boolean {
  return history.length > 0 || !isSolved(start);
}

/**
 * Each size's game in progress: a snapshot that is seldom written, and a small file of the progress
 * since. So saving a move costs the same however long the game is.
 */
export class GamesInProgress {
  readonly #replacements = new Map<Size, number>();
  readonly #slots = new Map<Size, Slot | undefined>();

  constructor(
    private readonly folder: string,
    private readonly recent: RecentGames,
    private readonly queue: WriteQueue,
    private readonly report: Report,
  ) {}

  gameOf(size: Size): SavedGame | undefined {
    const slot = this.#slotOf(size);
    return slot?.progress ? withProgress(slot.snapshot.game, slot.progress) : slot?.snapshot.game;
  }

  /** The game, for the page to go on with: its further progress counts from here. */
  resume(size: Size): SavedGame | undefined {
    const game = this.gameOf(size);
    if (game && this.#slotOf(size)?.progress) this.storeWhole(game);
    return game;
  }

  fileOf(size: Size): string | undefined {
    return this.#slotOf(size)?.snapshot.file;
  }

  /** Changes whenever another game takes this size's place. */
  generationOf(size: Size): number {
    return this.#replacements.get(size) ?? 0;
  }

  /** Another game takes its size's place; the one before goes to the recent games. */
  replace(game: SavedGame, { file, recent }: Origin = {}): void {
    const before = this.gameOf(game.size);
    if (before && isWorthKeeping(before)) this.recent.add(before, recent);
    this.#replacements.set(game.size, this.generationOf(game.size) + 1);
    this.#writeSnapshot(game, file);
    if (recent) this.recent.remove(recent);
  }

  storeWhole(game: SavedGame): void {
    this.#writeSnapshot(game, this.fileOf(game.size));
  }

  storeProgress(size: Size, progress: Progress): void {
    const snapshot = this.#slotOf(size)?.snapshot;
    if (!snapshot) return;
    this.#slots.set(size, { snapshot, progress });
    this.queue.write(size, this.#paths(size).sequel, serialise(SEQUEL, { stamp: snapshot.stamp, progress }));
  }

  /** Remembers where the player saved a size's game. */
  linkToFile(size: Size, file: string): void {
    const slot = this.#slotOf(size);
    if (!slot) return;
    const snapshot = { ...slot.snapshot, file };
    this.#slots.set(size, { ...slot, snapshot });
    this.queue.write(size, this.#paths(size).snapshot, serialise(SNAPSHOT, snapshot));
  }

  #writeSnapshot(game: SavedGame, file: string | undefined): void {
    const snapshot = { stamp: randomUUID(), file, game };
    const paths = this.#paths(game.size);
    this.#slots.set(game.size, { snapshot });
    this.queue.cancel(paths.sequel);
    this.queue.write(game.size, paths.snapshot, serialise(SNAPSHOT, snapshot));
  }

  #slotOf(size: Size): Slot | undefined {
    if (!this.#slots.has(size)) this.#slots.set(size, this.#read(size));
    return this.#slots.get(size);
  }

  #read(size: Size): Slot | undefined {
    const paths = this.#paths(size);
    const snapshot = readStored(paths.snapshot, SNAPSHOT, this.report);
    const sequel = readStored(paths.sequel, SEQUEL, this.report);
    if (snapshot?.game.size !== size) return undefined;
    if (sequel?.stamp !== snapshot.stamp) return { snapshot };
    if (v.is(savedGameSchema, withProgress(snapshot.game, sequel.progress)))
      return { snapshot, progress: sequel.progress };
    const [keptAs] = withCopy(paths.sequel).map(setAside);
    this.report(fileText.setAside(path.basename(paths.sequel), causes.damaged("history"), keptAs));
    return { snapshot };
  }

  #paths(size: Size): { snapshot: string; sequel: string } {
    const stem = path.join(this.folder, `${size}x${size}`);
    return { snapshot: `${stem}.json`, sequel: `${stem}.progress.json` };
  }
}
