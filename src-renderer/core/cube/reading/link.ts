// Links to alg.cubing.net, Twizzle and CubeDB, which carry their moves in the address.
import { SIZES, type Size } from "../state";
import type { MoveError } from "./move-error";

export interface Link {
  readonly size: Size;
  readonly setup: string;
  readonly moves: string;
  /** The moves lead to the set-up's position, as when a site shows an algorithm solving its case. */
  readonly endsAtSetup: boolean;
}

type Query = ReadonlyMap<string, string>;

const ADDRESS =
  /(?:https?:\/\/|(?<![\w./-])(?=(?:[\w-]{1,20}\.)?(?:cubing|twizzle|cubedb)\.net\b))([\w.-]+)([^\s<>"]*)/gi;
const SITE = /(?:^|\.)(alg\.cubing|twizzle|cubedb)\.net$/i;

/** A stray percent sign stays as it is. */
function decoded(value: string): string {
  return value.replaceAll("+", " ").replace(/(?:%[\da-f]{2})+/gi, (bytes) => {
    try {
      return decodeURIComponent(bytes);
    } catch {
      return bytes;
    }
  });
}

/** Leaves out what closes the sentence or the brackets that the address stands in. */
function withoutClosing(path: string, before: string): string {
  const closing = { "(": ")", "[": "]", "`": "`" }[before];
  const trimmed = path.replace(/[.,;!?。，]{1,3}$/, "");
  return closing && trimmed.endsWith(closing) ? trimmed.slice(0, -1) : trimmed;
}

function queryOf(path: string): Query {
  const query = path.includes("?") ? path.slice(path.indexOf("?") + 1) : "";
  const pairs = query
    .replaceAll("&amp;", "&")
    .replace(/(?<!&)#.*/, "")
    .split(/&(?!#)/);
  return new Map(pairs.map((pair) => [pair.split("=")[0], decoded(pair.slice(pair.indexOf("=") + 1))]));
}

/** alg.cubing.net and CubeDB write a space as _ and a prime as -, and escape the real ones. */
function unescaped(value = ""): string {
  return value
    .replaceAll("_", " ")
    .replace(/(?<!(?<![a-z\d)\]])\d)-|-(?!\d)/gi, "'")
    .replaceAll("&#45;", "-")
    .replaceAll("&#95;", "_")
    .replaceAll("&#2b;", "+");
}

function partsOf(site: string, query: Query): Omit<Link, "size"> {
  if (site === "twizzle") {
    const endsAtSetup = query.get("setup-anchor") === "end";
    return { setup: query.get("setup-alg") ?? "", moves: query.get("alg") ?? "", endsAtSetup };
  }
  return {
    setup: unescaped(query.get("setup") ?? query.get("scramble") ?? query.get("ini")),
    moves: unescaped(query.get("alg")),
    endsAtSetup: /^alg$|end-with-setup/.test(query.get("type") ?? ""),
  };
}

/** "4x4x4", "4x4", "444" or "4". */
function sizeNamed(puzzle: string): Size | undefined {
  return SIZES.find((size) => new RegExp(`^(?:${size}[x×]?){1,3}$`, "i").test(puzzle));
}

/** The first link in a text, or why it cannot be read; nothing if there is none. */
export function findLink(text: string): Link | MoveError | undefined {
  const addresses = [...text.matchAll(ADDRESS)];
  const address =
    addresses.find(([, host, path]) => SITE.test(host) && path.includes("?")) ?? addresses.at(0);
  if (!address) return undefined;
  const [whole, host, path] = address;
  const place = { offset: address.index, length: whole.length };
  const site = SITE.exec(host)?.[1].toLowerCase();
  if (!site) return { kind: "unknown-link", ...place };
  const query = queryOf(withoutClosing(path, text.charAt(address.index - 1)));
  const size = sizeNamed(query.get("puzzle") || query.get("cube") || query.get("puzzle-description") || "3");
  if (!size) return { kind: "other-puzzle", ...place };
  const parts = partsOf(site, query);
  return (parts.setup + parts.moves).trim() === "" ? { kind: "empty-link", ...place } : { size, ...parts };
}
