import { sentences, type Text, text } from "../../../language/text";
import { bySize, capitalised, type MethodWords, type Wording, worded } from "../../../teaching/words";

const facesRight: Wording = ({ first }) =>
  text(`${capitalised(first.en)} faces right`, `${first.cn}朝右`, `${first.tw}朝右`);
const facesYou: Wording = ({ first }) =>
  text(`${capitalised(first.en)} faces you`, `${first.cn}朝前`, `${first.tw}朝前`);
const facesDown: Wording = ({ first }) =>
  text(`${capitalised(first.en)} faces down`, `${first.cn}朝下`, `${first.tw}朝下`);
const stuck: Wording = text("A corner stuck on top", "角块卡在顶层", "角塊卡在頂層");
const inBottom: Wording = ({ first }) =>
  text(
    `Find a bottom corner with ${first.en}.`,
    `在底层找一个带${first.cn}的角块。`,
    `在底層找一個帶${first.tw}的角塊。`,
  );
const underItsHome = text(
  "Turn the bottom until the corner sits between its matching centres, then the whole cube until it's front right.",
  "转底层，把它转到和它同色的两个中心块之间，再转动整个魔方，让它在右前方。",
  "轉底層，把它轉到和它同色的兩個中心塊之間，再轉動整顆方塊，讓它在右前方。",
);
const besideGap = text(
  "Hold a finished corner front left, a gap to its right.",
  "让拼好的角块在左前上方，它的右边是空位。",
  "讓拼好的角塊在左前上方，它的右邊是空位。",
);
const underGap: Wording = ({ first }) =>
  text(
    `Turn the bottom until the ${first.en} corner sharing its front colour is under the gap.`,
    `看它朝前的颜色，转底层，把也带这种颜色的${first.cn}角块转到空位正下方。`,
    `看它朝前的顏色，轉底層，把也帶這種顏色的${first.tw}角塊轉到空位正下方。`,
  );
const RIGHT = text("right", "朝右", "朝右");
const YOU = text("you", "朝着你", "朝著你");
const DOWN = text("down", "朝下", "朝下");

/** Three cards share a hold, and differ in where the first colour then faces. */
function ifFacing(hold: Wording, way: Text): Wording {
  return (setting) => {
    const { first } = setting;
    const test = text(
      `Check: ${first.en} faces ${way.en}.`,
      `这时${first.cn}${way.cn}，就用这个公式。`,
      `這時${first.tw}${way.tw}，就用這個公式。`,
    );
    return sentences(worded(hold, setting), test);
  };
}

const drops: Wording = text(
  "It drops to the bottom.",
  "做完公式，它会落到底层。",
  "做完公式，它會落到底層。",
);
const whyLift: Wording = text(
  "The first turn brings the gap down. The second slides the corner into it. The third lifts it, and brings back any corner that you had finished.",
  "第一下把空位降下来，第二下把角块推进去，第三下再升上去，原先拼好的角块也跟着回来。",
  "第一下把空位降下來，第二下把角塊推進去，第三下再升上去，原先拼好的角塊也跟著回來。",
);
const whySomersault: Wording = ({ first }) =>
  text(
    `A half turn of the right side swings ${first.en} from bottom to top. The bottom turns in between keep the finished corners out of harm's way.`,
    `右层转半圈，朝下的${first.cn}就翻到了上面。中间转两次底层，是为了不弄乱拼好的角块。`,
    `右層轉半圈，朝下的${first.tw}就翻到了上面。中間轉兩次底層，是為了不弄亂拼好的角塊。`,
  );
const whyOut: Wording = text(
  "Lifting any corner into this place pushes the old one down. From the bottom you know how to put it in properly.",
  "随便送一个角块上去，原来的就被顶了下来。到了底层，你就会放了。",
  "隨便送一個角塊上去，原來的就被擠了下來。到了底層，你就會放了。",
);

export const firstCornerCards: MethodWords["cards"] = {
  "hold.first": {
    title: ({ first }) => text(`${capitalised(first.en)} on top`, `${first.cn}朝上`, `${first.tw}朝上`),
    look: bySize(
      ({ first }) =>
        text(
          `Pick any corner with ${first.en}, or two that already match.`,
          `任选一个有${first.cn}贴纸的角块；有现成连在一起的就选它们。`,
          `任選一個有${first.tw}貼紙的角塊；有現成連在一起的就選它們。`,
        ),
      ({ first }) =>
        text(`Find the ${first.en} centre.`, `找到${first.cn}中心块。`, `找到${first.tw}中心塊。`),
    ),
    hold: bySize(
      ({ first }) =>
        text(
          `Turn the whole cube until that ${first.en} is on top.`,
          `转动整个魔方，让它的${first.cn}朝上。`,
          `轉動整顆方塊，讓它的${first.tw}朝上。`,
        ),
      text("Turn the whole cube until it is on top.", "转动整个魔方，让它朝上。", "轉動整顆方塊，讓它朝上。"),
    ),
    result: bySize(
      text(
        "That corner is done. The others go in beside it.",
        "这个角块就算拼好了，其他角块挨着它放。",
        "這個角塊就算拼好了，其他角塊靠著它放。",
      ),
      text(
        "It stays on top until two layers are done.",
        "拼完两层之前，它一直朝上。",
        "拼完兩層之前，它一直朝上。",
      ),
    ),
    why: ({ first }) =>
      text(
        `Any colour would do. If you always start with ${first.en}, you always know what to look for.`,
        `从哪种颜色开始都行。每次都从${first.cn}开始，找起来最快。`,
        `從哪種顏色開始都可以。每次都從${first.tw}開始，找起來最快。`,
      ),
  },
  "corner.first": {
    title: text("A lucky corner", "现成的角块", "現成的角塊"),
    look: ({ first }) =>
      text(
        `A corner already has ${first.en} on top, but no corner matches the centres.`,
        `有个角块已经${first.cn}朝上，但还没有角块对上中心块。`,
        `有個角塊已經${first.tw}朝上，但還沒有角塊對上中心塊。`,
      ),
    hold: text(
      "Turn the top until that corner matches the centres on both its sides.",
      "转顶层，让它侧面的两种颜色都和同一面的中心块相同。",
      "轉頂層，讓它側面的兩種顏色都和同一面的中心塊相同。",
    ),
    why: text(
      "A corner's place is where the centres of its three colours meet. This one only has to ride round to it.",
      "三种颜色的中心块围着的那个角，就是角块的家。这个角块只要跟着顶层转过去就行。",
      "三種顏色的中心塊圍著的那個角，就是角塊的家。這個角塊只要跟著頂層轉過去就好。",
    ),
  },
  "corner.right": {
    title: facesRight,
    look: inBottom,
    hold: ifFacing(underItsHome, RIGHT),
    why: whyLift,
  },
  "corner.front": {
    title: facesYou,
    look: inBottom,
    hold: ifFacing(underItsHome, YOU),
    why: whyLift,
  },
  "corner.under": {
    title: facesDown,
    look: inBottom,
    hold: ifFacing(underItsHome, DOWN),
    why: whySomersault,
  },
  "corner.out": {
    title: stuck,
    look: ({ first }) =>
      text(
        `No ${first.en} corner is in the bottom, but one on top is twisted or in the wrong place.`,
        `底层没有${first.cn}角块了，可顶层有一个方向或位置不对。`,
        `底層沒有${first.tw}角塊了，可是頂層有一個方向或位置不對。`,
      ),
    hold: text(
      "Turn the whole cube until that corner is top front right.",
      "转动整个魔方，让它在右前上方。",
      "轉動整顆方塊，讓它在右前上方。",
    ),
    result: drops,
    why: whyOut,
  },
  "pocket.right": {
    title: facesRight,
    look: besideGap,
    hold: ifFacing(underGap, RIGHT),
    why: whyLift,
  },
  "pocket.front": {
    title: facesYou,
    look: besideGap,
    hold: ifFacing(underGap, YOU),
    why: whyLift,
  },
  "pocket.under": {
    title: facesDown,
    look: besideGap,
    hold: ifFacing(underGap, DOWN),
    why: whySomersault,
  },
  "pocket.out": {
    title: stuck,
    look: ({ first }) =>
      text(
        `The ${first.en} corner for the gap is on top, but twisted or in the wrong place.`,
        `下一个要放的${first.cn}角块在顶层，可是方向或位置不对。`,
        `下一個要放的${first.tw}角塊在頂層，可是方向或位置不對。`,
      ),
    hold: text(
      "Turn the whole cube until that corner is top front right.",
      "转动整个魔方，让它在右前上方。",
      "轉動整顆方塊，讓它在右前上方。",
    ),
    result: drops,
    why: whyOut,
  },
};
