import type { Text } from "../../core/language/text";

/** A value, or the message that tells the player why there is none. */
export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly message: Text };

export function success<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function failure(message: Text): Result<never> {
  return { ok: false, message };
}
