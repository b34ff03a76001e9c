import { type Text, text, verbatim } from "../../core/language/text";
import { type Puzzle, sizeOfPuzzle } from "../../core/timer/puzzle";

const NAMES: ReadonlyMap<Puzzle, Text> = new Map([
  ["333oh", text("3×3 One-Handed", "三阶单手", "三階單手")],
  ["333bf", text("3×3 Blindfolded", "三阶盲拧", "三階盲解")],
  ["444bf", text("4×4 Blindfolded", "四阶盲拧", "四階盲解")],
  ["555bf", text("5×5 Blindfolded", "五阶盲拧", "五階盲解")],
  ["333mbf", text("3×3 Multi-Blind", "三阶多盲", "三階多顆盲解")],
  ["333fm", text("3×3 Fewest Moves", "三阶最少步", "三階最少步數")],
  ["333ft", text("3×3 With Feet", "三阶脚拧", "三階腳解")],
  ["clock", text("Clock", "魔表", "魔錶")],
  ["minx", text("Megaminx", "五魔方", "五魔方")],
  ["pyram", text("Pyraminx", "金字塔", "金字塔")],
  ["skewb", text("Skewb", "斜转", "斜轉")],
  ["sq1", verbatim("Square-1")],
]);

export function puzzleName(puzzle: Puzzle): Text {
  const size = sizeOfPuzzle(puzzle);
  return NAMES.get(puzzle) ?? verbatim(size ? `${size}×${size}` : puzzle);
}
