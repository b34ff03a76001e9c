import { computed, signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { Behaviour, KeyInput } from "../../app/activity";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { FACES, type Face } from "../../core/cube/face";
import type { Size } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import type { SeenFace } from "../../core/scan/face";
import { type FaceReading, type KnownColours, readingsOf } from "../../core/scan/lone-face";
import type { Scan } from "../../core/scan/scan";
import SCANNER_CHOICES, { type ScannerChoices } from "../../shared/documents/scanner";
import { photoText, scannerText } from "../../shared/i18n/scanner";
import { CameraScan } from "./camera-scan";
import { CameraScreen } from "./camera-screen";
import { pastedFiles } from "./clipboard";
import type { Goal, Shot } from "./goal";
import { PhotoScan } from "./photo-scan";
import { PhotoScreen } from "./photo-screen";

export interface FacesRequest extends KnownColours {
  readonly size: Size;
  /** What to ask for once these faces have been read; nothing if they are enough. */
  prompt(read: readonly FaceReading[][]): Text | undefined;
}

/** Reads a real cube. Its screen lies over the place's own until the cube is read or the player backs out. */
export class Scanner {
  readonly #open = signal<CameraScan | PhotoScan | undefined>(undefined);
  readonly #choices: KeptDocument<ScannerChoices>;
  readonly #shots = new WeakMap<Scan, readonly Shot[]>();
  readonly #listeners: ((scans: readonly Scan[]) => unknown)[] = [];

  /** One component for every goal, so that the camera stays on from one to the next. */
  readonly #View = (): JSX.Element | null => {
    const scan = this.#open.value;
    const back = (): void => this.close();
    if (scan instanceof PhotoScan)
      return <PhotoScreen scan={scan} onBack={back} onSwitch={() => this.useCamera(scan.goal)} />;
    if (!scan) return null;
    return (
      <CameraScreen
        scan={scan}
        choices={this.#choices}
        onBack={back}
        onSwitch={() => this.usePhotos(scan.goal)}
      />
    );
  };

  /** The way in that is on show. */
  readonly session = computed(() => this.#open.value);
  readonly screen = computed((): (Behaviour & { readonly View: ComponentType }) | undefined => {
    if (!this.#open.value) return undefined;
    return {
      View: this.#View,
      onKey: (key) => this.#onKey(key),
      commands: {
        "edit.paste": async () =>
          (await this.pastePhotos()) || this.app.notices.refuse(photoText.nothingToPaste),
      },
    };
  });

  constructor(private readonly app: App) {
    this.#choices = keepDocument<ScannerChoices>(app, SCANNER_CHOICES, {});
  }

  get ready(): Promise<void> {
    return this.#choices.ready;
  }

  /** The likeliest cube comes first; there are others only if the faces fit together in several ways. */
  onScanned(listener: (scans: readonly Scan[]) => unknown): void {
    this.#listeners.push(listener);
  }

  useCamera(goal = this.#wholeCube()): void {
    this.#show(new CameraScan(this.app, goal));
  }

  /** Opens the dialog too. */
  usePhotos(goal?: Goal): void {
    void this.#photoScan(goal).choose();
  }

  takePhotos(files: readonly File[]): void {
    void this.#photoScan(this.#open.peek()?.goal).add(files);
  }

  /** Says whether the clipboard held any. */
  async pastePhotos(): Promise<boolean> {
    const files = await pastedFiles(this.app);
    if (files.length > 0) this.takePhotos(files);
    return files.length > 0;
  }

  /** Takes one face again in the way that it came, and reads the whole cube anew. */
  retake(scan: Scan, face: Face): void {
    const shots = this.#shots.get(scan);
    if (!shots) return;
    const { shown } = scan.faces[face];
    const goal: Goal = {
      count: 1,
      takesCorners: false,
      size: scan.size,
      title: scannerText.retake,
      known: shots.toSpliced(shown, 1).map((shot) => shot.face),
      replaces: shots[shown],
      finish: ([shot]) => this.#readCube(goal, shots.toSpliced(shown, 1, shot)),
    };
    this.#show(
      (shots[shown] ?? shots[0]).photo ? new PhotoScan(this.app, goal) : new CameraScan(this.app, goal),
    );
  }

  /** Faces of a cube whose colours are known, one after another; nothing if the player backs out. */
  readFaces({ size, prompt, ...colours }: FacesRequest): Promise<FaceReading[][] | undefined> {
    const faces: SeenFace[] = [];
    const read: FaceReading[][] = [];
    return new Promise((resolve) => {
      const ask = (): void => {
        const title = prompt(read);
        const known = [...faces];
        if (!title) {
          resolve(read);
          this.close();
          return;
        }
        const goal: Goal = {
          count: 1,
          takesCorners: true,
          size,
          title,
          known,
          finish: async (shots) => {
            faces.push(...shots.map(({ face }) => face));
            read.push(...shots.map(({ face }) => readingsOf(face, colours)));
            ask();
          },
          // A goal that has been met is left too, for the next.
          abandon: () => faces.length === known.length && resolve(undefined),
        };
        this.#show(new (this.#open.peek() instanceof PhotoScan ? PhotoScan : CameraScan)(this.app, goal));
      };
      ask();
    });
  }

  close(): void {
    this.#show(undefined);
  }

  #show(scan: CameraScan | PhotoScan | undefined): void {
    const before = this.#open.peek();
    this.#open.value = scan;
    if (before?.goal !== scan?.goal) before?.goal.abandon?.();
  }

  /** The photos on show are kept if more are given for the same goal. */
  #photoScan(goal: Goal | undefined): PhotoScan {
    const open = this.#open.peek();
    if (open instanceof PhotoScan && (goal ? open.goal === goal : open.goal.count === FACES.length))
      return open;
    const scan = new PhotoScan(this.app, goal ?? this.#wholeCube());
    this.#show(scan);
    return scan;
  }

  #wholeCube(): Goal {
    const goal: Goal = {
      count: FACES.length,
      takesCorners: true,
      known: [],
      finish: (shots) => this.#readCube(goal, shots),
    };
    return goal;
  }

  async #readCube(goal: Goal, shots: readonly Shot[]): Promise<void> {
    const { jobs, queue } = this.app;
    const faces = shots.map(({ face }) => face);
    const scans = await jobs.of<typeof import("./jobs")>("scanner")("scanFaces", faces, {
      inBackground: true,
    });
    queue.enqueue(async () => {
      if (this.#open.peek()?.goal !== goal) return;
      this.close();
      if (!scans) return;
      for (const scan of scans) this.#shots.set(scan, shots);
      for (const listener of this.#listeners) await listener(scans);
    });
  }

  #onKey({ chord }: KeyInput): boolean {
    const scan = this.#open.peek();
    if (chord === "Space" && scan instanceof CameraScan) {
      if (scan.advice.peek() === "repeat") void scan.take();
      return true;
    }
    if (chord === "Enter" && scan?.isEnough.peek()) {
      void scan.finish();
      return true;
    }
    if (chord !== "Escape" || this.app.sheet.peek()) return false;
    if (scan instanceof PhotoScan && scan.marking.peek()) scan.marking.value = undefined;
    else this.close();
    return true;
  }
}
