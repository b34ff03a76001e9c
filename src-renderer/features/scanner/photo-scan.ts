import { computed, signal } from "@preact/signals";
import type { App } from "../../app/app";
import { FACES } from "../../core/cube/face";
import type { Size } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { readFaces, type SeenFace } from "../../core/scan/face";
import type { Grid } from "../../core/scan/grid/grid";
import { overlap } from "../../core/scan/likeness";
import { gridsWithin, type Outline } from "../../core/scan/outline";
import { commonSize, gridsToRead } from "../../core/scan/photos";
import { isOfOneCube, type Scan } from "../../core/scan/scan";
import { photoText } from "../../shared/i18n/scanner";
import type { Goal, Photo } from "./goal";

/** A photo on the list, with the one face or three that were found or marked in it, or none. */
export interface Entry {
  readonly photo: Photo;
  readonly grids: readonly Grid[];
  readonly faces: readonly SeenFace[];
  /** It shows a face that is there already, and so does not count. */
  readonly isRepeat: boolean;
}

/** Photos are decoded this many at a time: each takes a worker, and 48 MB at 12 megapixels. */
const LANES = 2;

export function counts({ faces, isRepeat }: Entry): boolean {
  return faces.length > 0 && !isRepeat;
}

function facesOf(entries: readonly Entry[]): SeenFace[] {
  return entries.flatMap(({ faces }) => faces);
}

/** Gathers photos until each face is in one. */
export class PhotoScan {
  readonly #photos = signal<readonly Photo[]>([]);
  readonly #marked = signal<ReadonlyMap<Photo, Outline>>(new Map());
  /** They look like an earlier photo, but the player or the cube says that they are not. */
  readonly #vouched = signal<readonly Photo[]>([]);
  readonly #chosenSize = signal<Size | undefined>(undefined);
  /** The entries whose five faces force the sixth. */
  readonly #forcing = signal<readonly Entry[] | undefined>(undefined);
  /** How many files are still being read. */
  readonly pending = signal(0);
  /** What was wrong with the files that were given last. */
  readonly problems = signal<readonly Text[]>([]);
  /** The photo whose corners the player is placing. */
  readonly marking = signal<Photo | undefined>(undefined);
  readonly isComplete = signal(false);

  readonly size = computed(() => this.goal.size ?? this.#chosenSize.value ?? commonSize(this.#photos.value));
  readonly entries = computed(() => {
    const entries: Entry[] = [];
    for (const photo of this.#photos.value) {
      const grids = this.#gridsIn(photo);
      const faces = readFaces(photo.picture, grids);
      const known = [...this.goal.known, ...facesOf(entries.filter(counts))];
      entries.push({
        photo,
        grids,
        faces,
        isRepeat: !this.#vouched.value.includes(photo) && overlap(faces, known),
      });
    }
    return entries;
  });
  /** How many faces are still wanted. */
  readonly missing = computed(() =>
    Math.max(0, this.goal.count - facesOf(this.entries.value.filter(counts)).length),
  );
  readonly isEnough = computed(() => !this.isComplete.value && this.#forcing.value === this.entries.value);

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

  /** A full set starts afresh. Fewer fill the gaps, and then take the place of photos that do not count. */
  async add(files: readonly File[], problems: readonly Text[] = []): Promise<void> {
    const { count } = this.goal;
    if (this.isComplete.peek()) return;
    const room = this.missing.peek() - this.pending.peek();
    const isAlone = this.pending.peek() === 0;
    if (files.length > (isAlone && files.length === count ? count : room)) {
      this.problems.value = [...problems, photoText.tooMany(files.length, room)];
      return;
    }
    this.problems.value = problems;
    this.marking.value = undefined;
    this.pending.value += files.length;
    const opened = await this.#open(files);
    this.pending.value -= files.length;

    const brought = opened.reduce((faces, { corner }) => faces + (corner?.grids.length ?? 1), 0);
    const isFullSet = isAlone && opened.length > 0 && (files.length === count || brought >= count);
    const kept = isFullSet ? [] : this.entries.peek();
    const spare = kept.filter((entry) => !counts(entry));
    const dropped = spare.slice(0, Math.max(0, spare.length + brought - this.missing.peek()));
    this.#photos.value = [
      ...kept.filter((entry) => !dropped.includes(entry)).map(({ photo }) => photo),
      ...opened,
    ];
    await this.#finishIfReady();
    // Five that came together are all that there is. After fewer, the sixth may be on its way.
    if (this.isEnough.peek() && files.length > 1 && this.entries.peek().every(counts)) await this.finish();
  }

  async remove(photo: Photo): Promise<void> {
    this.#photos.value = this.#photos.peek().filter((other) => other !== photo);
    await this.#finishIfReady();
  }

  async mark(photo: Photo, outline: Outline, size: Size): Promise<void> {
    this.#marked.value = new Map(this.#marked.peek()).set(photo, outline);
    this.#chosenSize.value = size;
    this.marking.value = undefined;
    await this.#finishIfReady();
  }

  /** Lets photos count though they look like others. */
  async vouchFor(...photos: readonly Photo[]): Promise<void> {
    this.#vouched.value = [...this.#vouched.peek(), ...photos];
    await this.#finishIfReady();
  }

  finish(): Promise<void> {
    this.isComplete.value = true;
    const entries = this.entries.peek().filter(counts);
    const shots = entries.flatMap(({ photo, faces }) => faces.map((face) => ({ photo, face })));
    return this.goal.finish(shots.slice(0, FACES.length));
  }

  get #jobs() {
    return this.app.jobs.of<typeof import("./jobs")>("scanner");
  }

  /** The photos that could be read, in the files' order. */
  async #open(files: readonly File[]): Promise<Photo[]> {
    const photos: (Photo | undefined)[] = [];
    const waiting = files.entries();
    const count = this.goal.takesCorners ? files.length : FACES.length;
    const lane = async (): Promise<void> => {
      for (const [index, file] of waiting) {
        const photo = await this.#jobs("openPhoto", { file, count }, { inBackground: true });
        if (photo?.ok) photos[index] = photo.value;
        else if (photo) this.problems.value = [...this.problems.peek(), photo.message];
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    return photos.filter((photo) => photo !== undefined);
  }

  #gridsIn(photo: Photo): readonly Grid[] {
    const size = this.size.value;
    const outline = this.#marked.value.get(photo);
    if (outline && size) return gridsWithin(outline, size);
    return photo === this.goal.replaces?.photo ? [] : gridsToRead(photo, size);
  }

  async #scanOf(entries: readonly Entry[]): Promise<Scan | undefined> {
    const faces = [...this.goal.known, ...facesOf(entries)];
    const isNearlyWhole = faces.length >= FACES.length - 1;
    return isNearlyWhole ? (await this.#jobs("scanFaces", faces, { inBackground: true }))?.[0] : undefined;
  }

  async #finishIfReady(): Promise<void> {
    if (this.isComplete.peek()) return;
    if (this.missing.peek() === 0) return this.finish();
    const entries = this.entries.peek();
    // Two faces can look alike, as on one 2×2 in twenty. They are two if a cube comes of it.
    const repeats = entries.filter(({ isRepeat }) => isRepeat).map(({ photo }) => photo);
    const withRepeats = repeats.length > 0 ? await this.#scanOf(entries) : undefined;
    if (entries !== this.entries.peek()) return;
    if (withRepeats && !withRepeats.unseen && isOfOneCube(withRepeats)) return this.vouchFor(...repeats);
    if (this.goal.count === FACES.length && (await this.#scanOf(entries.filter(counts))))
      this.#forcing.value = entries;
  }
}
