import { withoutTimes } from "../../core/cube/reading/timer-list";
import { movesIn } from "../../core/review/reconstruction";
import { drawScrambled } from "../../core/timer/drawing";
import type { TimedEvent } from "../../core/timer/events";
import { CUBE_COUNTS, joinScrambles } from "../../core/timer/multi-blind";

/** A long list that begins well is taken on trust, so that pasting it is quick. */
const MOST_CHECKED = 100;
const NUMBER = /^\s*\d+[.)]\s+/;

/** A line for each scramble, without any numbers and times. Megaminx has a scramble of seven lines. */
function scramblesIn(text: string, { id }: TimedEvent): string[] {
  const plain = text
    .normalize("NFKC")
    .replace(/[’‘′`]/g, "'")
    .replaceAll("−", "-")
    .replace(/\r\n?/g, "\n");
  const isList = id !== "minx" || NUMBER.test(plain) || /\n\d+[.)]\s/.test(plain);
  const parts = isList ? plain.split(id === "minx" ? /\n(?=\d+[.)]\s)/ : "\n") : [plain];
  const numbered = parts.filter((part) => NUMBER.test(part));
  return (numbered.length > 0 ? numbered : parts)
    .map((part) =>
      withoutTimes(part)
        .replace(NUMBER, "")
        .replace(/[^\S\n]+/g, " ")
        .replace(/ ?\n ?/g, "\n")
        .trim(),
    )
    .filter((part) => part !== "");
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
