import { randomUUID } from "node:crypto";
import path from "node:path";
import * as v from "valibot";
import type { Size } from "../../src-renderer/core/cube/state";
import { withNamedPracticeIn } from "../../src-renderer/shared/formats/game-upgrades";
import {
  canFollow,
  type Outline,
  outlineOf,
  type Progress,
  progressSchema,
  type SavedGame,
  savedGameSchema,
  withProgress,
} from "../../src-renderer/shared/formats/saved-game";
import { type StoredFormat, serialise, unchanged } from "../../src-renderer/shared/formats/stored-format";
import { causes, fileKinds, fileText, Refusal } from "../../src-renderer/shared/i18n/files";
import type { Disk } from "../storage/disk";
import { setAside, withCopy } from "../storage/stored-file";
import { identityOf } from "./own-work";
import type { RecentGame, RecentGames } from "./recent";

/** `stamp` ties a progress file to the snapshot that it follows; `file` is where Save writes. */
const snapshotSchema = v.object({ stamp: v.string(), file: v.optional(v.string()), game: savedGameSchema });
const sequelSchema = v.object({ stamp: v.string(), progress: progressSchema });
type Snapshot = v.InferOutput<typeof snapshotSchema>;

const SNAPSHOT: StoredFormat<Snapshot> = {
  name: "mofang-snapshot",
  upgrades: [unchanged, withNamedPracticeIn("game")],
  kind: fileKinds.game,
  schema: snapshotSchema,
};
const SEQUEL: StoredFormat<v.InferOutput<typeof sequelSchema>> = {
  name: "mofang-progress",
  upgrades: [unchanged, withNamedPracticeIn("progress")],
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
  readonly outline: Outline;
  readonly progress?: Progress;
}

interface Files {
  readonly snapshot: string;
  readonly sequel: string;
}

function filesIn(root: string, size: Size): Files {
  const stem = path.join(root, "games", `${size}x${size}`);
  return { snapshot: `${stem}.json`, sequel: `${stem}.progress.json` };
}

function gameIn({ snapshot, progress }: Slot): SavedGame {
  return progress ? withProgress(snapshot.game, progress) : snapshot.game;
}

/**
 * Each size's game in progress: a snapshot that is seldom written, and a small file of the progress
 * since. So saving a move costs the same however long the game is.
 */
export class GamesInProgress {
  readonly #replacements = new Map<Size, number>();
  readonly #slots = new Map<Size, Slot | undefined>();

  onChange = (): void => {};

  constructor(
    private readonly disk: Disk,
    private readonly recent: RecentGames,
  ) {}

  gameOf(size: Size): SavedGame | undefined {
    const slot = this.#slotOf(size);
    return slot && gameIn(slot);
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
    if (before) this.recent.add(before);
    this.#replacements.set(game.size, this.generationOf(game.size) + 1);
    this.#writeSnapshot(game, file);
    if (recent) this.recent.remove(recent);
    this.onChange();
  }

  storeWhole(game: SavedGame): void {
    this.#writeSnapshot(game, this.fileOf(game.size));
  }

  storeProgress(size: Size, progress: Progress): void {
    const slot = this.#slotOf(size);
    if (!slot || !canFollow(slot.outline, progress)) throw new Refusal(causes.invalid("history"));
    this.#slots.set(size, { ...slot, progress });
    const content = serialise(SEQUEL, { stamp: slot.snapshot.stamp, progress });
    this.disk.queue.write(size, this.#filesOf(size).sequel, content);
  }

  /** Remembers where the player saved a size's game. */
  linkToFile(size: Size, file: string): void {
    const slot = this.#slotOf(size);
    if (!slot) return;
    const snapshot = { ...slot.snapshot, file };
    this.#slots.set(size, { ...slot, snapshot });
    this.disk.queue.write(size, this.#filesOf(size).snapshot, serialise(SNAPSHOT, snapshot));
    this.onChange();
  }

  #writeSnapshot(game: SavedGame, file: string | undefined): void {
    const snapshot = { stamp: randomUUID(), file, game };
    const files = this.#filesOf(game.size);
    this.#slots.set(game.size, { snapshot, outline: outlineOf(game) });
    this.disk.queue.cancel(files.sequel);
    this.disk.queue.write(game.size, files.snapshot, serialise(SNAPSHOT, snapshot));
  }

  #slotOf(size: Size): Slot | undefined {
    if (!this.#slots.has(size)) this.#slots.set(size, this.#open(size));
    return this.#slots.get(size);
  }

  #open(size: Size): Slot | undefined {
    const usual = this.#read(filesIn(this.disk.folder, size), size);
    const spareFiles = filesIn(this.disk.spareFolder, size);
    const spare = this.#read(spareFiles, size);
    if (this.#needsSpare(size)) {
      // Progress must not be written without the snapshot that it follows.
      if (usual && !spare)
        this.disk.queue.write(size, spareFiles.snapshot, serialise(SNAPSHOT, usual.snapshot));
      return spare ?? usual;
    }
    if (spare) {
      const isAnother = !usual || identityOf(gameIn(usual)) !== identityOf(gameIn(spare));
      if (isAnother && this.recent.add(gameIn(spare))) this.disk.report(fileText.gameIsBack);
      for (const file of Object.values(spareFiles)) this.disk.queue.remove(size, file);
    }
    return usual;
  }

  #read(files: Files, size: Size): Slot | undefined {
    const snapshot = this.disk.read(files.snapshot, SNAPSHOT);
    const sequel = this.disk.read(files.sequel, SEQUEL);
    if (snapshot?.game.size !== size) return undefined;
    const slot = { snapshot, outline: outlineOf(snapshot.game) };
    if (sequel?.stamp !== snapshot.stamp) return slot;
    if (canFollow(slot.outline, sequel.progress)) return { ...slot, progress: sequel.progress };
    if (this.disk.isLeftAlone(files.sequel)) return slot;
    const [keptAs] = withCopy(files.sequel).map(setAside);
    this.disk.report(fileText.setAside(path.basename(files.sequel), causes.damaged("history"), keptAs));
    return slot;
  }

  /** The two files belong together, so neither is written while one of them is left alone. */
  #needsSpare(size: Size): boolean {
    return Object.values(filesIn(this.disk.folder, size)).some((file) => this.disk.isLeftAlone(file));
  }

  #filesOf(size: Size): Files {
    return filesIn(this.#needsSpare(size) ? this.disk.spareFolder : this.disk.folder, size);
  }
}
