import { EVENTS, type EventId } from "../../src-renderer/core/timer/events";

const squeezed = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    // A spreadsheet takes 333 for a number.
    .replace(/^\s*(\d+)[.,]0+\s*$/, "$1")
    .replace(/[\s\p{M}\-_()]|cube|cubo|wurfel|魔方(?!$)|方塊/gu, "")
    .replace(/([2-7])(?:[x×*х]\1){1,2}|([2-7])[阶階]/u, (_, size, order) => (size ?? order).repeat(3))
    .replace(/[二三四五六七][阶階](?:魔方)?/, (order) =>
      String("二三四五六七".indexOf(order[0]) + 2).repeat(3),
    );

/** What cubers and other timers call an event, besides its id and its names. */
const NICKNAMES: Readonly<Record<EventId, string>> = {
  222: "pocket",
  333: "rubik's rubiks",
  "333oh": "oh 3oh onehanded 单手 單手",
  "333bf": "bld 3bld 333bld blind blindfolded 333blind 三盲",
  "444bf": "4bld 四盲",
  "555bf": "5bld 五盲",
  "333mbf": "mbld multi multiblind 333mbld 多盲",
  "333fm": "fmc fewestmoves 333fmc 最少步",
  minx: "мегаминкс メガミンクス 메가밍크스",
  pyram: "pyramix piraminx pyramide piramide пирамидка ピラミンクス 피라밍크스",
  skewb: "скьюб スキューブ 스큐브",
  sq1: "squan square1 squareone",
  clock: "rubik'sclock",
};

const BY_NAME: ReadonlyMap<string, EventId> = new Map(
  EVENTS.flatMap(({ id, name, otherIds }) =>
    [id, ...otherIds, ...Object.values(name), ...(NICKNAMES[id]?.split(" ") ?? [])].map(
      (each) => [squeezed(each), id] as const,
    ),
  ),
);

/** The event that a timer or a person means by `333`, `3x3x3 OH` or `金字塔`. */
export function eventNamed(name: string): EventId | undefined {
  return BY_NAME.get(name) ?? (name === "" || name.length > 40 ? undefined : BY_NAME.get(squeezed(name)));
}

/** A puzzle that we do not know keeps its name. */
export function puzzleNamed(name: string): EventId {
  return eventNamed(name) ?? name.normalize("NFKC").trim();
}
