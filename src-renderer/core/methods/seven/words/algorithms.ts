import { text } from "../../../language/text";
import type { MethodWords } from "../../../teaching/words";

export const algorithmNames: MethodWords["algorithms"] = {
  "right-lift": text("Right lift", "右电梯", "右電梯"),
  "front-lift": text("Front lift", "前电梯", "前電梯"),
  somersault: text("Somersault", "翻跟头", "翻筋斗"),
  "middle-lift": text("Middle lift", "中电梯", "中電梯"),
  "front-scoop": text("Front scoop", "前面捞", "前面撈"),
  "left-scoop": text("Left scoop", "左边捞", "左邊撈"),
  "right-scoop": text("Right scoop", "右边捞", "右邊撈"),
  "go-right": text("Go right", "向右送", "往右送"),
  "go-left": text("Go left", "向左送", "往左送"),
  swap: text("Swap", "换角", "換角"),
  twist: text("Twist", "小鱼", "小魚"),
  cycle: text("Roundabout", "三棱换", "三邊換"),
  "flip-neighbours": text("Neighbour flip", "邻棱翻", "鄰邊翻"),
  "flip-opposites": text("Opposite flip", "对棱翻", "對邊翻"),
};

export const chunkWords: MethodWords["chunks"] = {
  open: {
    name: text("Open", "开门", "開門"),
    effect: text("The gap comes down.", "空位降下来。", "空位降下來。"),
  },
  slide: {
    name: text("Slide in", "进去", "進去"),
    effect: text("The piece slides into the gap.", "把这一块推进空位。", "把這一塊推進空位。"),
  },
  close: {
    name: text("Close", "关门", "關門"),
    effect: text("The piece rides up to the top.", "这一块升到顶层。", "這一塊升到頂層。"),
  },
  over: {
    name: text("Over", "翻上去", "翻上去"),
    effect: text("The corner swings up to the back.", "角块翻到后上方。", "角塊翻到後上方。"),
  },
  back: {
    name: text("Down", "翻下来", "翻下來"),
    effect: text("It swings down and steps to the back.", "它翻下来，退到后面。", "它翻下來，退到後面。"),
  },
  land: {
    name: text("Land", "站稳", "站穩"),
    effect: text("It swings up into its place.", "它翻上去，正好到家。", "它翻上去，剛好到家。"),
  },
  "pair-up": {
    name: text("Pair up", "配对", "配對"),
    effect: text(
      "The edge steps away; the top corner comes down to join it.",
      "棱块先躲开，顶层的角块下来和它配对。",
      "邊塊先躲開，頂層的角塊下來和它配對。",
    ),
  },
  "pair-in": {
    name: text("Go home", "回家", "回家"),
    effect: text(
      "The corner goes back up, and takes the edge along.",
      "角块回到顶层，把棱块一起带回家。",
      "角塊回到頂層，把邊塊一起帶回家。",
    ),
  },
  "sides-up": {
    name: text("Sides up", "两边上", "兩邊上"),
    effect: text(
      "The left side goes up, then the right.",
      "左边先上去，右边再上去。",
      "左邊先上去，右邊再上去。",
    ),
  },
  "sides-down": {
    name: text("Sides down", "两边下", "兩邊下"),
    effect: text(
      "Both come back down, leaving the corners in a new order.",
      "两边落回来，角块的顺序就变了。",
      "兩邊落回來，角塊的順序就變了。",
    ),
  },
  "line-up": {
    name: text("Line up", "对齐", "對齊"),
    effect: text(
      "The top turns back to match the sides.",
      "顶层转回去，和侧面对齐。",
      "頂層轉回去，和側面對齊。",
    ),
  },
  "pair-out": {
    name: text("Out", "出门", "出門"),
    effect: text(
      "A bottom corner comes up to the top.",
      "底层的一个角块来到顶层。",
      "底層的一個角塊來到頂層。",
    ),
  },
  "pair-home": {
    name: text("Round and home", "绕圈回家", "繞圈回家"),
    effect: text(
      "It goes round and back down, twisting three corners.",
      "它绕一圈再回去，三个角块就转了向。",
      "它繞一圈再回去，三個角塊就轉了向。",
    ),
  },
  park: {
    name: text("Park", "藏起来", "藏起來"),
    effect: text(
      "The front edge hides at the bottom; the right edge takes its place.",
      "前面的棱块藏到底层，右边的转到前面。",
      "前面的邊塊藏到底層，右邊的轉到前面。",
    ),
  },
  trade: {
    name: text("Trade", "交换", "交換"),
    effect: text(
      "Both sides go down, and those two edges trade places.",
      "两边转下去，这两个棱块交换位置。",
      "兩邊轉下去，這兩個邊塊交換位置。",
    ),
  },
  unpark: {
    name: text("Fetch", "接回来", "接回來"),
    effect: text(
      "The top moves on, and the hidden edge comes back up.",
      "顶层再转一格，藏着的棱块回到顶层。",
      "頂層再轉一格，藏著的邊塊回到頂層。",
    ),
  },
  flip: {
    name: text("Flip", "翻一个", "翻一個"),
    effect: text(
      "The right edge flips. The layers below get mixed up.",
      "右边的棱块翻过来，下面两层暂时变乱。",
      "右邊的邊塊翻過來，下面兩層暫時變亂。",
    ),
  },
  "next-edge": {
    name: text("Next edge", "换一个", "換一個"),
    effect: text(
      "The other flipped edge comes to the right.",
      "把另一个反了的棱块转到右边。",
      "把另一個反了的邊塊轉到右邊。",
    ),
  },
  "flip-back": {
    name: text("Flip backwards", "倒着翻", "倒著翻"),
    effect: text(
      "That edge flips too, and the layers below come back.",
      "它也翻过来，下面两层复原。",
      "它也翻過來，下面兩層復原。",
    ),
  },
};
