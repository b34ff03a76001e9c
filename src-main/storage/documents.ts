import { isDeepStrictEqual } from "node:util";
import type { Text } from "../../src-renderer/core/language/text";
import type { DocumentFormat } from "../../src-renderer/shared/contracts/documents";
import {
  deserialise,
  labelled,
  readLabelled,
  serialise,
} from "../../src-renderer/shared/formats/stored-format";
import { causes, fileKinds, fileText, Refusal } from "../../src-renderer/shared/i18n/files";
import type { Disk } from "./disk";

export type DocumentFormats = ReadonlyMap<string, () => Promise<DocumentFormat<object>>>;

type Labelled = { format: string };

interface Slot {
  readonly format: DocumentFormat<object>;
  readonly file: string;
  content?: object;
}

/** The small documents that features keep for themselves. */
export class Documents {
  readonly #slots = new Map<string, Promise<Slot>>();

  constructor(
    private readonly disk: Disk,
    private readonly formats: DocumentFormats,
  ) {}

  async load(name: string): Promise<object | undefined> {
    return (await this.#slotOf(name)).content;
  }

  async store(name: string, content: object): Promise<void> {
    this.#write(await this.#slotOf(name), content);
  }

  async all(): Promise<Labelled[]> {
    const slots = await Promise.all([...this.formats.keys()].map((name) => this.#slotOf(name)));
    return slots.flatMap(({ format, content }) => (content ? labelled(format, content) : []));
  }

  async restore(documents: readonly Labelled[]): Promise<{ changed: string[]; problems: Text[] }> {
    const changed: string[] = [];
    const problems: Text[] = [];
    for (const document of documents) {
      const slot = this.formats.has(document.format) ? await this.#slotOf(document.format) : undefined;
      const reading = slot && readLabelled(slot.format, document);
      if (!slot || !reading?.ok)
        problems.push(
          fileText.notRestored(
            document.format,
            reading?.ok === false ? reading.message : causes.foreign(fileKinds.document),
          ),
        );
      else if (this.#add(slot, reading.value)) changed.push(document.format);
    }
    return { changed, problems };
  }

  /** Settles once every store asked for so far has reached the queue. */
  async flush(): Promise<void> {
    await Promise.allSettled(this.#slots.values());
  }

  /** Takes from another version of a document what this one lacks, and says whether there was anything. */
  #add(slot: Slot, other: object): boolean {
    const merged = slot.content ? (slot.format.merge?.(slot.content, other) ?? slot.content) : other;
    if (isDeepStrictEqual(merged, slot.content)) return false;
    this.#write(slot, merged);
    return true;
  }

  #write(slot: Slot, content: object): void {
    const json = serialise(slot.format, content);
    const readBack = deserialise(slot.format, json);
    if (!readBack.ok) throw new Refusal(readBack.message);
    slot.content = readBack.value;
    this.disk.queue.write(slot.file, slot.file, json);
  }

  #slotOf(name: string): Promise<Slot> {
    const slot = this.#slots.get(name) ?? this.#open(name);
    this.#slots.set(name, slot);
    return slot;
  }

  async #open(name: string): Promise<Slot> {
    const format = await this.formats.get(name)?.();
    if (format?.name !== name) throw new Error(`No file in shared/documents is named after ${name}`);
    const { file, value, spare } = this.disk.open(`documents/${name.replace("mofang-", "")}.json`, format);
    const slot = { format, file, content: value };
    if (spare) {
      this.#add(slot, spare.value);
      this.disk.queue.remove(file, spare.file);
    }
    return slot;
  }
}
