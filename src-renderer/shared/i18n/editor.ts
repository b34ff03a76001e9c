import type { Face } from "../../core/cube/face";
import { plural, type Text, text } from "../../core/language/text";

/** How to bring each face towards you, so that it reads as it lies in the net. */
export const regripText: Readonly<Record<Face, Text>> = {
  F: text(
    "Choose any side as the front, and hold it towards you.",
    "任选一面作为前面，让它朝向自己。",
    "任選一面當作前面，讓它朝向自己。",
  ),
  R: text(
    "Turn the whole cube to the side right of the front. The top stays on top.",
    "整个转到前面右边的那一面，顶面保持朝上。",
    "整顆轉到前面右邊的那一面，頂面保持朝上。",
  ),
  B: text(
    "Turn the whole cube to the side opposite the front. The top stays on top.",
    "整个转到与前面相对的那一面，顶面保持朝上。",
    "整顆轉到與前面相對的那一面，頂面保持朝上。",
  ),
  L: text(
    "Turn the whole cube to the side left of the front. The top stays on top.",
    "整个转到前面左边的那一面，顶面保持朝上。",
    "整顆轉到前面左邊的那一面，頂面保持朝上。",
  ),
  U: text(
    "From the front, tip the top towards you.",
    "先让前面朝向自己，再把顶面翻向自己。",
    "先讓前面朝向自己，再把頂面翻向自己。",
  ),
  D: text(
    "From the front, tip the bottom towards you.",
    "先让前面朝向自己，再把底面翻向自己。",
    "先讓前面朝向自己，再把底面翻向自己。",
  ),
};

export const editorText = {
  title: text("Your Cube", "你的魔方", "你的方塊"),
  faces: text("Faces", "各面", "各面"),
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
  findFace: text("Find this face on your cube.", "在你的魔方上找到这一面。", "在你的方塊上找到這一面。"),
  howToPaint: text(
    "Pick a colour and click or drag, or type the colours’ letters row by row.",
    "选一种颜色后点击或拖动，也可以逐行键入颜色的字母。",
    "選一種顏色後點選或拖曳，也可以逐列輸入顏色的字母。",
  ),
  forced: text(
    "A dot marks a sticker worked out from the others. Check it against your cube.",
    "带圆点的色块是推算出来的，请对照魔方看一眼。",
    "帶圓點的色塊是推算出來的，請對照方塊看一眼。",
  ),
  nextFace: text("Next face", "下一面", "下一面"),
  brush: (colour: Text, key: string) =>
    text(`${colour.en}, key ${key}`, `${colour.cn}，按键 ${key}`, `${colour.tw}，按鍵 ${key}`),
  left: (count: number) => text(`: ${count} left`, `：还剩 ${count} 个`, `：還剩 ${count} 個`),
  colours: text("Colours", "颜色", "顏色"),
  eraser: text("Eraser", "橡皮", "橡皮擦"),
  clear: text("Clear", "清空", "清除"),
  back: text("Back", "返回", "返回"),
  unpainted: text("not painted", "未填色", "未填色"),
  sticker: (face: Text, row: number, column: number, colour: Text) =>
    text(
      `${face.en}, row ${row}, column ${column}: ${colour.en}`,
      `${face.cn}第 ${row} 行第 ${column} 列：${colour.cn}`,
      `${face.tw}第 ${row} 列第 ${column} 欄：${colour.tw}`,
    ),
  toCheck: text(" (check this)", "（请核对）", "（請核對）"),
  otherColours: text("My cube has other colours", "我的魔方是别的颜色", "我的方塊是別的顏色"),
  colourNumber: (number: number) => text(`Colour ${number}`, `颜色 ${number}`, `顏色 ${number}`),
  picture: (face: Text) => text(`Picture of the ${face.en} face`, `${face.cn}的照片`, `${face.tw}的照片`),
  retake: text("Retake this face", "重拍这一面", "重拍這一面"),
  otherFit: (number: number, count: number) =>
    text(
      `Try another fit (${number}/${count})`,
      `换一种拼法（${number}/${count}）`,
      `換一種拼法（${number}/${count}）`,
    ),
  isThisIt: text("Is this your cube?", "这是你的魔方吗？", "這是你的方塊嗎？"),
  fitsHelp: (count: number) =>
    text(
      `The faces fit together in ${count} ways. Hold yours as shown, and compare.`,
      `这六个面有 ${count} 种拼法。请照提示拿好魔方，对照一下。`,
      `這六個面有 ${count} 種拼法。請照提示拿好方塊，對照一下。`,
    ),
  doubts: (count: number) =>
    text(`Check ${plural(count, "sticker")}`, `请核对 ${count} 个色块`, `請核對 ${count} 個色塊`),
  doubtsHelp: text(
    "Those marked “?” were hard to read. Repaint any that are wrong.",
    "标有“?”的色块没看清，不对的请重新填色。",
    "標有「?」的色塊沒看清楚，不對的請重新填色。",
  ),
  checkSixth: text("Check the sixth face", "请核对第六面", "請核對第六面"),
  sixthHelp: text(
    "It was worked out from the other five. Repaint any sticker that differs.",
    "这一面是根据另外五面推算的，不对的请重新填色。",
    "這一面是根據另外五面推算的，不對的請重新填色。",
  ),
  takeSixth: text("Scan this face", "扫描这一面", "掃描這一面"),
  faceIsRight: text("This face is right", "这一面没问题", "這一面沒問題"),
  showMe: text("Show me", "带我去看", "帶我去看"),
  solvable: text("This cube can be solved.", "这个魔方可以还原。", "這顆方塊可以還原。"),
  solvedAlready: text("This cube is solved already.", "这个魔方已经还原了。", "這顆方塊已經還原了。"),
  solvableAsFilled: text(
    "Filled in at the dot, it can be solved. Check it there.",
    "补上带圆点的色块后可以还原，请核对该处。",
    "補上帶圓點的色塊後可以還原，請核對該處。",
  ),
  quickest: text("Quickest", "最快解法", "最快解法"),
  quickestNote: text("A few moves, nothing to learn", "步数很少，照着转就行", "步數很少，照著轉就好"),
  learn: text("Learn the method", "学会方法", "學會方法"),
  learnNote: text("More moves, each step explained", "步数多些，每一步都有讲解", "步數多些，每一步都有講解"),
  justPlay: text("Play with it on screen", "在屏幕上自己玩", "在螢幕上自己玩"),
  alreadyWrong: text("Something is wrong already.", "已填的色块有问题。", "已填的色塊有問題。"),
  impossible: text(
    "This cube cannot be solved as entered.",
    "按目前的输入，这个魔方无法还原。",
    "依目前的輸入，這顆方塊無法還原。",
  ),
  moreFaults: (count: number) =>
    text(plural(count, "more fault"), `另有 ${count} 个问题`, `另有 ${count} 個問題`),
  likelySlips: text(
    "Likeliest repairs. Choose one and compare it with your cube:",
    "最可能的修正。选一项，再对照魔方看看：",
    "最可能的修正。選一項，再對照方塊看看：",
  ),
  reallySo: text("If your cube really is like this", "如果实物确实如此", "如果實物確實如此"),
  remedied: text("Done, carry on", "弄好了，继续", "弄好了，繼續"),
  repair: text("Make this repair", "就这样修正", "就這樣修正"),
};
