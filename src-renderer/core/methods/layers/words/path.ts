import { text } from "../../../language/text";
import type { Setting } from "../../../teaching/words";

export const layersPathText = {
  findPetal: ({ first, last }: Setting) =>
    text(
      `You begin with a daisy: four ${first.en} petals round the ${last.en} centre. A petal is a top edge with ${first.en} facing up. Click one.`,
      `先拼一朵小花：四片${first.cn}花瓣围着${last.cn}中心块。花瓣就是顶层${first.cn}朝上的棱块。点一片花瓣。`,
      `先拼一朵小花：四片${first.tw}花瓣圍著${last.tw}中心塊。花瓣就是頂層${first.tw}朝上的邊塊。點一片花瓣。`,
    ),
  petalFound: text(
    "Its side colour doesn't matter yet, and nor do the corners.",
    "它侧面的颜色先不用管，角块也不用管。",
    "它側面的顏色先不用管，角塊也不用管。",
  ),
  introduction: text(
    "The method of the leaflet in the box and of most videos: a cross first, and seven algorithms. For you if you have begun one of those, or want to get fast.",
    "说明书和大多数视频教的方法：先拼十字，七个公式。适合已经跟着学过一点，或者以后想提速的人。",
    "說明書和大多數影片教的方法：先拼十字，七個公式。適合已經跟著學過一點，或是以後想加快速度的人。",
  ),
  daisy: text("The daisy", "小花", "小花"),
};
