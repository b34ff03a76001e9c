import { type Text, text } from "../../../language/text";
import { capitalised, type MethodWords, type Wording } from "../../../teaching/words";

const RIGHT = text("right", "右", "右");
const LEFT = text("left", "左", "左");

const inMiddle: Wording = ({ first }) =>
  text(
    `A ${first.en} edge is in the middle layer. Turn the whole cube until its ${first.en} faces you.`,
    `中层有一个${first.cn}棱块。转动整个魔方，让它的${first.cn}朝着你。`,
    `中層有一個${first.tw}邊塊。轉動整顆方塊，讓它的${first.tw}朝著你。`,
  );
const makeRoom = ({ en, cn, tw }: Text): Text =>
  text(
    `If it's on the ${en}, turn the top until no petal is on the ${en}.`,
    `如果它在${cn}边，就转顶层，让${cn}边没有花瓣。`,
    `如果它在${tw}邊，就轉頂層，讓${tw}邊沒有花瓣。`,
  );
const makeRoomTwice = ({ en, cn, tw }: Text): Text =>
  text(
    `It's on the ${en}. Turn the top until no petal is there, or at the back.`,
    `它在${cn}边。转顶层，让${cn}边和后面都没有花瓣。`,
    `它在${tw}邊。轉頂層，讓${tw}邊和後面都沒有花瓣。`,
  );
const nowInMiddle = text("Now it's in the middle layer.", "这样它就到了中层。", "這樣它就到了中層。");
const whyRoom: Wording = ({ first }) =>
  text(
    `A petal is a top edge with ${first.en} facing up. The turn that lifts a new one would knock down any petal on that side, so you move it away first.`,
    `花瓣就是顶层${first.cn}朝上的棱块。转上来一片新的，会把那一边原有的花瓣带下去，所以先把它挪开。`,
    `花瓣就是頂層${first.tw}朝上的邊塊。轉上來一片新的，會把那一邊原有的花瓣帶下去，所以先把它挪開。`,
  );
const whyTip: Wording = ({ first }) =>
  text(
    `No single turn makes this ${first.en} face up. From the middle layer, one does.`,
    `从这里只转一下，${first.cn}没法朝上。到了中层，一下就够了。`,
    `從這裡只轉一下，${first.tw}沒辦法朝上。到了中層，一下就夠了。`,
  );
const spare = text("Keep the cross", "保住十字", "保住十字");
const whySpare = text(
  "Part of the cross is home already, and this way leaves it there.",
  "十字已经拼好了一部分，这样做不会弄乱它。",
  "十字已經拼好了一部分，這樣做不會弄亂它。",
);

export const crossCards: MethodWords["cards"] = {
  "hold.over": {
    title: ({ last }) => text(`${capitalised(last.en)} on top`, `${last.cn}朝上`, `${last.tw}朝上`),
    look: ({ last }) =>
      text(`Find the ${last.en} centre.`, `找到${last.cn}中心块。`, `找到${last.tw}中心塊。`),
    hold: text(
      "Turn the whole cube until it is on top.",
      "转动整个魔方，让它朝上。",
      "轉動整顆方塊，讓它朝上。",
    ),
    result: ({ first }) =>
      text(
        `It stays there to the end, with ${first.en} underneath.`,
        `直到最后都这样拿，${first.cn}在底下。`,
        `直到最後都這樣拿，${first.tw}在底下。`,
      ),
    why: text(
      "You build from the bottom up, so the pieces that you still need are on top, where you can see them.",
      "从下往上拼，还没放好的块就都在上面，一眼就能看到。",
      "從下往上拼，還沒放好的塊就都在上面，一眼就能看到。",
    ),
  },
  "daisy.right": {
    title: text("Middle, on the right", "在中层右边", "在中層右邊"),
    look: inMiddle,
    hold: makeRoom(RIGHT),
    why: whyRoom,
  },
  "daisy.left": {
    title: text("Middle, on the left", "在中层左边", "在中層左邊"),
    look: inMiddle,
    hold: makeRoom(LEFT),
    why: whyRoom,
  },
  "daisy.under": {
    title: ({ first }) =>
      text(`Bottom, ${first.en} down`, `在底层，${first.cn}朝下`, `在底層，${first.tw}朝下`),
    look: ({ first }) =>
      text(
        `A bottom edge has ${first.en} facing down, but doesn't match the centre above.`,
        `底层有个棱块${first.cn}朝下，但侧面和上方的中心块不同色。`,
        `底層有個邊塊${first.tw}朝下，但側面和上方的中心塊不同色。`,
      ),
    hold: text(
      "Turn the whole cube until it's in front, then the top until no petal is in front.",
      "转动整个魔方，让它在前面；再转顶层，让前面没有花瓣。",
      "轉動整顆方塊，讓它在前面；再轉頂層，讓前面沒有花瓣。",
    ),
    why: whyRoom,
  },
  "daisy.top": {
    title: ({ first }) =>
      text(`Top, ${first.en} sideways`, `在顶层，${first.cn}朝外`, `在頂層，${first.tw}朝外`),
    look: ({ first }) =>
      text(
        `A top edge has ${first.en} facing sideways.`,
        `顶层有个棱块${first.cn}朝外。`,
        `頂層有個邊塊${first.tw}朝外。`,
      ),
    hold: ({ first }) =>
      text(
        `Turn the whole cube until that ${first.en} faces you.`,
        `转动整个魔方，让这个${first.cn}朝着你。`,
        `轉動整顆方塊，讓這個${first.tw}朝著你。`,
      ),
    result: nowInMiddle,
    why: whyTip,
  },
  "daisy.bottom": {
    title: ({ first }) =>
      text(`Bottom, ${first.en} sideways`, `在底层，${first.cn}朝外`, `在底層，${first.tw}朝外`),
    look: ({ first }) =>
      text(
        `A bottom edge has ${first.en} facing sideways.`,
        `底层有个棱块${first.cn}朝外。`,
        `底層有個邊塊${first.tw}朝外。`,
      ),
    hold: ({ first }) =>
      text(
        `Turn the whole cube until that ${first.en} faces you, then the top until no petal is in front.`,
        `转动整个魔方，让这个${first.cn}朝着你；再转顶层，让前面没有花瓣。`,
        `轉動整顆方塊，讓這個${first.tw}朝著你；再轉頂層，讓前面沒有花瓣。`,
      ),
    result: nowInMiddle,
    why: whyTip,
  },
  "daisy.down": {
    title: text("Turn a petal down", "把花瓣转下去", "把花瓣轉下去"),
    look: ({ first }) =>
      text(
        `Every ${first.en} edge is a petal, or home.`,
        `${first.cn}棱块都成了花瓣，或者已经到家。`,
        `${first.tw}邊塊都成了花瓣，或是已經到家。`,
      ),
    hold: text(
      "Turn the top until a petal's side colour matches the centre below, then the whole cube until that side faces you.",
      "转顶层，让一片花瓣侧面的颜色和它下方的中心块相同；再转动整个魔方，让这一面朝着你。",
      "轉頂層，讓一片花瓣側面的顏色和它下方的中心塊相同；再轉動整顆方塊，讓這一面朝著你。",
    ),
    why: ({ first }) =>
      text(
        `A half turn keeps the side colour beside its centre, and takes ${first.en} from the top to the bottom. No other petal moves.`,
        `转半圈，侧面的颜色还挨着它的中心块，${first.cn}却从上面到了下面。别的花瓣不会动。`,
        `轉半圈，側面的顏色還靠著它的中心塊，${first.tw}卻從上面到了下面。別的花瓣不會動。`,
      ),
  },
  "spare.right": { title: spare, look: inMiddle, hold: makeRoomTwice(RIGHT), why: whySpare },
  "spare.left": { title: spare, look: inMiddle, hold: makeRoomTwice(LEFT), why: whySpare },
  "spare.top": {
    title: spare,
    look: ({ first }) =>
      text(
        `A top edge has ${first.en} facing sideways.`,
        `顶层有个棱块${first.cn}朝外。`,
        `頂層有個邊塊${first.tw}朝外。`,
      ),
    hold: text(
      "Hold a gap in the cross in front, and turn the top until that edge is above it.",
      "让十字缺的那一边朝着你，再转顶层，把这个棱块转到缺口上方。",
      "讓十字缺的那一邊朝著你，再轉頂層，把這個邊塊轉到缺口上方。",
    ),
    result: nowInMiddle,
    why: whySpare,
  },
  "cross.line-up": {
    title: text("Match the bottom", "对齐底层", "對齊底層"),
    look: ({ first }) =>
      text(
        `The ${first.en} cross doesn't match the side centres.`,
        `${first.cn}十字和侧面的中心块没对齐。`,
        `${first.tw}十字和側面的中心塊沒對齊。`,
      ),
    hold: text("Turn the bottom until it does.", "转底层，把它们对齐。", "轉底層，把它們對齊。"),
    why: text(
      "Every other piece goes by the centres, so the cross must match them.",
      "其他块都按中心块来放，所以十字也要对上中心块。",
      "其他塊都照中心塊來放，所以十字也要對上中心塊。",
    ),
  },
};
