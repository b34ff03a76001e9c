import { text } from "../language/text";

export const pathText = {
  wholeStep: text("The whole step", "整步练习", "整步練習"),
  wholeCube: text("The whole cube", "还原整个魔方", "還原整顆方塊"),
  together: text("With the tutor", "跟着教练做", "跟著教練做"),
  alone: text("All by yourself", "自己来", "自己來"),
};
