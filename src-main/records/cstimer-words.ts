// Where csTimer writes a thing in another way than we do.
import { EVENTS, type EventId, eventOf } from "../../src-renderer/core/timer/events";
import type { Session, Solve } from "../../src-renderer/core/timer/solve";
import { puzzleNamed } from "./puzzle-names";

/** Its scramble types that are another way of scrambling a whole puzzle. */
const WHOLE: Readonly<Record<EventId, string>> = {
  222: "222o 2223 2226 222nb",
  333: "333o",
  444: "444o 444m 444yj",
  666: "666si 666s 666p",
  777: "777si 777s 777p",
  pyram: "pyro pyrm pyrsm pyrnb",
  skewb: "skb skbo skbnb",
  sq1: "sq1h sq1t",
  clock: "clk clko clkc clke clkwcab clknf",
  minx: "mgmc mgmo mgmso",
  fto: "ftoso",
  "333bf": "nocache_333bldspec",
};

/** Those that scramble only a part of a puzzle say which by how they begin, except on the 3×3. */
const PARTS: readonly (readonly [EventId, RegExp])[] = [
  ["222", /^222\w/],
  ["444", /^(?:444\w|4edge$|RrUu$)/],
  ["555", /^5edge$/],
  ["666", /^6edge$/],
  ["777", /^7edge$/],
  ["pyram", /^pyr/],
  ["sq1", /^sq/],
  ["fto", /^fto\w/],
  ["333", /^(?:333\w|nocache_333|[23]gen|easy|eo|lse|mt\w)|^\w{0,2}l[ls]$/],
  ["333", /^(?:edges|corners|f2l|lsll2|roux|RrU|half|sbrx)$/],
];

export function eventOfType(type: string): Pick<Session, "puzzle" | "subset"> {
  const named = puzzleNamed(type) || "333";
  if (EVENTS.some(({ id }) => id === named)) return { puzzle: named };
  const whole = Object.keys(WHOLE).find((event) => WHOLE[event].split(" ").includes(type));
  const [part] = PARTS.find(([, pattern]) => pattern.test(type)) ?? [];
  return !whole && part ? { puzzle: part, subset: type } : { puzzle: whole ?? named };
}

export function typeOf({ puzzle, subset }: Session): string {
  return subset ?? eventOf(puzzle).otherIds[0] ?? puzzle;
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;", "\u00a0": "&nbsp;" };
const CHARACTERS = new Map(Object.entries(ENTITIES).map(([character, entity]) => [entity, character]));

/** It shows a session's name as HTML. */
export function toName(name: string): string {
  return name.replace(/[&<>]/g, (character) => ENTITIES[character as keyof typeof ENTITIES]);
}

export function fromName(name: string): string {
  return name.replace(/&#?\w+;/g, (entity) => CHARACTERS.get(entity) ?? entity);
}

/** It reads `2R` as `Rw`. The second layer alone is `2-2Rw`. */
export function toMoves(moves: string): string {
  return moves.replace(/(?<=^|\s)(\d)([URFDLB])(?=[2']*(?:\s|$))/g, "$1-$1$2w");
}

export function fromMoves(moves: string): string {
  return moves.replace(/(?<=^|\s)(\d)-\1([URFDLB])w/g, "$1$2");
}

/** It has no place for a multi-blind's cubes, so its users begin the comment with them. */
export function toComment({ comment, cubes }: Solve): string {
  return cubes ? `${cubes.solved}/${cubes.attempted} ${comment}`.trimEnd() : comment;
}

export function fromComment(comment: string, puzzle: EventId): Pick<Solve, "comment" | "cubes"> {
  const match = puzzle === "333mbf" ? /^(\d{1,3})\/(\d{1,3})(?: |$)/.exec(comment) : null;
  const cubes = { solved: Number(match?.[1]), attempted: Number(match?.[2]) };
  return match && cubes.solved <= cubes.attempted
    ? { comment: comment.slice(match[0].length), cubes }
    : { comment };
}
