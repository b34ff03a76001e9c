import { text } from "../../../language/text";
import type { MethodWords } from "../../../teaching/words";

export const algorithmNames: MethodWords["algorithms"] = {
  "centre-slide": text("Slide", "直接推", "直接推"),
  "centre-lift": text("Lift", "推、转、回", "推、轉、回"),
  "centre-commutator": text("Commutator", "交换子", "交換子"),
  "replace-edge": text("Edge swap", "换棱", "換邊"),
  "turn-edge-over": text("Edge flip", "翻棱", "翻邊"),
  "flip-left": text("Flip the left edge", "翻左边的棱", "翻左邊的邊"),
  "flip-right": text("Flip the right edge", "翻右边的棱", "翻右邊的邊"),
  "flip-parity": text("Flip parity", "单棱翻", "單邊翻"),
  "swap-parity": text("Swap parity", "对棱换", "對邊換"),
};

export const chunkWords: MethodWords["chunks"] = {
  raise: {
    name: text("Raise", "推上", "推上"),
    effect: text("The pieces ride up to the top.", "把块送到顶面。", "把塊送到頂面。"),
  },
  "turn-aside": {
    name: text("Turn aside", "转开", "轉開"),
    effect: text("They leave the raised layer.", "让它们躲开这一层。", "讓它們躲開這一層。"),
  },
  lower: {
    name: text("Lower", "拉回", "拉回"),
    effect: text("The other centres are mended.", "其他中心复原。", "其他中心復原。"),
  },
  "raise-piece": {
    name: text("Up and over", "推上，转开", "推上，轉開"),
    effect: text(
      "The piece rises and steps into another layer.",
      "这一块升上来，转进另一层。",
      "這一塊升上來，轉進另一層。",
    ),
  },
  "raise-other": {
    name: text("Up and back", "再推，转回", "再推，轉回"),
    effect: text("That layer takes it out of harm's way.", "另一层带它躲开。", "另一層帶它躲開。"),
  },
  "lower-both": {
    name: text("Both down", "依次拉回", "依序拉回"),
    effect: text(
      "The layers come back, and the piece stays on top.",
      "两层先后复原，这一块留在顶面。",
      "兩層先後復原，這一塊留在頂面。",
    ),
  },
  "fetch-piece": {
    name: text("Fetch", "取来", "取來"),
    effect: text(
      "To the front left, and the right way up.",
      "取到左前，上下也摆对。",
      "取到左前，上下也擺對。",
    ),
  },
  "fetch-spare": {
    name: text("Spare", "替补", "替補"),
    effect: text(
      "An unfinished edge comes to the top front.",
      "一条没合的棱来到前上。",
      "一條還沒併的邊來到前上。",
    ),
  },
  "left-out": {
    name: text("Up and back", "上去，到后面", "上去，到後面"),
    effect: text("The left edge goes to the top back.", "左边的棱到了后上。", "左邊的邊到了後上。"),
  },
  "left-back": {
    name: text("Round again", "绕回来", "繞回來"),
    effect: text("It comes back upside down.", "它倒着回到原位。", "它倒著回到原位。"),
  },
  slice: {
    name: text("Slice", "横转", "橫轉"),
    effect: text(
      "The low piece slides from left to right.",
      "下半的小块从左滑到右。",
      "下半的小塊從左滑到右。",
    ),
  },
  "replace-edge": {
    name: text("Swap out", "换走", "換走"),
    effect: text(
      "The right edge goes up, and the spare comes down.",
      "右边的棱上去，没合的棱下来。",
      "右邊的邊上去，還沒併的邊下來。",
    ),
  },
  "slice-back": {
    name: text("Slice back", "转回", "轉回"),
    effect: text("The centres are whole again.", "中心复原。", "中心復原。"),
  },
  "edge-out": {
    name: text("Out", "取出", "取出"),
    effect: text("The right edge goes up to the top.", "右边的棱升到顶层。", "右邊的邊升到頂層。"),
  },
  "edge-back": {
    name: text("Back in", "反着放回", "反著放回"),
    effect: text("It comes back upside down.", "它倒着回到原位。", "它倒著回到原位。"),
  },
  "parity-open": {
    name: text("Open", "拆开", "拆開"),
    effect: text("The edge is split.", "把这条棱拆开。", "把這條邊拆開。"),
  },
  "parity-rock": {
    name: text("Rock the top", "顶面翻四次", "頂面翻四次"),
    effect: text(
      "An inner layer turns between each U2 and the next.",
      "每两个 U2 之间转一下内层。",
      "每兩個 U2 之間轉一下內層。",
    ),
  },
  "parity-front": {
    name: text("Rock the front", "前面翻两次", "前面翻兩次"),
    effect: text("The centres come together again.", "中心重新拼到一起。", "中心重新拼在一起。"),
  },
  "parity-close": {
    name: text("Close", "合上", "合上"),
    effect: text("The opening, played backwards.", "把开头倒着做一遍。", "把開頭倒著做一遍。"),
  },
  "swap-edges": {
    name: text("Swap", "换棱", "換邊"),
    effect: text("Halves of the edges change places.", "棱的一半先换过去。", "邊的一半先換過去。"),
  },
  "swap-mend": {
    name: text("Mend", "复原", "復原"),
    effect: text(
      "The rest follow, and the centres are mended.",
      "另一半跟上，中心复原。",
      "另一半跟上，中心復原。",
    ),
  },
};
