import { plural, text } from "../../core/language/text";

export const myCubeText = {
  heading: text("Show Mofang your cube", "让 Mofang 看看你的魔方", "讓 Mofang 看看你的方塊"),
  lead: text(
    "Then follow it, one move at a time. Any size from 2×2 to 7×7, in any colours.",
    "然后跟着一步一步转。二阶到七阶、任何配色都可以。",
    "然後跟著一步一步轉。二階到七階、任何配色都可以。",
  ),
  camera: text("Camera", "摄像头", "相機"),
  cameraNote: text(
    "Hold up two opposite corners, or each face",
    "把相对的两个角或每一面对着镜头",
    "把相對的兩個角或每一面對著鏡頭",
  ),
  photos: text("Photos", "照片", "照片"),
  photosNote: text(
    "Two from opposite corners, or one of each face",
    "相对的两个角各一张，或每面一张",
    "相對的兩個角各一張，或每面一張",
  ),
  paint: text("Paint or type", "手动填色", "手動填色"),
  paintNote: (size: number) =>
    text(
      `Enter a ${size}×${size} by mouse or keyboard`,
      `用鼠标或键盘输入 ${size}×${size} 的颜色`,
      `用滑鼠或鍵盤輸入 ${size}×${size} 的顏色`,
    ),
  haveSmartCube: text("I Have a Smart Cube", "我有智能魔方", "我有智慧方塊"),
  mixSmartCube: text(
    "Your smart cube is solved. Mix it up, and its solution appears when you pause.",
    "你的智能魔方已还原。把它打乱，一停手就会出现解法。",
    "你的智慧方塊已還原。把它打亂，一停手就會出現解法。",
  ),
  carryOn: text("Carry on", "接着上次", "接續上次"),
  solving: (size: number) =>
    text(`Solving a ${size}×${size}`, `还原 ${size}×${size}`, `還原 ${size}×${size}`),
  entering: (size: number) =>
    text(`Entering a ${size}×${size}`, `输入 ${size}×${size}`, `輸入 ${size}×${size}`),
  painted: (count: number, total: number) =>
    text(`${count} of ${plural(total, "sticker")}`, `已填 ${count}/${total} 格`, `已填 ${count}/${total} 格`),
};
