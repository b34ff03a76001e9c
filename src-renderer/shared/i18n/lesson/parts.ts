import type { Face } from "../../../core/cube/face";
import { join, type Text, text } from "../text";
import type { Colours } from "./case-words";

/** For the manual, which speaks of no cube in particular. */
export const anyColours: Colours = {
  first: text("the first colour", "首层颜色", "首層顏色"),
  last: text("the last colour", "末层颜色", "末層顏色"),
};

export const facing: Readonly<Record<Face, Text>> = {
  U: text("facing up", "朝上", "朝上"),
  D: text("facing down", "朝下", "朝下"),
  F: text("facing you", "朝前", "朝前"),
  B: text("facing back", "朝后", "朝後"),
  R: text("facing right", "朝右", "朝右"),
  L: text("facing left", "朝左", "朝左"),
};

export function pieceTitle(piece: Text): Text {
  return { ...piece, en: `The ${piece.en}` };
}

export function stickerFacing(colour: Text, direction: Text): Text {
  return join([colour, direction], text(" ", "", ""));
}

export function belongsElsewhere(piece: Text, at: Text, home: Text, sticker?: Text): Text {
  const aside = sticker
    ? text(`, with ${sticker.en},`, `，${sticker.cn}`, `，${sticker.tw}`)
    : text("", "", "");
  return text(
    `The ${piece.en} is at the ${at.en}${aside.en} and belongs at the ${home.en}.`,
    `${piece.cn}在${at.cn}方${aside.cn}，应该去${home.cn}方。`,
    `${piece.tw}在${at.tw}方${aside.tw}，應該去${home.tw}方。`,
  );
}

export function turnedInSlot(piece: Text, at: Text, sticker: Text, wanted: Text): Text {
  return text(
    `The ${piece.en} is at the ${at.en}, its own slot, but with ${sticker.en} instead of ${wanted.en}.`,
    `${piece.cn}在${at.cn}方，位置正确，但${sticker.cn}，应该${wanted.cn}。`,
    `${piece.tw}在${at.tw}方，位置正確，但${sticker.tw}，應該${wanted.tw}。`,
  );
}

export function turnUntil(layer: Text, ready: Text): Text {
  return text(
    `Turn ${layer.en} until ${ready.en}.`,
    `转动${layer.cn}，直到${ready.cn}。`,
    `轉動${layer.tw}，直到${ready.tw}。`,
  );
}

export function steerUntil({ en, cn, tw }: Text): Text {
  return text(
    `After the set-up, ${en}. It also turns the bottom layer so that later pieces fall into place.`,
    `准备步骤之后，${cn}。其中底层的转动还会让后面的块更容易还原。`,
    `準備步驟之後，${tw}。其中底層的轉動還會讓後面的塊更容易還原。`,
  );
}

export function holdOnTop({ en, cn, tw }: Text): Text {
  return text(
    `Hold the cube so that the ${en} layer is built on top.`,
    `拿好魔方，在顶层拼${cn}这一层。`,
    `拿好魔術方塊，在頂層拼${tw}這一層。`,
  );
}

export function holdUnderneath({ en, cn, tw }: Text): Text {
  return text(
    `Turn the cube so that the finished ${en} layer is underneath.`,
    `翻转魔方，让完成的${cn}层朝下。`,
    `翻轉魔術方塊，讓完成的${tw}層朝下。`,
  );
}

export const partWords = {
  afterHold: text("After you turn the whole cube:", "整体转动魔方之后：", "整顆轉動之後："),
  afterSetup: text("After the set-up turn:", "做完准备步骤之后：", "做完準備步驟之後："),
  freeTurns: text("Turns", "转动", "轉動"),
  byTopCorners: text(
    "To find a slot, go by the side colours of the solved top corners, not by the centres.",
    "找目标位置要看顶层已还原角块的侧面颜色，而不是中心块。",
    "找目標位置要看頂層已還原角塊的側面顏色，而不是中心塊。",
  ),
  allElseSolved: text("Everything else is solved.", "其余部分都已还原。", "其餘部分都已還原。"),
  restOfLayer: text(
    "The rest of its layer goes with it.",
    "同一层的其他块也跟着一起转。",
    "同一層的其他塊也跟著一起轉。",
  ),
  alignCorners: text(
    "Then turn the top layer until all four corners are in their own slots.",
    "然后转动顶层，直到四个角块都归位。",
    "然後轉動頂層，直到四個角塊都歸位。",
  ),
  merged: text(
    "Some turns here are merged with their neighbours to save moves, so the cube may not stop in exactly this position.",
    "为了省步数，这里有些转动与前后的转动合并了，魔方不一定恰好停在这个状态。",
    "為了省步數，這裡有些轉動與前後的轉動合併了，魔術方塊不一定剛好停在這個狀態。",
  ),
} as const;
