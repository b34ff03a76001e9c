import { computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { Size } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { readFace } from "../../core/scan/face";
import { type Grid, gridBetween } from "../../core/scan/grid/grid";
import type { Corners } from "../../core/scan/grid/perspective";
import { commonSize, gridOfSize } from "../../core/scan/photos";
import { photoText } from "../../shared/i18n/scanner";
import type { Goal, Photo } from "./goal";

/** A photo on the list. It has no grid until one is found or marked. */
export interface Entry {
  readonly photo: Photo;
  readonly grid?: Grid;
}

/** Photos are decoded this many at a time: each takes a worker, and 48 MB at 12 megapixels. */
const LANES = 2;

/** Gathers photos until each face has one. */
export class PhotoScan {
  readonly #photos = signal<readonly Photo[]>([]);
  readonly #marked = signal<ReadonlyMap<Photo, Corners>>(new Map());
  readonly #chosenSize = signal<Size | undefined>(undefined);
  /** How many files are still being read. */
  readonly pending = signal(0);
  /** What was wrong with the files that were given last. */
  readonly problems = signal<readonly Text[]>([]);
  /** The photo whose corners the player is placing. */
  readonly marking = signal<Photo | undefined>(undefined);
  readonly isComplete = signal(false);

  readonly size = computed(
    () =>
      this.goal.size ?? this.#chosenSize.value ?? commonSize(this.#photos.value.map(({ grids }) => grids)),
  );
  readonly entries = computed(() =>
    this.#photos.value.map((photo): Entry => ({ photo, grid: this.#gridIn(photo) })),
  );

  constructor(
    private readonly app: App,
    readonly goal: Goal,
  ) {
    if (goal.replaces?.photo) this.#photos.value = [goal.replaces.photo];
  }

  async choose(): Promise<void> {
    const chosen = await this.app.main.request("choosePhotos", undefined);
    if (chosen.length === 0) return;
    const files = chosen.flatMap((file) => (file.ok ? new File([file.value.bytes], file.value.name) : []));
    await this.add(
      files,
      chosen.flatMap((file) => (file.ok ? [] : file.message)),
    );
  }

  /** A full set starts afresh. Fewer fill the gaps, and then take the place of photos with no face. */
  async add(files: readonly File[], problems: readonly Text[] = []): Promise<void> {
    const { count } = this.goal;
    if (this.isComplete.peek()) return;
    const usable = this.entries.peek().filter(({ grid }) => grid).length + this.pending.peek();
    const isFullSet = files.length === count && this.pending.peek() === 0;
    if (!isFullSet && files.length > count - usable) {
      this.problems.value = [...problems, photoText.tooMany(files.length, count - usable)];
      return;
    }
    this.problems.value = problems;
    this.marking.value = undefined;
    this.pending.value += files.length;
    const opened = await this.#open(files);
    this.pending.value -= files.length;

    const kept = isFullSet && opened.length > 0 ? [] : this.entries.peek();
    const surplus = Math.max(0, kept.length + opened.length - count);
    const dropped = kept.filter(({ grid }) => !grid).slice(0, surplus);
    this.#photos.value = [
      ...kept.filter((entry) => !dropped.includes(entry)).map(({ photo }) => photo),
      ...opened,
    ].slice(-count);
    await this.#finishIfReady();
  }

  remove(photo: Photo): void {
    this.#photos.value = this.#photos.peek().filter((other) => other !== photo);
  }

  async mark(photo: Photo, corners: Corners, size: Size): Promise<void> {
    this.#marked.value = new Map(this.#marked.peek()).set(photo, corners);
    this.#chosenSize.value = size;
    this.marking.value = undefined;
    await this.#finishIfReady();
  }

  /** The photos that could be read, in the files' order. */
  async #open(files: readonly File[]): Promise<Photo[]> {
    const run = this.app.jobs.of<typeof import("./jobs")>("scanner");
    const photos: (Photo | undefined)[] = [];
    const waiting = files.entries();
    const lane = async (): Promise<void> => {
      for (const [index, file] of waiting) {
        const photo = await run("openPhoto", file, { inBackground: true });
        if (photo?.ok) photos[index] = photo.value;
        else if (photo) this.problems.value = [...this.problems.peek(), photo.message];
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    return photos.filter((photo) => photo !== undefined);
  }

  #gridIn(photo: Photo): Grid | undefined {
    const size = this.size.value;
    const corners = this.#marked.value.get(photo);
    if (!size) return undefined;
    if (corners) return gridBetween(corners, size);
    return photo === this.goal.replaces?.photo ? undefined : gridOfSize(photo.grids, size);
  }

  async #finishIfReady(): Promise<void> {
    const ready = this.entries.peek().flatMap(({ photo, grid }) => (grid ? { photo, grid } : []));
    if (ready.length < this.goal.count || this.isComplete.peek()) return;
    this.isComplete.value = true;
    await this.goal.finish(ready.map(({ photo, grid }) => ({ photo, face: readFace(photo.picture, grid) })));
  }
}
