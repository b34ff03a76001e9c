import { text } from "../../../language/text";
import type { MethodWords } from "../../../teaching/words";

export const algorithmNames: MethodWords["algorithms"] = {
  trigger: text("The trigger", "上左下右", "上左下右"),
  "send-right": text("Send it right", "送到右边", "送到右邊"),
  "send-left": text("Send it left", "送到左边", "送到左邊"),
  "top-cross": text("The cross maker", "十字公式", "十字公式"),
  sune: text("Sune", "小鱼", "小魚"),
  "a-perm": text("The A perm", "三角换", "三角換"),
  "u-perm": text("The U perm", "三棱换", "三邊換"),
  "double-sune": text("Double Sune", "左右小鱼", "左右小魚"),
};

export const chunkWords: MethodWords["chunks"] = {
  lift: {
    name: text("Lift", "转上去", "轉上去"),
    effect: text("The edge becomes a petal.", "棱块变成花瓣。", "邊塊變成花瓣。"),
  },
  tip: {
    name: text("Tip", "转到中层", "轉到中層"),
    effect: text("The edge goes to the middle layer.", "棱块转到中层。", "邊塊轉到中層。"),
  },
  drop: {
    name: text("Down", "转下去", "轉下去"),
    effect: text(
      "The petal joins the cross underneath.",
      "花瓣转到底下，成为十字的一部分。",
      "花瓣轉到底下，成為十字的一部分。",
    ),
  },
  restore: {
    name: text("Put back", "放回去", "放回去"),
    effect: text(
      "The petal steps aside, and the cross comes back.",
      "花瓣让开，十字复原。",
      "花瓣讓開，十字復原。",
    ),
  },
  trigger: {
    name: text("Trigger", "上左下右", "上左下右"),
    effect: text(
      "Up, left, down, right. Always finish all four.",
      "上、左、下、右，每遍四下都要做完。",
      "上、左、下、右，每次四下都要做完。",
    ),
  },
  meet: {
    name: text("Pair up", "配对", "配對"),
    effect: text(
      "The edge steps away, and a bottom corner comes up to meet it.",
      "棱块先躲开，底层的角块上来和它配对。",
      "邊塊先躲開，底層的角塊上來和它配對。",
    ),
  },
  insert: {
    name: text("Put in", "放进去", "放進去"),
    effect: text(
      "The corner goes back down, and takes the edge along.",
      "角块回到底层，把棱块一起带下去。",
      "角塊回到底層，把邊塊一起帶下去。",
    ),
  },
  "front-open": {
    name: text("Open", "开门", "開門"),
    effect: text(
      "The front edge tips into the middle layer.",
      "前面的棱块转到中层。",
      "前面的邊塊轉到中層。",
    ),
  },
  "front-close": {
    name: text("Close", "关门", "關門"),
    effect: text("The two layers are whole again.", "下面两层复原。", "下面兩層復原。"),
  },
  "sune-out": {
    name: text("Out", "出门", "出門"),
    effect: text("A finished pair comes up to the top.", "拼好的一对来到顶层。", "拼好的一對來到頂層。"),
  },
  "sune-home": {
    name: text("Round and home", "绕圈回家", "繞圈回家"),
    effect: text(
      "It goes round and back down, twisting three corners.",
      "它绕一圈再回去，三个角块就转了向。",
      "它繞一圈再回去，三個角塊就轉了向。",
    ),
  },
  "sune-right": {
    name: text("Right hand", "右手", "右手"),
    effect: text(
      "Sune: three corners twist, and three edges move.",
      "小鱼公式：三个角块转向，三个棱块换位。",
      "小魚公式：三個角塊轉向，三個邊塊換位。",
    ),
  },
  "sune-left": {
    name: text("Left hand", "左手", "左手"),
    effect: text(
      "Its mirror image brings the edges back.",
      "左右对称地再做一遍，棱块就回来了。",
      "左右對稱地再做一次，邊塊就回來了。",
    ),
  },
  "a-there": {
    name: text("There", "去", "去"),
    effect: text(
      "Down, front, down, and half a turn at the back.",
      "下、顺、下，后层转半圈。",
      "下、順、下，後層轉半圈。",
    ),
  },
  "a-back": {
    name: text("And back", "回", "回"),
    effect: text(
      "Up, front back again, down, and the same half turn.",
      "上、逆、下，后层再转半圈。",
      "上、逆、下，後層再轉半圈。",
    ),
  },
  "a-close": {
    name: text("Close", "收尾", "收尾"),
    effect: text("Three corners have moved round.", "三个角块轮换好了。", "三個角塊輪換好了。"),
  },
  "u-start": {
    name: text("Start", "起步", "起步"),
    effect: text("Up, and the top to the right.", "右层向上，顶层向右。", "右層往上，頂層往右。"),
  },
  "u-climb": {
    name: text("Climb twice", "爬两级", "爬兩階"),
    effect: text("Up and left, twice over.", "上、左，做两遍。", "上、左，做兩次。"),
  },
  "u-return": {
    name: text("Come back", "回来", "回來"),
    effect: text(
      "Up, right, down, right, and a half turn to close.",
      "上、右、下、右，最后转半圈。",
      "上、右、下、右，最後轉半圈。",
    ),
  },
};
