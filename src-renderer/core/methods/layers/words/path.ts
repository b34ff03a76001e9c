import { text } from "../../../language/text";

export const layersPathText = {
  introduction: text(
    "The method of the leaflet in the box and of most videos: a cross first, and seven algorithms. For you if you have begun one of those, or want to get fast.",
    "说明书和大多数视频教的方法：先拼十字，七个公式。适合已经跟着学过一点，或者以后想提速的人。",
    "說明書和大多數影片教的方法：先拼十字，七個公式。適合已經跟著學過一點，或是以後想加快速度的人。",
  ),
  daisy: text("The daisy", "小花", "小花"),
};
