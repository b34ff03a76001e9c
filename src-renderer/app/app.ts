import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Move } from "../core/cube/move";
import { formatAsKey } from "../core/cube/notation";
import { formatOriginal } from "../core/cube/original-names";
import { type Text, translate } from "../core/language/text";
import { PLACE_IDS, type PlaceId } from "../shared/commands/places";
import type { Boot } from "../shared/contracts/game";
import { playText } from "../shared/i18n/play";
import { Commands } from "./commands/commands";
import { KeyBindings } from "./commands/key-bindings";
import { Keyboard } from "./commands/keyboard";
import { Queue } from "./commands/queue";
import { Devices } from "./devices";
import { type FeatureList, Features } from "./feature-loader";
import { Desk } from "./game/desk";
import { gameStores } from "./game/game-store";
import { Playback } from "./game/playback";
import { Turns } from "./game/turns";
import { Jobs } from "./jobs/jobs";
import { Notices } from "./notices";
import { Places } from "./places";
import type { Platform } from "./platform";
import { type LiveSettings, liveSettings } from "./settings";
import { Camera } from "./stage/camera";
import { Motion } from "./stage/motion";
import { Shown } from "./stage/shown";

/** What every feature is handed. It knows no feature, and nothing of the page. */
export class App {
  readonly main: Platform["main"];
  readonly isMac: boolean;
  readonly settings: LiveSettings;
  readonly features: Features;
  readonly places: Places;
  readonly desks: Readonly<Record<PlaceId, Desk>>;
  readonly notices = new Notices();
  readonly devices = new Devices();
  readonly queue = new Queue((error) => this.fail(error));
  readonly commands = new Commands(this);
  readonly keyBindings = new KeyBindings(this);
  readonly keyboard = new Keyboard(this);
  readonly turns = new Turns(this);
  readonly jobs = new Jobs(this);
  readonly shown = new Shown(this);
  readonly camera = new Camera(this);
  readonly playback = new Playback(this);
  readonly motion: Motion;

  /** The desk of the place on show. */
  readonly desk = computed((): Desk => this.desks[this.places.id.value]);
  /** A side panel that belongs to no place, such as the settings. It covers the place's own. */
  readonly sheet = signal<ComponentType | undefined>(undefined);
  /** A field that takes the place of the caption, such as the box for typing moves. */
  readonly prompt = signal<ComponentType | undefined>(undefined);
  /** Why something is not on the disk, for as long as that is so. */
  readonly notSaved = signal<Text | undefined>(undefined);
  /** Counts the times that there was something to celebrate. */
  readonly celebrations = signal(0);
  /** Counts the backups restored, so that features know to read their data again. */
  readonly restorations = signal(0);

  constructor(
    readonly platform: Platform,
    boot: Boot,
    features: FeatureList,
  ) {
    this.main = platform.main;
    this.isMac = boot.isMac;
    this.settings = liveSettings(platform, boot);
    this.features = new Features(this, features);
    this.places = new Places(this);
    const stores = gameStores(this, boot);
    const deskOf = (place: PlaceId): Desk => new Desk(this, place, stores[place]);
    this.desks = Object.fromEntries(PLACE_IDS.map((place) => [place, deskOf(place)])) as App["desks"];
    this.motion = new Motion(this);
  }

  /** A message in the language in force. */
  readonly t = (message: Text): string => translate(message, this.settings.shownLanguage.value);

  /** A move in the notation that the player has chosen. */
  readonly moveName = (size: number, move: Move): string =>
    this.settings.notation.value === "original" ? formatOriginal(size, move) : formatAsKey(size, move);

  celebrate(message?: Text): void {
    if (message) this.notices.inform(message);
    if (this.settings.sound.peek()) this.platform.playSound("finish");
    this.celebrations.value++;
  }

  /** Tells the player of an error that nothing expected. */
  fail(error: unknown): void {
    this.notices.complain(playText.unexpected(String(error)));
    this.platform.reportError(error);
  }
}
