// A solve written out: as lines with their comments, and as a link.
import type { Move } from "./move";
import { formatMove } from "./notation";
import type { Comment } from "./reading/reconstruction";
import type { Size } from "./state";

/** The moves from `from` up to `to`, and what is said of them. */
export interface Line {
  readonly from: number;
  readonly to: number;
  readonly comment?: string;
}

export function linesOf(moveCount: number, comments: readonly Comment[]): Line[] {
  const lines = comments.map(
    ({ at, text }, index): Line => ({ from: comments[index - 1]?.at ?? 0, to: at, comment: text }),
  );
  const from = comments.at(-1)?.at ?? 0;
  return from < moveCount ? [...lines, { from, to: moveCount }] : lines;
}

export function writeSolve(names: readonly string[], comments: readonly Comment[]): string {
  return linesOf(names.length, comments)
    .map(({ from, to, comment }) => [...names.slice(from, to), ...(comment ? ["//", comment] : [])].join(" "))
    .join("\n");
}

/** Also escapes what a chat or a forum would cut off the end of a link. */
function encoded(value: string): string {
  const hex = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(value.replace(/\p{Cs}/gu, "?"))
    .replace(/['()!*.]/g, hex)
    .replaceAll("%20", "+");
}

export function twizzleLink(
  size: Size,
  setup: readonly Move[],
  moves: readonly Move[],
  comments: readonly Comment[],
): string {
  const names = (list: readonly Move[]): string[] => list.map((move) => formatMove(size, move));
  const fields = {
    puzzle: `${size}x${size}x${size}`,
    "setup-alg": names(setup).join(" "),
    alg: writeSolve(names(moves), comments),
  };
  const query = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}=${encoded(value)}` : []));
  return `https://alpha.twizzle.net/edit/?${query.join("&")}`;
}
