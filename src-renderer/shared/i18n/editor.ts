import type { Face } from "../../core/cube/face";
import { type Text, text } from "./text";

/** How to get to each face from the one entered before it. */
export const regripText: Readonly<Record<Face, Text>> = {
  F: text(
    "Hold your cube with any face towards you.",
    "拿起魔方，任选一面朝向自己。",
    "拿起方塊，任選一面朝向自己。",
  ),
  R: text("Turn the whole cube to the left.", "把整个魔方向左转。", "把整顆方塊向左轉。"),
  B: text("Turn it to the left again.", "再向左转一次。", "再向左轉一次。"),
  L: text("Turn it to the left once more.", "第三次向左转。", "第三次向左轉。"),
  U: text(
    "Turn left to the first face, then tip the top towards you.",
    "向左转回第一面，再把顶面翻向自己。",
    "向左轉回第一面，再把頂面翻向自己。",
  ),
  D: text(
    "Tip back to the first face, then on until the bottom faces you.",
    "翻回第一面，再继续翻到底面朝向自己。",
    "翻回第一面，再繼續翻到底面朝向自己。",
  ),
};

export const editorText = {
  title: text("Your Own Cube", "你的魔方", "你的魔術方塊"),
  face: (number: number, name: Text) =>
    text(
      `Face ${number} of 6: ${name.en}`,
      `第 ${number} 面（共 6 面）：${name.cn}`,
      `第 ${number} 面（共 6 面）：${name.tw}`,
    ),
  centres: (front: Text, top: Text) =>
    text(
      `The ${front.en} centre faces you, with ${top.en} on top.`,
      `${front.cn}中心块朝向自己，${top.cn}中心块朝上。`,
      `${front.tw}中心塊朝向自己，${top.tw}中心塊朝上。`,
    ),
  howToPaint: text(
    "Pick a colour and click stickers, or type the colours' letters row by row. A dot marks a sticker that the others force.",
    "选一种颜色再点击色块，或逐行键入颜色的字母。带圆点的色块是推算出来的。",
    "選一種顏色再點選色塊，或逐列輸入顏色的字母。帶圓點的色塊是推算出來的。",
  ),
  brush: (colour: Text, key: string, left: number) =>
    text(
      `${colour.en}, key ${key}: ${left} left`,
      `${colour.cn}，按键 ${key}：还剩 ${left} 个`,
      `${colour.tw}，按鍵 ${key}：還剩 ${left} 個`,
    ),
  colours: text("Colours", "颜色", "顏色"),
  eraser: text("Eraser", "橡皮", "橡皮擦"),
  clear: text("Clear", "清空", "清除"),
  unpainted: text("not painted", "未填色", "未填色"),
  sticker: (face: Text, row: number, column: number, colour: Text) =>
    text(
      `${face.en}, row ${row}, column ${column}: ${colour.en}`,
      `${face.cn}第 ${row} 行第 ${column} 列：${colour.cn}`,
      `${face.tw}第 ${row} 列第 ${column} 欄：${colour.tw}`,
    ),
  otherColours: text("My cube has other colours", "我的魔方是别的颜色", "我的方塊是別的顏色"),
  colourNumber: (number: number) => text(`Colour ${number}`, `颜色 ${number}`, `顏色 ${number}`),
  solvable: text("This cube can be solved.", "这个魔方可以还原。", "這顆方塊可以還原。"),
  solvableAsFilled: text(
    "Filled in at the dot, it can be solved. Check it there.",
    "补上带圆点的色块后可以还原，请核对该处。",
    "補上帶圓點的色塊後可以還原，請核對該處。",
  ),
  holdAsFirst: text(
    "Hold it as you did for the first face, and choose:",
    "按输入第一面时的方向拿好，然后选择：",
    "依輸入第一面時的方向拿好，然後選擇：",
  ),
  lesson: text("Lesson", "七步教学", "七步教學"),
  justPlay: text("Just play", "自己玩", "自己玩"),
  impossible: text(
    "This cube cannot be solved as entered.",
    "按目前的输入，这个魔方无法还原。",
    "依目前的輸入，這顆方塊無法還原。",
  ),
  likelySlips: text(
    "Likely slips: check your cube, then click one.",
    "可能输错了：对照魔方后点击即可修正。",
    "可能輸入錯了：對照方塊後點一下即可修正。",
  ),
};
