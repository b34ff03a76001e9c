import { text } from "../../../language/text";

export const smallCubesText = {
  basics: text("First, get to know it", "先认识它", "先認識它"),
  introduction: text(
    "Seven steps, a few minutes at a time. Most videos begin with a cross; this method begins with the corners.",
    "一共七步，每次学几分钟就好。大多数视频从十字开始，这里先拼角块。",
    "一共七步，每次學幾分鐘就好。大多數影片從十字開始，這裡先拼角塊。",
  ),
  pocketIntroduction: text(
    "The 2×2 has only corners, so it takes just three steps and five algorithms.",
    "2×2 只有角块，三步、五个公式就能还原。",
    "2×2 只有角塊，三步、五個公式就能還原。",
  ),
};
