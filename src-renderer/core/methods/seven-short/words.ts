import { type Text, text } from "../../language/text";

/** What `seven-short` does in the cases that are on no card, or that it plays its own way. */
export const shortCuts: Readonly<Record<string, Text>> = {
  "corner.first": text(
    "A turn or two brings the first corner to the top.",
    "转一两下，把第一个角块送到顶层。",
    "轉一兩下，把第一個角塊送到頂層。",
  ),
  "edge.side": text(
    "A bottom edge waits at the side, and slides into its gap as the gap comes down.",
    "底层的棱块等在一旁，空位一降下来就推进去。",
    "底層的邊塊等在一旁，空位一降下來就推進去。",
  ),
  "edge.middle-back": text(
    "A middle edge slides a quarter turn into its gap.",
    "中层的棱块转四分之一圈，进入空位。",
    "中層的邊塊轉四分之一圈，進入空位。",
  ),
  "edge.middle-side": text(
    "A middle edge slides a half turn into its gap.",
    "中层的棱块转半圈，进入空位。",
    "中層的邊塊轉半圈，進入空位。",
  ),
  "middle.fetch": text(
    "The bottom turns to bring an edge under its centre.",
    "转底层，把棱块带到同色的中心块下面。",
    "轉底層，把邊塊帶到同色的中心塊下面。",
  ),
  "swap.across": text(
    "Two diagonally opposite corners change places in one go.",
    "对角的两个角块一次换好。",
    "對角的兩個角塊一次換好。",
  ),
  "twist.right": text("Three corners twist in their places.", "三个角块原地转正。", "三個角塊原地轉正。"),
  "twist.left": text(
    "Three corners twist the other way, by the mirror image of the algorithm.",
    "用镜像的公式，三个角块朝另一个方向转正。",
    "用鏡像的公式，三個角塊朝另一個方向轉正。",
  ),
  "cycle.left": text("Three edges move round clockwise.", "三个棱块顺时针轮换。", "三個邊塊順時針輪換。"),
  "cycle.right": text(
    "Three edges move round counter-clockwise.",
    "三个棱块逆时针轮换。",
    "三個邊塊逆時針輪換。",
  ),
};

export const shortCutText = {
  title: text("A short cut", "捷径", "捷徑"),
  why: text(
    "The computer looks ahead, picks its set-ups and merges turns to save moves. Nobody is meant to learn this.",
    "电脑会提前算好，挑选准备动作、合并转动来省步数。这不是给人背的。",
    "電腦會事先算好，挑選準備動作、合併轉動來省步數。這不是給人背的。",
  ),
};
