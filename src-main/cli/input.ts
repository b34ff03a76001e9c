import { createReadStream } from "node:fs";
import { cli } from "../../src-renderer/shared/i18n/cli";
import { decodeText } from "../files/decode-text";
import { Failure } from "./failure";

const MOST_MEGABYTES = 16;

async function readBytes(file: string | undefined): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === undefined ? process.stdin : createReadStream(file)) {
      length += chunk.length;
      if (length > MOST_MEGABYTES * 2 ** 20) throw new Failure(cli.tooLarge(file, MOST_MEGABYTES));
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(cli.cannotRead(file, (error as NodeJS.ErrnoException).code ?? String(error)));
  }
  return Buffer.concat(chunks);
}

/** The text of a file, or of standard input without one. */
export async function readInput(file: string | undefined): Promise<string> {
  const text = decodeText(await readBytes(file));
  if (text === undefined) throw new Failure(cli.notText(file));
  return text;
}
