import type { SlipKind } from "../../core/following/slips";
import { plural, type Text, text } from "../../core/language/text";

/** What happened at the move of this number. */
export const slipText: Readonly<Record<SlipKind, (number: number) => Text>> = {
  skipped: (number) =>
    text(`Move ${number} was skipped.`, `第 ${number} 步漏转了。`, `第 ${number} 步漏轉了。`),
  reversed: (number) =>
    text(`Move ${number} went the wrong way.`, `第 ${number} 步转反了。`, `第 ${number} 步轉反了。`),
  doubled: (number) =>
    text(`Move ${number} was made twice.`, `第 ${number} 步多转了一次。`, `第 ${number} 步多轉了一次。`),
  "half-made": (number) =>
    text(
      `Move ${number} was a quarter turn, not a half.`,
      `第 ${number} 步该转半圈，只转了四分之一圈。`,
      `第 ${number} 步該轉半圈，只轉了四分之一圈。`,
    ),
  "wrong-face": (number) =>
    text(`Move ${number} turned the wrong side.`, `第 ${number} 步转错了面。`, `第 ${number} 步轉錯了面。`),
  "wrong-layers": (number) =>
    text(`Move ${number} took the wrong layers.`, `第 ${number} 步转错了层。`, `第 ${number} 步轉錯了層。`),
  extra: (number) =>
    text(
      `A stray turn came before move ${number}.`,
      `第 ${number} 步之前多转了一下。`,
      `第 ${number} 步之前多轉了一下。`,
    ),
  "wrong-hold": (number) =>
    text(
      `From move ${number} on, the cube was held another way round.`,
      `从第 ${number} 步起，魔方拿错了方向。`,
      `從第 ${number} 步起，方塊拿錯了方向。`,
    ),
};

export const checkText = {
  title: text("Mine looks different", "和我的不一样", "和我的不一樣"),
  front: text(
    "Keep your cube as you hold it now, and paint the side that faces you.",
    "保持现在的拿法，填上朝向自己的那一面。",
    "保持現在的拿法，填上朝向自己的那一面。",
  ),
  intro: text(
    "Two faces will show what happened.",
    "看两个面，就能知道哪里出了错。",
    "看兩個面，就能知道哪裡出了錯。",
  ),
  noMoreTurns: text("Don’t turn any more layers.", "先别再转动任何一层。", "先別再轉動任何一層。"),
  fewRows: text(
    "On a big cube, the first few rows of each face are often enough.",
    "高阶魔方每面填前几行往往就够了。",
    "高階方塊每面填前幾列往往就夠了。",
  ),
  paintMore: text(
    "That is not enough to tell. Paint some more.",
    "还判断不了，请再填一些。",
    "還判斷不了，請再填一些。",
  ),
  anotherFace: text(
    "More than one slip fits. One more face, please.",
    "有不止一种可能，请再看一个面。",
    "有不只一種可能，請再看一個面。",
  ),
  find: text("Find the slip", "找出哪步错了", "找出哪步錯了"),
  useCamera: text("Use the camera", "用摄像头", "用相機"),
  orPaint: text("Or paint them", "也可以手动填色", "也可以手動填色"),
  showFace: text(
    "Show any corner or face of your cube.",
    "把任意一个角或一面对着镜头。",
    "把任意一個角或一面對著鏡頭。",
  ),
  showAnother: text("Now show another face.", "再换一面。", "再換一面。"),
  back: text("Back to the moves", "回到步骤", "回到步驟"),
  noSlip: text("Nothing went wrong.", "没有转错。", "沒有轉錯。"),
  onlyHeld: text(
    "Nothing went wrong: it is only held another way round.",
    "没有转错，只是拿的方向不同。",
    "沒有轉錯，只是拿的方向不同。",
  ),
  behind: (count: number) =>
    text(
      `You are ${plural(count, "move")} behind the screen.`,
      `你比屏幕慢了 ${count} 步。`,
      `你比螢幕慢了 ${count} 步。`,
    ),
  ahead: (count: number) =>
    text(
      `You are ${plural(count, "move")} ahead of the screen.`,
      `你比屏幕快了 ${count} 步。`,
      `你比螢幕快了 ${count} 步。`,
    ),
  asked: text("Asked", "应该", "應該"),
  made: text("Made", "实际", "實際"),
  isThisIt: text("Does your cube look like this?", "你的魔方是这样吗？", "你的方塊是這樣嗎？"),
  allFaces: text("All six faces", "六个面的展开图", "六個面的展開圖"),
  yes: text("Yes, carry on", "是，继续", "是，繼續"),
  no: text("No", "不是", "不是"),
  lost: text(
    "One or two slips do not explain it.",
    "只错一两步的话，不会变成这样。",
    "只錯一兩步的話，不會變成這樣。",
  ),
  lostNote: text(
    "Nothing is lost: show Mofang the cube as it is now, and go on from there.",
    "没关系：把魔方现在的样子告诉 Mofang，就能从这里接着还原。",
    "沒關係：把方塊現在的樣子告訴 Mofang，就能從這裡接著還原。",
  ),
  scanAgain: text("Scan it again", "重新扫描", "重新掃描"),
  enterAgain: text("Paint all its faces", "把六个面都填上", "把六個面都填上"),
  paintInstead: text("Paint two faces instead", "改为手动填两个面", "改為手動填兩個面"),
  checkPainted: text("Check the faces that I painted", "检查刚才填的面", "檢查剛才填的面"),
};
