// A feature keeps a small document of its own by adding one file: shared/documents/NAME.ts, whose
// default export is a DocumentFormat named "mofang-NAME".
import * as v from "valibot";
import type { StoredFormat } from "../formats/stored-format";

/** The content is an object with no `format` or `version` field of its own. */
export interface DocumentFormat<T extends object> extends StoredFormat<T> {
  /** Adds to what is here what a backup has besides. Without it, a backup's is taken only where there is none. */
  merge?(here: T, restored: T): T;
}

export const DOCUMENT_REQUESTS = {
  loadDocument: v.string(),
  storeDocument: v.object({ name: v.string(), content: v.looseObject({}) }),
};

export interface DocumentEvents {
  /** Restoring a backup has changed the document of this name, which should be loaded again. */
  readonly documentRestored: string;
}

type Requester = {
  request(name: "loadDocument", payload: string): Promise<unknown>;
  request(
    name: "storeDocument",
    payload: { name: string; content: Record<string, unknown> },
  ): Promise<unknown>;
};

/** Gives nothing where none is stored, or none can be read. The main process has checked and upgraded it. */
export function loadDocument<T extends object>(
  main: Requester,
  { name }: DocumentFormat<T>,
): Promise<T | undefined> {
  return main.request("loadDocument", name) as Promise<T | undefined>;
}

export async function storeDocument<T extends object>(
  main: Requester,
  { name }: DocumentFormat<T>,
  content: T,
): Promise<void> {
  await main.request("storeDocument", { name, content: content as Record<string, unknown> });
}
