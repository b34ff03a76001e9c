import type { Doubt } from "../../core/cube/reading/dialect";
import type { Script } from "../../core/cube/reading/script";
import { type Text, text } from "../../core/language/text";

/** How a move with two meanings was read. */
export function describeDoubt(doubt: Doubt, { dialect, size }: Script): Text {
  if (doubt === "lowercase") {
    return dialect.lowercase === "wide"
      ? text(
          "Small letters were read as wide turns: r is Rw.",
          "小写字母按双层转动读取：r 即 Rw。",
          "小寫字母按雙層轉動讀取：r 即 Rw。",
        )
      : text(
          "Small letters were read as inner slices: r is 2R.",
          "小写字母按内层转动读取：r 即 2R。",
          "小寫字母按內層轉動讀取：r 即 2R。",
        );
  }
  const inner = size - 2;
  return dialect.middle === "all"
    ? text(
        `M, E and S were read as all ${inner} inner layers.`,
        `M、E、S 按全部 ${inner} 个内层读取。`,
        `M、E、S 按全部 ${inner} 個內層讀取。`,
      )
    : text(
        "M, E and S were read as the middle layer alone.",
        "M、E、S 按正中间一层读取。",
        "M、E、S 按正中間一層讀取。",
      );
}

export const otherReadingNames: Readonly<Record<Doubt, Text>> = {
  lowercase: text("Read r the other way", "换另一种读法读 r", "換另一種讀法讀 r"),
  middle: text("Read M the other way", "换另一种读法读 M", "換另一種讀法讀 M"),
};

export const scriptText = {
  asSlice: text("Read r as the slice 2R", "把 r 读作内层 2R", "把 r 讀作內層 2R"),
  asMiddle: text("Read M as the middle layer", "把 M 读作正中间一层", "把 M 讀作正中間一層"),
  sliceFlag: text(
    "For the inner slice 2R, add --lowercase slice.",
    "如果指内层 2R，请加 --lowercase slice。",
    "如果指內層 2R，請加 --lowercase slice。",
  ),
  middleAlone: (size: number): Text => {
    const name = `${(size + 1) / 2}L`;
    return text(
      `For the middle layer alone, write ${name}.`,
      `只转正中间一层请写 ${name}。`,
      `只轉正中間一層請寫 ${name}。`,
    );
  },
  severalScrambles: (count: number): Text =>
    text(
      `The list has ${count} scrambles, which were made one after another. For one cube, give one line.`,
      `列表里有 ${count} 条打乱，已依次全部执行。只要其中一条，请只给出那一行。`,
      `清單裡有 ${count} 條打亂，已依序全部執行。只要其中一條，請只給出那一行。`,
    ),
  endsAtSetup: text(
    "This link shows its moves solving a case, so they end at its set-up.",
    "这个链接演示的是用公式还原某种情况，所以转完后回到它的初始状态。",
    "這個連結示範的是用公式還原某種情況，所以轉完後回到它的初始狀態。",
  ),
  otherSize: (linked: number, given: number): Text =>
    text(
      `The link is for a ${linked}×${linked}, not a ${given}×${given}.`,
      `链接是 ${linked}×${linked} 的，不是 ${given}×${given}。`,
      `連結是 ${linked}×${linked} 的，不是 ${given}×${given}。`,
    ),
  title: text("Reconstruction", "解法记录", "解法紀錄"),
  setup: text("Set-up", "打乱", "打亂"),
  solve: text("Moves", "解法", "解法"),
  watch: text("Watch", "播放", "播放"),
  edit: text("Edit", "编辑", "編輯"),
  review: text("Review", "分析", "分析"),
  done: text("Done", "完成", "完成"),
  howToComment: text("Put // before a comment.", "备注前请加 //。", "備註前請加 //。"),
  patternsNote: text(
    "Choose one to see it made, move by move. Your game goes to Recent Games.",
    "选一个，看它一步步转出来。当前游戏将存入“最近的游戏”。",
    "選一個，看它一步步轉出來。目前的遊戲會存入「最近的遊戲」。",
  ),
};
