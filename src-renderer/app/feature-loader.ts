import type { FeatureId } from "../shared/commands";
import type { PlaceId } from "../shared/commands/places";
import type { App } from "./app";
import type { Desk } from "./game/desk";

export interface Feature {
  /** Its commands and its place wait for this, such as the reading of its documents. */
  readonly ready?: Promise<unknown>;
  /** Takes up its help in a game that was left in the middle of it. */
  resumeHelp?(desk: Desk): Promise<void> | void;
}

/** Makes a feature's state, and defines its commands and its place. */
export type CreateFeature<Made extends object = object> = (app: App) => Made & Feature;

export interface FeatureEntry {
  load(): Promise<CreateFeature>;
  /** The place that it draws. */
  readonly place?: PlaceId;
  /** It is loaded when a game opens that had help. */
  readonly resumesHelp?: boolean;
}

export type FeatureList = Readonly<Record<FeatureId, FeatureEntry>>;

/** Makes each feature once, when it is first needed. */
export class Features {
  readonly #made = new Map<CreateFeature, Feature>();
  readonly #loaded = new Map<FeatureEntry, Feature>();

  constructor(
    private readonly app: App,
    private readonly list: FeatureList,
  ) {}

  get<Made extends object>(create: CreateFeature<Made>): Made {
    if (!this.#made.has(create)) this.#made.set(create, create(this.app));
    return this.#made.get(create) as Made;
  }

  isLoaded(id: FeatureId): boolean {
    return this.#loaded.has(this.list[id]);
  }

  async load(id: FeatureId): Promise<void> {
    await this.#load(this.list[id]);
  }

  async loadPlace(place: PlaceId): Promise<void> {
    for (const entry of Object.values(this.list)) if (entry.place === place) await this.#load(entry);
  }

  async resumeHelp(desk: Desk): Promise<void> {
    const { marks, cursor } = desk.game.peek();
    const { help } = marks;
    if (!help) return;
    // The way to a pattern can begin at the solved cube, and a reconstruction is worth watching at its end.
    const isToPattern = help.method === "optimal" && cursor === help.from;
    if (desk.solved.peek() && !isToPattern && help.method !== "reconstruction") return;
    for (const entry of Object.values(this.list)) {
      if (entry.resumesHelp && !desk.activity.peek()) await (await this.#load(entry)).resumeHelp?.(desk);
    }
  }

  async #load(entry: FeatureEntry): Promise<Feature> {
    const feature: Feature = this.#loaded.get(entry) ?? this.get(await entry.load());
    await feature.ready;
    this.#loaded.set(entry, feature);
    return feature;
  }
}
