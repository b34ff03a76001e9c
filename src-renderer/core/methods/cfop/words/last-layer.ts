/** The sixteen cases of the four looks, in words that need no picture. */
import { type Text, text } from "../../../language/text";
import type { CardWords, Wording } from "../../../teaching/words";

const anyhow = text("Any side may face you.", "哪一面朝你都可以。", "哪一面朝你都可以。");

const noCorner =
  (more: readonly [string, string, string]): Wording =>
  ({ last }) =>
    text(
      `A ${last.en} cross, and no corner with ${last.en} on top. ${more[0]}`,
      `顶面是${last.cn}十字，没有角块朝上。${more[1]}`,
      `頂面是${last.tw}十字，沒有角塊朝上。${more[2]}`,
    );

const allHeadlights = (more: readonly [string, string, string]): Wording =>
  text(`Headlights on every side. ${more[0]}`, `四面都有车灯。${more[1]}`, `四面都有車燈。${more[2]}`);

const barBehind = text(
  "Turn the top until the whole bar is at the back.",
  "转顶层，让完整的那一条到后面。",
  "轉頂層，讓完整的那一條到後面。",
);

export const lookWords: Readonly<Record<string, Pick<CardWords, "look" | "hold">>> = {
  "EO Line": {
    look: ({ last }) =>
      text(
        `Two opposite edges have ${last.en} on top. Ignore the corners.`,
        `相对的两个棱块${last.cn}朝上。角块先不管。`,
        `相對的兩個邊塊${last.tw}朝上。角塊先不管。`,
      ),
    hold: text(
      "Turn the top until the line runs from left to right.",
      "转顶层，让这条线横着，从左到右。",
      "轉頂層，讓這條線橫著，從左到右。",
    ),
  },
  "EO L": {
    look: ({ last }) =>
      text(
        `Two neighbouring edges have ${last.en} on top. Ignore the corners.`,
        `相邻的两个棱块${last.cn}朝上。角块先不管。`,
        `相鄰的兩個邊塊${last.tw}朝上。角塊先不管。`,
      ),
    hold: text(
      "Turn the top until they are at the back and on the left.",
      "转顶层，让它们在后面和左边。",
      "轉頂層，讓它們在後面和左邊。",
    ),
  },
  "EO Dot": {
    look: ({ last }) =>
      text(
        `No edge has ${last.en} on top. Ignore the corners.`,
        `没有棱块${last.cn}朝上。角块先不管。`,
        `沒有邊塊${last.tw}朝上。角塊先不管。`,
      ),
    hold: text(
      "Any side may face you. The wide turn takes every layer but the back one.",
      "哪一面朝你都可以。带 w 的那一步，除了最后一层都要一起转。",
      "哪一面朝你都可以。帶 w 的那一步，除了最後一層都要一起轉。",
    ),
  },
  "OLL 27": {
    look: ({ last }) =>
      text(
        `A ${last.en} cross, and one corner with ${last.en} on top. Turn the top until that corner is at the front left.`,
        `顶面是${last.cn}十字，一个角块朝上。转顶层让它到左前。`,
        `頂面是${last.tw}十字，一個角塊朝上。轉頂層讓它到左前。`,
      ),
    hold: ({ last }) =>
      text(
        `If the front right corner's ${last.en} now faces you, it is the Sune; if not, the Antisune.`,
        `这时右前角块的${last.cn}朝你，就是小鱼，否则是反小鱼。`,
        `這時右前角塊的${last.tw}朝你，就是小魚，否則是反小魚。`,
      ),
  },
  "OLL 26": {
    look: ({ last }) =>
      text(
        `A ${last.en} cross, and one corner with ${last.en} on top. Turn the top until that corner is at the back right.`,
        `顶面是${last.cn}十字，一个角块朝上。转顶层让它到右后。`,
        `頂面是${last.tw}十字，一個角塊朝上。轉頂層讓它到右後。`,
      ),
    hold: ({ last }) =>
      text(
        `If the front left corner's ${last.en} now faces you, it is the Antisune; if not, the Sune.`,
        `这时左前角块的${last.cn}朝你，就是反小鱼，否则是小鱼。`,
        `這時左前角塊的${last.tw}朝你，就是反小魚，否則是小魚。`,
      ),
  },
  "OLL 25": {
    look: ({ last }) =>
      text(
        `A ${last.en} cross, and two opposite corners with ${last.en} on top.`,
        `顶面是${last.cn}十字，对角的两个角块朝上。`,
        `頂面是${last.tw}十字，對角的兩個角塊朝上。`,
      ),
    hold: ({ last }) =>
      text(
        `Turn the top until the front right corner's ${last.en} faces you.`,
        `转顶层，让右前角块的${last.cn}朝你。`,
        `轉頂層，讓右前角塊的${last.tw}朝你。`,
      ),
  },
  "OLL 24": {
    look: ({ last }) =>
      text(
        `A ${last.en} cross, and two neighbouring corners with ${last.en} on top. The other two have it facing opposite ways.`,
        `顶面是${last.cn}十字，相邻两个角块朝上。另外两个的${last.cn}朝着相反的方向。`,
        `頂面是${last.tw}十字，相鄰兩個角塊朝上。另外兩個的${last.tw}朝著相反的方向。`,
      ),
    hold: text(
      "Turn the top until those other two are on the left.",
      "转顶层，让没朝上的两个到左边。",
      "轉頂層，讓沒朝上的兩個到左邊。",
    ),
  },
  "OLL 23": {
    look: ({ last }) =>
      text(
        `A ${last.en} cross, and two neighbouring corners with ${last.en} on top. The other two have it on the same side, like headlights.`,
        `顶面是${last.cn}十字，相邻两个角块朝上。另外两个的${last.cn}在同一面，像一对车灯。`,
        `頂面是${last.tw}十字，相鄰兩個角塊朝上。另外兩個的${last.tw}在同一面，像一對車燈。`,
      ),
    hold: text("Turn the top until the headlights face you.", "转顶层，让车灯朝你。", "轉頂層，讓車燈朝你。"),
  },
  "OLL 22": {
    look: noCorner([
      "Just one side has it on both corners.",
      "只有一个侧面露出两块这种颜色。",
      "只有一個側面露出兩塊這種顏色。",
    ]),
    hold: text(
      "Turn the top until that side is on the left.",
      "转顶层，让那一面到左边。",
      "轉頂層，讓那一面到左邊。",
    ),
  },
  "OLL 21": {
    look: noCorner([
      "Two opposite sides have it on both corners.",
      "相对的两个侧面各露出两块这种颜色。",
      "相對的兩個側面各露出兩塊這種顏色。",
    ]),
    hold: text(
      "Turn the top until they are on the left and the right.",
      "转顶层，让这两面在左右两边。",
      "轉頂層，讓這兩面在左右兩邊。",
    ),
  },
  "CP Adjacent": {
    look: text(
      "Just one side has headlights: two top corners of one colour. Ignore the edges.",
      "只有一个侧面有车灯，也就是两个顶层角块同色。棱块先不管。",
      "只有一個側面有車燈，也就是兩個頂層角塊同色。邊塊先不管。",
    ),
    hold: text(
      "Turn the top until the headlights are at the back.",
      "转顶层，让车灯到后面。",
      "轉頂層，讓車燈到後面。",
    ),
  },
  "CP Diagonal": {
    look: text(
      "No side has headlights: two top corners of one colour. Ignore the edges.",
      "没有一个侧面有车灯，也就是两个同色的顶层角块。棱块先不管。",
      "沒有一個側面有車燈，也就是兩個同色的頂層角塊。邊塊先不管。",
    ),
    hold: anyhow,
  },
  "PLL Ua": {
    look: allHeadlights([
      "On one side the edge matches too: a whole bar. With that behind, the front edge has the colour of the right side's corners.",
      "有一面是完整的一条；它在后面时，前面的棱块和右边的角块同色。",
      "有一面是完整的一條；它在後面時，前面的邊塊和右邊的角塊同色。",
    ]),
    hold: barBehind,
  },
  "PLL Ub": {
    look: allHeadlights([
      "On one side the edge matches too: a whole bar. With that behind, the front edge has the colour of the left side's corners.",
      "有一面是完整的一条；它在后面时，前面的棱块和左边的角块同色。",
      "有一面是完整的一條；它在後面時，前面的邊塊和左邊的角塊同色。",
    ]),
    hold: barBehind,
  },
  "PLL H": {
    look: allHeadlights([
      "Each edge has the colour of the opposite side's corners.",
      "每个棱块都和对面的角块同色。",
      "每個邊塊都和對面的角塊同色。",
    ]),
    hold: anyhow,
  },
  "PLL Z": {
    look: allHeadlights([
      "No side is a whole bar, and each edge has the colour of a neighbouring side's corners.",
      "没有完整的一条，每个棱块都和邻面的角块同色。",
      "沒有完整的一條，每個邊塊都和鄰面的角塊同色。",
    ]),
    hold: text(
      "Turn the top until the front edge has the colour of the right side's corners.",
      "转顶层，让前面的棱块和右边的角块同色。",
      "轉頂層，讓前面的邊塊和右邊的角塊同色。",
    ),
  },
};

export const lookResults: Readonly<Record<string, Wording>> = {
  eo: ({ last }) =>
    text(
      `Afterwards there is a ${last.en} cross on top.`,
      `做完顶面出现${last.cn}十字。`,
      `做完頂面出現${last.tw}十字。`,
    ),
  oll: ({ last }) =>
    text(`Afterwards the top is all ${last.en}.`, `做完顶面全是${last.cn}了。`, `做完頂面全是${last.tw}了。`),
  cp: text("Afterwards every side has headlights.", "做完四面都有车灯了。", "做完四面都有車燈了。"),
  pll: text(
    "Afterwards a turn of the top ends the solve.",
    "做完转顶层对齐，魔方就还原了。",
    "做完轉頂層對齊，方塊就還原了。",
  ),
};

export const whyByStage: Readonly<Record<string, Text>> = {
  f2l: text(
    "It pairs the two and inserts them in one go.",
    "它把合并和入槽一气做完。",
    "它把合併和入槽一氣做完。",
  ),
  eo: text(
    "F takes an edge out of the top, the trigger trades it for another, and F' brings that one back the other way up.",
    "F 把一个棱块带出顶层，中间的手法换上另一个，F' 再把它翻着带回来。",
    "F 把一個邊塊帶出頂層，中間的手法換上另一個，F' 再把它翻著帶回來。",
  ),
  oll: text(
    "Pairs come out and go back in another way, and the top's pieces are turned over as they pass.",
    "取出几组角棱再换条路放回去，顶层的块顺路就被翻过来了。",
    "取出幾組角邊再換條路放回去，頂層的塊順路就被翻過來了。",
  ),
  pll: text(
    "It breaks the top face and mends it another way, which leaves some pieces in each other's places.",
    "先打乱顶面，再换条路拼回来，有几块就互换了位置。",
    "先打亂頂面，再換條路拼回來，有幾塊就互換了位置。",
  ),
};

export const lastTurnCard: CardWords = {
  title: text("The last turn", "最后一转", "最後一轉"),
  look: text(
    "The top layer's corners are right among themselves.",
    "顶层的角块之间已经对好了。",
    "頂層的角塊之間已經對好了。",
  ),
  hold: text(
    "Turn the top until they match the centres.",
    "转顶层，让它们对上中心块。",
    "轉頂層，讓它們對上中心塊。",
  ),
  result: text("The corners are home.", "角块都到家了。", "角塊都到家了。"),
  why: text(
    "Cubers call it AUF: adjusting the upper face.",
    "玩家把这一步叫作 AUF。",
    "玩家把這一步叫作 AUF。",
  ),
};
