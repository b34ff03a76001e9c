import { text } from "../../language/text";
import type { CardWords } from "../words";

export const oneTurnCard: CardWords = {
  title: text("One turn", "只差一下", "只差一下"),
  look: text("Only one layer is out of line.", "只有一层没对齐。", "只有一層沒對齊。"),
  hold: text("Turn it until it matches the rest.", "把它转到对齐。", "把它轉到對齊。"),
  result: text("The cube is solved.", "魔方就还原了。", "方塊就還原了。"),
  why: text(
    "Everything else is in place, so no method is needed.",
    "别的都拼好了，用不着公式。",
    "其他都拼好了，用不到公式。",
  ),
};
