import { tableText } from "../../../src-renderer/shared/i18n/large-table";
import type { Command } from "../command";
import { Failure, STATUS, wrongUsage } from "../failure";
import { Searching, showStatus } from "../searching";
import type { Terminal } from "../terminal";

/** A terminal's line is rewritten; a log gets a new one for each tenth. */
function progressReporter(terminal: Terminal): (done: number) => void {
  let tenths = -1;
  return (done) => {
    const message = tableText.making(Math.floor(done * 100));
    showStatus(terminal, message);
    if (!process.stderr.isTTY && Math.floor(done * 10) > tenths) terminal.warn(message);
    tenths = Math.floor(done * 10);
  };
}

async function make({ store, shipped }: Searching, terminal: Terminal): Promise<void> {
  const { bytes, seconds, folder } = await store.status();
  const present = await store.load();
  if (!present.ok) terminal.warn(present.message);
  if (!present.ok || !present.value) {
    await terminal.print(terminal.say(tableText.cost(bytes, seconds)));
    const made = await store.make(shipped, {
      signal: new AbortController().signal,
      onProgress: progressReporter(terminal),
    });
    showStatus(terminal);
    if (!made.ok) throw new Failure(made.message);
  }
  await terminal.print(terminal.say(tableText.ready(folder)));
}

async function remove({ store }: Searching, terminal: Terminal): Promise<void> {
  const { state } = await store.status();
  const removed = await store.remove();
  if (!removed.ok) throw new Failure(removed.message);
  await terminal.print(terminal.say(state === "absent" ? tableText.absent : tableText.removed));
}

export const tables: Command = {
  options: ["make", "remove", "threads"],
  mostFiles: 0,
  async run(args, terminal) {
    if (args.has("make") === args.has("remove")) throw wrongUsage(tableText.makeOrRemove);
    await (args.has("make") ? make : remove)(new Searching(args, terminal), terminal);
    return STATUS.done;
  },
};
