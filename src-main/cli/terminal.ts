import { type Language, type Text, translate } from "../../src-renderer/core/language/text";

/** Standard output and standard error, in the user's language. */
export class Terminal {
  constructor(private readonly language: Language) {}

  say(message: Text): string {
    return translate(message, this.language);
  }

  /** Waits until the line is taken, so that a long run notices a closed pipe. */
  print(line: string): Promise<void> {
    return new Promise((resolve) => process.stdout.write(`${line}\n`, () => setImmediate(resolve)));
  }

  warn(message: Text): void {
    process.stderr.write(`mofang: ${this.say(message)}\n`);
  }
}
