import type { CaseId } from "../../../core/solver/seven-step/solution";
import { type Text, text } from "../text";
import type { CaseWords } from "./case-words";

const fullT = text(
  "the edge's side sticker matches the centre above it, which makes a full T",
  "棱块侧面的颜色与上方的中心块相同，形成“全 T”",
  "邊塊側面的顏色與上方的中心塊相同，形成「全 T」",
);

function sendTo({ en, cn, tw }: Text): CaseWords {
  return {
    title: text(`Send an edge ${en}`, `棱块送往${cn}边`, `邊塊送往${tw}邊`),
    recognise: () =>
      text(
        `The edge is in the bottom layer. When it makes a full T at the front, the sticker underneath has the colour of the centre on the ${en}.`,
        `棱块在底层。它在前面形成“全 T”时，朝下的颜色与${cn}面的中心块相同。`,
        `邊塊在底層。它在前面形成「全 T」時，朝下的顏色與${tw}面的中心塊相同。`,
      ),
    ready: fullT,
    effect: text(
      `The first half of the algorithm takes the top-front-${en} corner down and pairs it with the edge. The second half puts the corner back, and the edge goes in with it.`,
      `公式的前一半把${cn}前上的角块取下来，与棱块配成一对；后一半把角块放回去，棱块也就跟着进入目标位置。`,
      `公式的前半段把${tw}前上的角塊取下來，與邊塊配成一對；後半段把角塊放回去，邊塊也就跟著進入目標位置。`,
    ),
  };
}

export const middleLayerCases: Readonly<Record<Extract<CaseId, `middle.${string}`>, CaseWords>> = {
  "middle.line-up": {
    title: text("Match the centres", "对齐中心块", "對齊中心塊"),
    recognise: ({ first }) =>
      text(
        `The layer with ${first.en} is finished, but its sides do not match the centres next to them.`,
        `有${first.cn}的那一层已经完成，但侧面颜色与相邻的中心块不一致。`,
        `有${first.tw}的那一層已經完成，但側面顏色與相鄰的中心塊不一致。`,
      ),
    effect: text(
      "Turn that layer until they match. Each side then shows a half T: a row of three and the centre.",
      "转动这一层直到颜色一致。这时每个侧面都有一个“半 T”：一行三格加上中心块。",
      "轉動這一層直到顏色一致。這時每個側面都有一個「半 T」：一排三格加上中心塊。",
    ),
  },
  "middle.fetch": {
    title: text("Make a full T", "摆成“全 T”", "擺成「全 T」"),
    recognise: ({ last }) =>
      text(
        `An edge in the bottom layer without ${last.en} belongs in the middle layer. This one is not yet under the centre that matches its side sticker.`,
        `底层中不带${last.cn}的棱块属于中层。这一个还不在与它侧面同色的中心块下方。`,
        `底層中不帶${last.tw}的邊塊屬於中層。這一個還不在與它側面同色的中心塊下方。`,
      ),
    ready: fullT,
    effect: text("It is then ready to be sent up.", "接下来就可以把它送上去。", "接下來就可以把它送上去。"),
  },
  "middle.right": sendTo(text("right", "右", "右")),
  "middle.left": sendTo(text("left", "左", "左")),
  "middle.out": {
    title: text("Edge stuck in the middle", "棱块卡在中层", "邊塊卡在中層"),
    recognise: () =>
      text(
        "No middle edge waits in the bottom layer, and this one is flipped or in another edge's slot. Hold it at the front right.",
        "底层已经没有中层棱块，而这一个方向反了，或者占了别的棱块的位置。把它放在右前方。",
        "底層已經沒有中層邊塊，而這一個方向反了，或者佔了別的邊塊的位置。把它放在右前方。",
      ),
    effect: text(
      "The algorithm is the one that sends an edge right. It puts another edge in this slot, and so pushes this one down to the bottom layer.",
      "用的就是把棱块送往右边的公式：放进另一个棱块，把这一个顶到底层。",
      "用的就是把邊塊送往右邊的公式：放進另一個邊塊，把這一個擠到底層。",
    ),
  },
};
