import { withoutTimes } from "../../core/cube/reading/timer-list";
import { movesIn } from "../../core/review/reconstruction";
import { drawScrambled } from "../../core/timer/drawing";
import type { TimedEvent } from "../../core/timer/events";
import { CUBE_COUNTS, joinScrambles } from "../../core/timer/multi-blind";

/** A long list that begins well is taken on trust, so that pasting it is quick. */
const MOST_CHECKED = 100;
const NUMBER = /^\s*\d+[.)]\s+/;

function bare(entry: string): string {
  // With its space, a Square-1's (1, 0) is not taken for a time.
  const spaced = entry.replace(/\((-?\d), ?(-?\d)\)/g, "($1, $2)");
  const { text } = withoutTimes(spaced);
  const lines = text.replace(NUMBER, "").split("\n");
  return lines
    .map((line) => line.trim().replace(/\s+/g, " ").replaceAll(", ", ","))
    .join("\n")
    .trim();
}

/** A list's numbered entries, or else its lines. A Megaminx's scramble has several lines. */
function scramblesIn(text: string, { id }: TimedEvent): string[] {
  const plain = text
    .normalize("NFKC")
    .replace(/[’‘′`]/g, "'")
    .replaceAll("−", "-")
    .replace(/\r\n?/g, "\n");
  const entries = plain.split(id === "minx" ? /\n(?=\d+[.)]\s)/ : "\n");
  const numbered = entries.filter((entry) => NUMBER.test(entry));
  return (numbered.length > 0 ? numbered : entries).map(bare).filter((scramble) => scramble !== "");
}

/** The scrambles in a text, for an event that is not one cube; or else the first part that is none. */
export async function readOtherScrambles(
  text: string,
  event: TimedEvent,
): Promise<string[] | { wrong: string }> {
  const { drawing, score } = event;
  if (!event.scramble) return [text.trim()];
  const scrambles = scramblesIn(text, event);
  for (const scramble of scrambles.slice(0, MOST_CHECKED)) {
    const fits = drawing ? await drawScrambled(drawing, scramble) : movesIn(scramble, 3);
    if (!fits) return { wrong: scramble };
  }
  const { fewest, most } = score === "cubes" ? CUBE_COUNTS : { fewest: 1, most: Number.POSITIVE_INFINITY };
  if (scrambles.length < fewest || scrambles.length > most) return { wrong: text.trim() };
  return score === "cubes" ? [joinScrambles(scrambles)] : scrambles;
}
