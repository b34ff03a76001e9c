import type { PatternId } from "../../core/cube/patterns";
import { type Text, text } from "../../core/language/text";

export const patternNames: Readonly<Record<PatternId, Text>> = {
  checkerboard: text("Checkerboard", "棋盘格", "棋盤格"),
  "six-spots": text("Six spots", "六面回字", "六面回字"),
  "four-spots": text("Four spots", "四面回字", "四面回字"),
  "cube-in-cube": text("Cube in a cube", "大小魔方", "大小方塊"),
  "cube-in-cube-in-cube": text("Cube in a cube in a cube", "大中小魔方", "大中小方塊"),
  superflip: text("Superflip", "超级翻转", "超級翻轉"),
  "six-crosses": text("Six crosses", "六面十字", "六面十字"),
  stripes: text("Stripes", "六面彩条", "六面彩條"),
  "six-ts": text("Six Ts", "六面 T 字", "六面 T 字"),
  anaconda: text("Anaconda", "蟒蛇", "蟒蛇"),
};
