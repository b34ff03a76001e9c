import type { BrowserWindow, IpcMainEvent, IpcMainInvokeEvent } from "electron";
import * as v from "valibot";
import type { Text } from "../../src-renderer/core/language/text";
import {
  CHANNELS,
  type Contract,
  type Payload,
  type Reply,
} from "../../src-renderer/shared/contracts/bridge";
import { causeOf, causes, fileText } from "../../src-renderer/shared/i18n/files";
import { ORIGIN } from "./protocol";

export type Handlers<C extends Contract> = {
  readonly [Name in keyof C["requests"]]: (
    payload: Payload<C, Name>,
  ) => Reply<C, Name> | Promise<Reply<C, Name>>;
};

export type Send<C extends Contract> = <Name extends keyof C["events"] & string>(
  name: Name,
  payload: C["events"][Name],
) => void;

interface Hooks {
  onDrop(file: string): void;
  /** Tells the player that a request has failed. */
  onFailure(message: Text): void;
}

export function failureMessage(error: unknown): Text {
  const field = v.isValiError(error) && (v.getDotPath(error.issues[0]) ?? error.issues[0].message);
  return fileText.requestFailed(field ? causes.invalid(field) : causeOf(error));
}

/**
 * Answers one window's requests, and gives the function that sends it events. A window is served
 * its own contract only, so the maze cannot ask for a save.
 */
export function serve<C extends Contract>(
  window: BrowserWindow,
  schemas: C["requests"],
  handlers: Handlers<C>,
  { onDrop, onFailure }: Hooks,
): Send<C> {
  const page = window.webContents;
  const isOurs = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    senderFrame !== null && senderFrame === page.mainFrame && senderFrame.origin === ORIGIN;

  page.ipc.handle(CHANNELS.request, async (event, name: unknown, payload: unknown) => {
    if (!isOurs(event) || typeof name !== "string" || !Object.hasOwn(schemas, name))
      throw new Error("Request refused");
    try {
      return await handlers[name](v.parse(schemas[name], payload));
    } catch (error) {
      onFailure(failureMessage(error));
      throw error;
    }
  });
  page.ipc.on(CHANNELS.drop, (event, file: unknown) => {
    if (isOurs(event) && typeof file === "string" && file !== "") onDrop(file);
  });

  let listening = false;
  const waiting: [string, unknown][] = [];
  const deliver = (): void => {
    if (!listening || page.isDestroyed()) return;
    for (const message of waiting.splice(0)) page.send(CHANNELS.event, ...message);
  };
  page.ipc.on(CHANNELS.event, (event) => {
    listening ||= isOurs(event);
    deliver();
  });
  const stopListening = (): void => {
    listening = false;
  };
  page.on("did-navigate", stopListening).on("render-process-gone", stopListening);

  return (name, payload) => {
    waiting.push([name, payload]);
    deliver();
  };
}
