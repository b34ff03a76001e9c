import * as v from "valibot";
import { COLOURS } from "../../core/cube/colour";
import { FACES, mapFaces } from "../../core/cube/face";
import { SIZES } from "../../core/cube/state";
import type { Text } from "../../core/language/text";
import { causes } from "../i18n/files";

export const sizeSchema = v.picklist(SIZES);
export const faceSchema = v.picklist(FACES);
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const paletteSchema = v.object(mapFaces(() => v.picklist(COLOURS)));

/** Turns a document of one version into the next. It gets unchecked JSON, and throws if that is wrong. */
export type Upgrade = (document: Readonly<Record<string, unknown>>) => Record<string, unknown>;

/** The upgrade to a version that only allows more than the one before. */
export const unchanged: Upgrade = (document) => document;

/** One kind of versioned JSON document. */
export interface StoredFormat<T> {
  readonly name: string;
  /** From version 1 to 2, from 2 to 3, and so on. Adding one is the only way to raise the version. */
  readonly upgrades: readonly Upgrade[];
  /** What to call it in a message. */
  readonly kind: Text;
  /** Describes the latest version. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Names a limit that the document exceeds, before the schema spends time on it. */
  readonly excess?: (document: unknown) => Text | undefined;
}

/** Why a document cannot be used. Only a damaged one may be moved or replaced. */
export type Flaw = "damaged" | "newer" | "unreadable";

/** A failure's message is the cause alone: the caller knows the file. */
export type Reading<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly flaw: Flaw; readonly message: Text };

export function flawed(flaw: Flaw, message: Text): Reading<never> {
  return { ok: false, flaw, message };
}

export function versionOf({ upgrades }: StoredFormat<unknown>): number {
  return upgrades.length + 1;
}

export function labelled<T>(format: StoredFormat<T>, content: T): T & { format: string; version: number } {
  return { format: format.name, version: versionOf(format), ...content };
}

export function serialise<T>(format: StoredFormat<T>, content: T, indent?: number): string {
  return `${JSON.stringify(labelled(format, content), undefined, indent)}\n`;
}

const labelSchema = v.object({ format: v.string(), version: v.unknown() });

function checked<T>(format: StoredFormat<T>, document: unknown): Reading<T> {
  const excess = format.excess?.(document);
  if (excess) return flawed("unreadable", excess);
  const parsed = v.safeParse(format.schema, document, { abortEarly: true });
  if (parsed.success) return { ok: true, value: parsed.output };
  return flawed("damaged", causes.damaged(v.getDotPath(parsed.issues[0]) ?? parsed.issues[0].message));
}

/** Upgrades and checks a document that carries its format and version. */
export function readLabelled<T>(format: StoredFormat<T>, document: unknown): Reading<T> {
  if (!v.is(labelSchema, document) || document.format !== format.name)
    return flawed("damaged", causes.foreign(format.kind));
  const { version } = document;
  if (typeof version === "number" && version > versionOf(format))
    return flawed("newer", causes.newer(version));
  if (!v.is(countSchema, version) || version === 0) return flawed("damaged", causes.damaged("version"));
  try {
    const upgrades = format.upgrades.slice(version - 1);
    return checked(
      format,
      upgrades.reduce<Record<string, unknown>>((older, upgrade) => upgrade(older), document),
    );
  } catch {
    return flawed("damaged", causes.cutShort);
  }
}

export function deserialise<T>(format: StoredFormat<T>, source: string): Reading<T> {
  const json = source.trim();
  if (json === "") return flawed("damaged", causes.empty);
  try {
    return readLabelled(format, JSON.parse(json));
  } catch {
    return flawed("damaged", json.startsWith("{") ? causes.cutShort : causes.foreign(format.kind));
  }
}
