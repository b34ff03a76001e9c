import { text } from "../../core/language/text";
import type { Reconstruction } from "../../core/review/reconstruction";
import type { EventId } from "../../core/timer/events";
import { type CommandTable, takes } from "./command";

export const REVIEW_COMMANDS = {
  /** Without a solve, it asks for one as text. A solve without moves gets the best cross of its scramble. */
  "review.open": {
    name: text("Review a Reconstruction…", "复盘一段解法…", "復盤一段解法…"),
    argument: takes<Reconstruction>(),
  },
  "review.game": {
    name: text("Review These Moves", "复盘当前解法", "復盤目前解法"),
    needs: ["playing", "hasScramble", "hasSolution"],
  },
  /** Without an event, that of the cube on show. */
  "review.advice": {
    name: text("What to Practise", "该练什么", "該練什麼"),
    place: "timer",
    argument: takes<EventId>(),
  },
  /** These take a solve's id. Without one, they copy the latest solve of the cube on show. */
  "review.copyText": {
    name: text("Copy the Solve as Text", "把这次还原复制为文字", "把這次還原複製為文字"),
    argument: takes<string>(),
  },
  "review.copyLink": {
    name: text("Copy the Solve as a Link", "把这次还原复制为链接", "把這次還原複製為連結"),
    argument: takes<string>(),
  },
} as const satisfies CommandTable;
