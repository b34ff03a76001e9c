import type { Colour, Palette } from "../cube/colour";
import type { Face } from "../cube/face";
import { join, type Text, text } from "./text";

/** In Chinese these are single characters: add 色 where one stands alone. */
const colourNames: Readonly<Record<Colour, Text>> = {
  white: text("white", "白", "白"),
  yellow: text("yellow", "黄", "黃"),
  green: text("green", "绿", "綠"),
  blue: text("blue", "蓝", "藍"),
  orange: text("orange", "橙", "橘"),
  red: text("red", "红", "紅"),
  purple: text("purple", "紫", "紫"),
  cyan: text("cyan", "青", "青"),
  black: text("black", "黑", "黑"),
  pink: text("pink", "粉", "粉"),
};

export function colourName(colour: Colour): Text {
  const { en, cn, tw } = colourNames[colour];
  return text(en, `${cn}色`, `${tw}色`);
}

export const faceNames: Readonly<Record<Face, Text>> = {
  U: text("top", "顶面", "頂面"),
  R: text("right", "右面", "右面"),
  F: text("front", "前面", "前面"),
  D: text("bottom", "底面", "底面"),
  L: text("left", "左面", "左面"),
  B: text("back", "后面", "後面"),
};

const directions: Readonly<Record<Face, Text>> = {
  U: text("top", "上", "上"),
  D: text("bottom", "下", "下"),
  F: text("front", "前", "前"),
  B: text("back", "后", "後"),
  R: text("right", "右", "右"),
  L: text("left", "左", "左"),
};

const hyphen = text("-", "", "");

/** "top-front-right", 右前上: each language has its own order of directions. */
export function slotName(faces: readonly Face[]): Text {
  const inOrder = (order: string): Text =>
    join(
      faces.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)).map((face) => directions[face]),
      hyphen,
    );
  return { ...inOrder("RLFBUD"), en: inOrder("UDFBRL").en };
}

/** "blue-red-white corner", from the letters of a piece's two or three stickers. */
export function pieceName(letters: readonly Face[], palette: Palette): Text {
  const { en, cn, tw } = join(
    letters.map((letter) => colourNames[palette[letter]]),
    hyphen,
  );
  return letters.length === 3
    ? text(`${en} corner`, `${cn}角块`, `${tw}角塊`)
    : text(`${en} edge`, `${cn}棱块`, `${tw}邊塊`);
}
