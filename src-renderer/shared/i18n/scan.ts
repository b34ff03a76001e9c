import { plural, type Text, text } from "../../core/language/text";

/** What the command line and the window both say of a scan. */
export const scanText = {
  needsSix: (count: number): Text =>
    text(
      `A cube takes six faces, in six pictures or in two from opposite corners, and not ${count}.`,
      `需要六张图片，每面一张，或从相对的两个角各拍一张；现在共有 ${count} 个面。`,
      `需要六張圖片，每面一張，或從相對的兩個角各拍一張；現在共有 ${count} 個面。`,
    ),
  sixthIsOpen: text(
    "These five faces do not settle the sixth. Add a picture of it.",
    "凭这五面还推不出第六面，请补拍一张。",
    "憑這五面還推不出第六面，請補拍一張。",
  ),
  workedOut: (face: string): Text =>
    text(
      `The face ${face} was worked out from the other five. Compare it with the cube.`,
      `${face} 面是根据另外五面推算的，请对照魔方核对。`,
      `${face} 面是根據另外五面推算的，請對照魔術方塊核對。`,
    ),
  notOpposite: (name: string, other: string): Text =>
    text(
      `“${name}” and “${other}” have a face in common. Take one of them from the opposite corner.`,
      `“${name}”和“${other}”拍到了同一个面，请从相对的角重拍其中一张。`,
      `「${name}」和「${other}」拍到了同一個面，請從相對的角重拍其中一張。`,
    ),
  noCube: (name: string): Text =>
    text(
      `No face of a cube was found in “${name}”.`,
      `在“${name}”里没有找到魔方的面。`,
      `在「${name}」裡沒有找到魔術方塊的面。`,
    ),
  otherSize: (name: string, found: number, expected: number): Text =>
    text(
      `“${name}” shows a ${found}×${found}, not a ${expected}×${expected}.`,
      `“${name}”里是 ${found}×${found}，不是 ${expected}×${expected}。`,
      `「${name}」裡是 ${found}×${found}，不是 ${expected}×${expected}。`,
    ),
  sameFace: (name: string, other: string): Text =>
    text(
      `“${name}” and “${other}” seem to show the same face.`,
      `“${name}”和“${other}”拍的好像是同一面。`,
      `「${name}」和「${other}」拍的好像是同一面。`,
    ),
  mirrored: text(
    "The pictures seem to be mirror images, and were turned back.",
    "图片看起来是镜像的，已经翻转回来。",
    "圖片看起來是鏡像的，已經翻轉回來。",
  ),
  ambiguous: text(
    "These faces fit together in more than one way. Pictures in the order U R F D L B, upright as in the net, settle it.",
    "这六面不止一种拼法。按 U R F D L B 的顺序、照展开图的方向给出图片，就能确定。",
    "這六面不只一種拼法。按 U R F D L B 的順序、照展開圖的方向給出圖片，就能確定。",
  ),
  doubtful: (stickers: readonly string[]): Text =>
    text(
      `Compare ${plural(stickers.length, "sticker")} with the cube: ${stickers.join(" ")}`,
      `请对照魔方核对这 ${stickers.length} 格：${stickers.join(" ")}`,
      `請對照魔術方塊核對這 ${stickers.length} 格：${stickers.join(" ")}`,
    ),
  impossible: text(
    "As it was read, this cube cannot be solved; mofang check says why.",
    "按读到的颜色，这个魔方无法还原；用 mofang check 可以查看原因。",
    "按讀到的顏色，這個魔術方塊無法還原；用 mofang check 可以查看原因。",
  ),
};
