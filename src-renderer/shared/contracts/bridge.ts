import type { GenericSchema, InferOutput } from "valibot";

export const CHANNELS = { request: "mofang:request", event: "mofang:event", drop: "mofang:drop" } as const;

/** All that the preload gives a page, as `window.mofang`. */
export interface Bridge {
  request(name: string, payload: unknown): Promise<unknown>;
  listen(listener: (name: string, payload: unknown) => void): void;
  /** Takes a `File` from a drop. Its path is looked up outside the page, which cannot name one. */
  openDropped(file: unknown): void;
}

/** What one page and the main process may say to each other. */
export interface Contract {
  /** The schema of each request's payload, checked in the main process. */
  readonly requests: Readonly<Record<string, GenericSchema>>;
  readonly replies: object;
  readonly events: object;
}

export type Payload<C extends Contract, Name extends keyof C["requests"]> = InferOutput<C["requests"][Name]>;
export type Reply<C extends Contract, Name> = Name extends keyof C["replies"] ? C["replies"][Name] : unknown;
export type Listeners<C extends Contract> = {
  readonly [Name in keyof C["events"]]?: (payload: C["events"][Name]) => void;
};

export interface MainProcess<C extends Contract> {
  request<Name extends keyof C["requests"] & string>(
    name: Name,
    payload: Payload<C, Name>,
  ): Promise<Reply<C, Name>>;
  /** Events wait in the main process until this is first called. */
  listen(listeners: Listeners<C>): void;
  openDropped: Bridge["openDropped"];
}

/** The page's typed end of the bridge. */
export function connect<C extends Contract>(): MainProcess<C> {
  const bridge = (globalThis as unknown as { mofang: Bridge }).mofang;
  return {
    request: (name, payload) => bridge.request(name, payload) as Promise<never>,
    listen: (listeners) =>
      bridge.listen((name, payload) => listeners[name as keyof C["events"]]?.(payload as never)),
    openDropped: (file) => bridge.openDropped(file),
  };
}
