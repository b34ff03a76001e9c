import { text } from "../../../language/text";

export const smallCubesText = {
  introduction: text(
    "The original game's method: corners first, in short algorithms. For you if you like to work things out, and to solve it your own way.",
    "原版游戏的方法：先拼角块，公式短小。适合喜欢自己琢磨、想走一条不一样的路的人。",
    "原版遊戲的方法：先拼角塊，公式短小。適合喜歡自己琢磨、想走一條不一樣的路的人。",
  ),
  pocketIntroduction: text(
    "The 2×2 has only corners, so it takes just three steps and five algorithms.",
    "2×2 只有角块，三步、五个公式就能还原。",
    "2×2 只有角塊，三步、五個公式就能還原。",
  ),
};
