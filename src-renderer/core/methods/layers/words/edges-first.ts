import { sentences, type Text, text } from "../../../language/text";
import { type MethodWords, type Wording, worded } from "../../../teaching/words";

const whyKeep: Text = text(
  "Many videos place the top edges before the corners, and one cross in six has them in order by luck. The usual cards work too, but mix them up until the last step; these leave them where they are.",
  "很多视频先让顶层棱块归位，再管角块；每六个十字里也有一个碰巧排好。平常的卡片也能用，只是会把它们弄乱，到最后一步再排好；这几张不会动它们。",
  "很多影片先讓頂層邊塊歸位，再處理角塊；每六個十字裡也有一個碰巧排好。平常的卡片也能用，只是會把它們弄亂，到最後一步再排好；這幾張不會動它們。",
);
const edgesStay = text(
  "An extra card: your top edges are in order already, and it keeps them so.",
  "顶层棱块已经排好了，所以多给一张不会弄乱它们的卡片。",
  "頂層邊塊已經排好了，所以多給一張不會弄亂它們的卡片。",
);

function keeping(look: Wording): Wording {
  return (setting) => sentences(edgesStay, worded(look, setting));
}

export const edgesFirstCards: MethodWords["cards"] = {
  "keep.line-up": {
    title: text("The edges are in order", "棱块已经排好", "邊塊已經排好"),
    look: edgesStay,
    hold: text(
      "Turn the top until all four match the centres.",
      "转顶层，让四个棱块都对上中心块。",
      "轉頂層，讓四個邊塊都對上中心塊。",
    ),
    why: whyKeep,
  },
  "keep.neighbours": {
    title: text("Twist two neighbours", "转正相邻的两个角", "轉正相鄰的兩個角"),
    look: keeping(({ last }) =>
      text(
        `Two neighbouring corners don't have ${last.en} up.`,
        `有两个相邻的角块${last.cn}没朝上。`,
        `有兩個相鄰的角塊${last.tw}沒朝上。`,
      ),
    ),
    hold: text(
      "Turn the whole cube until both are on the left.",
      "转动整个魔方，让它们都在左边。",
      "轉動整顆方塊，讓它們都在左邊。",
    ),
    result: text("Both still wrong? Do it again.", "两个都还不对？再做一遍。", "兩個都還不對？再做一次。"),
    why: whyKeep,
  },
  "keep.across": {
    title: text("Twist two across", "转正对角的两个角", "轉正對角的兩個角"),
    look: keeping(({ last }) =>
      text(
        `Two opposite corners don't have ${last.en} up.`,
        `对角的两个角块${last.cn}没朝上。`,
        `對角的兩個角塊${last.tw}沒朝上。`,
      ),
    ),
    hold: ({ last }) =>
      text(
        `Turn the whole cube until the top front left corner has ${last.en} facing you.`,
        `转动整个魔方，直到左前上方的角块${last.cn}朝着你。`,
        `轉動整顆方塊，直到左前上方的角塊${last.tw}朝著你。`,
      ),
    why: whyKeep,
  },
  "keep.three": {
    title: text("One corner home", "一个角块到家", "一個角塊到家"),
    look: keeping(text("Just one top corner is home.", "只有一个角块到家了。", "只有一個角塊到家了。")),
    hold: text(
      "Turn the whole cube until it is front left.",
      "转动整个魔方，让它在左前方。",
      "轉動整顆方塊，讓它在左前方。",
    ),
    result: text("Not solved yet? Do it once more.", "还没还原？再做一遍。", "還沒還原？再做一次。"),
    why: whyKeep,
  },
  "keep.four": {
    title: text("No corner home", "没有角块到家", "沒有角塊到家"),
    look: keeping(text("No top corner is home.", "角块都还没到家。", "角塊都還沒到家。")),
    hold: text("Any side may face you.", "哪一面朝着你都行。", "哪一面朝著你都可以。"),
    result: text("Afterwards, one corner is home.", "做完就有一个到家。", "做完就有一個到家。"),
    why: whyKeep,
  },
};
