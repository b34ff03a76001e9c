import type { Text } from "../../src-renderer/core/language/text";

export const STATUS = { done: 0, badInput: 1, wrongUsage: 2 } as const;

/** Ends a command with a message for its user. */
export class Failure extends Error {
  constructor(
    readonly text: Text,
    readonly status: number = STATUS.badInput,
  ) {
    super(text.en);
  }
}

export function wrongUsage(text: Text): Failure {
  return new Failure(text, STATUS.wrongUsage);
}
