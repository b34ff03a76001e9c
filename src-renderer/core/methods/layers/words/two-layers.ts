import { sentences, type Text, text } from "../../../language/text";
import { type CardWords, capitalised, type MethodWords } from "../../../teaching/words";

/** The three corner cards share a hold, and differ in where the first colour then faces. */
function cornerFacing(way: Text, times?: Text): CardWords {
  return {
    title: ({ first }) =>
      text(`${capitalised(first.en)} faces ${way.en}`, `${first.cn}${way.cn}`, `${first.tw}${way.tw}`),
    look: ({ first }) =>
      text(
        `Find a top corner with ${first.en}.`,
        `在顶层找一个带${first.cn}的角块。`,
        `在頂層找一個帶${first.tw}的角塊。`,
      ),
    hold: ({ first }) =>
      text(
        `Turn the top until it's between the centres of its other two colours, then the whole cube until it's front right. Check: ${first.en} faces ${way.en}.`,
        `转顶层，把它转到另外两种颜色的中心块之间；再转动整个魔方，让它在右前方。这时${first.cn}${way.cn}。`,
        `轉頂層，把它轉到另外兩種顏色的中心塊之間；再轉動整顆方塊，讓它在右前方。這時${first.tw}${way.tw}。`,
      ),
    result:
      times &&
      text(
        `Make all four turns ${times.en} times over.`,
        `这四下连做${times.cn}遍。`,
        `這四下連做${times.tw}次。`,
      ),
    why: ({ first }) =>
      text(
        `These four moves trade the corner with the one below it, and twist it a little. No need to count: repeat all four until it is down, with ${first.en} underneath.`,
        `这四下让角块和它正下方的那块互换，顺便转一点方向。不用数遍数：每遍四下都做完，直到它到了底层、${first.cn}朝下。`,
        `這四下讓角塊和它正下方的那塊互換，順便轉一點方向。不用數次數：每次四下都做完，直到它到了底層、${first.tw}朝下。`,
      ),
  };
}

function edgeGoing(side: Text): CardWords {
  return {
    title: text(`Send it ${side.en}`, `送到${side.cn}边`, `送到${side.tw}邊`),
    look: ({ last }) =>
      text(
        `Find a top edge without ${last.en}.`,
        `在顶层找一个不带${last.cn}的棱块。`,
        `在頂層找一個不帶${last.tw}的邊塊。`,
      ),
    hold: sentences(
      text(
        "Turn the top until its side colour matches the centre below, then the whole cube until that side faces you.",
        "转顶层，让它侧面的颜色和下方的中心块相同；再转动整个魔方，让这一面朝着你。",
        "轉頂層，讓它側面的顏色和下方的中心塊相同；再轉動整顆方塊，讓這一面朝著你。",
      ),
      text(
        `Check: its top matches the ${side.en} centre.`,
        `这时它朝上的颜色和${side.cn}面的中心块相同。`,
        `這時它朝上的顏色和${side.tw}面的中心塊相同。`,
      ),
    ),
    why: ({ first }) =>
      text(
        `The first half brings a ${first.en} corner up to meet the edge. The second half puts the corner back, and the edge comes along.`,
        `前半段把一个${first.cn}角块带上来，和棱块配成一对。后半段把角块放回去，棱块就跟着进去了。`,
        `前半段把一個${first.tw}角塊帶上來，和邊塊配成一對。後半段把角塊放回去，邊塊就跟著進去了。`,
      ),
  };
}

const comesUp = text("Now it's in the top layer.", "这样它就到了顶层。", "這樣它就到了頂層。");
const whyOut = text(
  "Putting any piece into this place pushes the old one up. From the top you know how to put it in properly.",
  "随便放一块进去，原来的就被顶了上来。到了顶层，你就会放了。",
  "隨便放一塊進去，原來的就被擠了上來。到了頂層，你就會放了。",
);

export const twoLayerCards: MethodWords["cards"] = {
  "trigger.right": cornerFacing(text("right", "朝右", "朝右")),
  "trigger.up": cornerFacing(text("up", "朝上", "朝上"), text("three", "三", "三")),
  "trigger.front": cornerFacing(text("you", "朝前", "朝前"), text("five", "五", "五")),
  "trigger.stuck": {
    title: text("A corner stuck below", "角块卡在底层", "角塊卡在底層"),
    look: ({ first }) =>
      text(
        `No top corner has ${first.en}, but a bottom one is twisted or in the wrong place.`,
        `顶层没有${first.cn}角块了，可底层有一个方向或位置不对。`,
        `頂層沒有${first.tw}角塊了，可是底層有一個方向或位置不對。`,
      ),
    hold: text(
      "Turn the whole cube until that corner is bottom front right.",
      "转动整个魔方，让它在右前下方。",
      "轉動整顆方塊，讓它在右前下方。",
    ),
    result: comesUp,
    why: whyOut,
  },
  "send.right": edgeGoing(text("right", "右", "右")),
  "send.left": edgeGoing(text("left", "左", "左")),
  "send.stuck": {
    title: text("An edge stuck in the middle", "棱块卡在中层", "邊塊卡在中層"),
    look: ({ last }) =>
      text(
        `Every top edge has ${last.en}, but a middle edge is flipped or in the wrong place.`,
        `顶层的棱块都带${last.cn}，可中层有一个反了或位置不对。`,
        `頂層的邊塊都帶${last.tw}，可是中層有一個反了或位置不對。`,
      ),
    hold: text(
      "Turn the whole cube until that edge is front right.",
      "转动整个魔方，让它在右前方。",
      "轉動整顆方塊，讓它在右前方。",
    ),
    result: comesUp,
    why: whyOut,
  },
};
