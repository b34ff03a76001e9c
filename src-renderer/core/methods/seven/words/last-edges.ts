import { text } from "../../../language/text";
import { oneTurnCard } from "../../../teaching/rules/words";
import type { MethodWords, Wording } from "../../../teaching/words";

const solved: Wording = text(
  "It looks mixed up half-way. Keep going!",
  "做到一半看着很乱，别停，做完就还原了！",
  "做到一半看起來很亂，別停，做完就還原了！",
);
const whyFlip: Wording = text(
  "The first chunk flips the right-hand edge and mixes up the layers below. Played backwards on another edge, it flips that one and mends the rest.",
  "第一段翻转右边的棱块，同时把下面两层弄乱。换一个棱块倒着再做一遍，它也翻了过来，下面两层正好复原。",
  "第一段翻轉右邊的邊塊，同時把下面兩層弄亂。換一個邊塊倒著再做一遍，它也翻了過來，下面兩層剛好復原。",
);

export const lastEdgeCards: MethodWords["cards"] = {
  "cycle.three": {
    title: text("One edge at home", "一个棱块到家", "一個邊塊到家"),
    look: text(
      "Just one top edge has the colours of its two centres, even flipped.",
      "顶层只有一个棱块的颜色和相邻两个中心块一样（反着也算）。",
      "頂層只有一個邊塊的顏色和相鄰兩個中心塊一樣（反著也算）。",
    ),
    hold: text(
      "Turn the whole cube until that edge is at the back.",
      "转动整个魔方，让它在后面。",
      "轉動整顆方塊，讓它在後面。",
    ),
    result: text(
      "The others move round. Not home yet? Do it again.",
      "另外三个会轮换。还没到家，就再做一遍。",
      "另外三個會輪換。還沒到家，就再做一遍。",
    ),
    why: text(
      "The three edges move one place clockwise each time, so once or twice is always enough.",
      "每做一遍，三个棱块顺时针挪一格，所以最多做两遍。",
      "每做一遍，三個邊塊順時針移一格，所以最多做兩遍。",
    ),
  },
  "cycle.four": {
    title: text("No edge at home", "没有棱块到家", "沒有邊塊到家"),
    look: text(
      "No top edge has the colours of its two centres, not even flipped.",
      "顶层没有一个棱块的颜色和相邻两个中心块一样，反着的也没有。",
      "頂層沒有任何邊塊的顏色和相鄰兩個中心塊一樣，反著的也沒有。",
    ),
    hold: text("Any side may face you.", "哪一面朝着你都行。", "哪一面朝著你都可以。"),
    result: text("Afterwards, one edge is home.", "做完就有一个到家。", "做完就有一個到家。"),
    why: text(
      "Moving any three edges round brings one of them home, and you know what to do with one.",
      "随便轮换三个棱块，总有一个会到家，接下来你就会了。",
      "隨便輪換三個邊塊，總有一個會到家，接下來你就會了。",
    ),
  },
  "flip.fish": {
    title: text("Two neighbours flipped", "相邻两个反了", "相鄰兩個反了"),
    look: ({ last }) =>
      text(
        `Two top edges next to each other don't have ${last.en} on top.`,
        `顶层相邻的两个棱块，${last.cn}没有朝上。`,
        `頂層相鄰的兩個邊塊，${last.tw}沒有朝上。`,
      ),
    hold: text(
      "Turn the whole cube until they are at the front and the right.",
      "转动整个魔方，让它们一个在前，一个在右。",
      "轉動整顆方塊，讓它們一個在前，一個在右。",
    ),
    result: solved,
    why: whyFlip,
  },
  "flip.h": {
    title: text("Two opposites flipped", "相对两个反了", "相對兩個反了"),
    look: ({ last }) =>
      text(
        `Two opposite top edges don't have ${last.en} on top.`,
        `顶层相对的两个棱块，${last.cn}没有朝上。`,
        `頂層相對的兩個邊塊，${last.tw}沒有朝上。`,
      ),
    hold: text(
      "Turn the whole cube until they are on the left and the right.",
      "转动整个魔方，让它们一个在左，一个在右。",
      "轉動整顆方塊，讓它們一個在左，一個在右。",
    ),
    result: solved,
    why: whyFlip,
  },
  "flip.four": {
    title: text("All four flipped", "四个都反了", "四個都反了"),
    look: ({ last }) =>
      text(
        `No top edge has ${last.en} on top.`,
        `顶层四个棱块，${last.cn}都没有朝上。`,
        `頂層四個邊塊，${last.tw}都沒有朝上。`,
      ),
    hold: text("Any side may face you.", "哪一面朝着你都行。", "哪一面朝著你都可以。"),
    result: text(
      "The left and right edges flip. Two opposites are left to do.",
      "左右两个会翻正，剩下相对的两个。",
      "左右兩個會翻正，剩下相對的兩個。",
    ),
    why: whyFlip,
  },
  "one-turn": oneTurnCard,
};
