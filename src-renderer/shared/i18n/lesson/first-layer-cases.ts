import type { CaseId } from "../../../core/solver/seven-step/solution";
import { text } from "../text";
import type { CaseWords } from "./case-words";

const cornerBelow = text(
  "the corner is directly below its slot",
  "角块位于目标位置的正下方",
  "角塊位於目標位置的正下方",
);
const edgeBelow = text(
  "the edge is directly below its slot",
  "棱块位于目标位置的正下方",
  "邊塊位於目標位置的正下方",
);
const slotAcross = text(
  "the slot is across the cube from the edge, at the front or on the right",
  "目标位置来到棱块的对面，也就是前面或右面",
  "目標位置來到邊塊的對面，也就是前面或右面",
);

const fromMiddle = text(
  "The algorithm turns the slot's side to lower it into the middle layer, slides that layer to carry the edge into the slot, and turns the side back.",
  "公式先转目标位置所在的那一面，把它降到中层；再转中层，把棱块送进去；最后把那一面转回。",
  "公式先轉目標位置所在的那一面，把它降到中層；再轉中層，把邊塊送進去；最後把那一面轉回。",
);

export const firstLayerCases: Readonly<Record<Extract<CaseId, `${"corner" | "edge"}.${string}`>, CaseWords>> =
  {
    "corner.first": {
      title: text("The first corners", "起手的角块", "起手的角塊"),
      recognise: ({ first }) =>
        text(
          `Nothing is built yet, so any layer may turn. Look for one or two turns that bring a corner to the top with ${first.en} facing up, or better, several that match.`,
          `现在还没有需要保护的部分，哪一层都可以转。找一两步转动，把一个角块送到顶层并让${first.cn}朝上；能同时对好几个就更好。`,
          `現在還沒有需要保護的部分，哪一層都可以轉。找一兩步轉動，把一個角塊送到頂層並讓${first.tw}朝上；能同時對好幾個就更好。`,
        ),
      effect: text(
        "There is nothing to learn by heart here. These turns start the top layer, and the other corners will be matched to it. A turn that leaves these corners alone brings later pieces nearer.",
        "这里不用背公式。这样转就给顶层起了头，其余角块都以它为准。没有碰到这些角块的转动，是为了让后面的块更好处理。",
        "這裡不用背公式。這樣轉就替頂層起了頭，其餘角塊都以它為準。沒有碰到這些角塊的轉動，是為了讓後面的塊更好處理。",
      ),
    },
    "corner.right": {
      title: text("Corner facing right", "角块朝右", "角塊朝右"),
      recognise: ({ first }) =>
        text(
          `The corner is in the bottom layer. When it is below its slot, at the front right, ${first.en} faces right.`,
          `角块在底层。它在右前方、位于目标位置正下方时，${first.cn}朝右。`,
          `角塊在底層。它在右前方、位於目標位置正下方時，${first.tw}朝右。`,
        ),
      ready: cornerBelow,
      effect: text(
        "The algorithm turns the right layer to lower the slot, slides the corner into it, and lifts it back to the top.",
        "公式先转右层，把目标位置降下来；再把角块送进去，一起转回顶层。",
        "公式先轉右層，把目標位置降下來；再把角塊送進去，一起轉回頂層。",
      ),
    },
    "corner.front": {
      title: text("Corner facing front", "角块朝前", "角塊朝前"),
      recognise: ({ first }) =>
        text(
          `The corner is in the bottom layer. When it is below its slot, at the front right, ${first.en} faces you.`,
          `角块在底层。它在右前方、位于目标位置正下方时，${first.cn}朝前。`,
          `角塊在底層。它在右前方、位於目標位置正下方時，${first.tw}朝前。`,
        ),
      ready: cornerBelow,
      effect: text(
        "The algorithm turns the front layer to lower the slot, slides the corner into it, and lifts it back to the top.",
        "公式先转前层，把目标位置降下来；再把角块送进去，一起转回顶层。",
        "公式先轉前層，把目標位置降下來；再把角塊送進去，一起轉回頂層。",
      ),
    },
    "corner.under": {
      title: text("Corner facing down", "角块朝下", "角塊朝下"),
      recognise: ({ first }) =>
        text(
          `The corner is in the bottom layer, and ${first.en} faces down.`,
          `角块在底层，${first.cn}朝下。`,
          `角塊在底層，${first.tw}朝下。`,
        ),
      ready: cornerBelow,
      effect: text(
        "The first four turns of the algorithm roll the corner over so that it faces right. The last three lift it into its slot.",
        "公式的前四步把角块翻成朝右，后三步把它送进目标位置。",
        "公式的前四步把角塊翻成朝右，後三步把它送進目標位置。",
      ),
    },
    "corner.out": {
      title: text("Corner stuck on top", "角块卡在顶层", "角塊卡在頂層"),
      recognise: () =>
        text(
          "The corner is already in the top layer, but twisted or in another corner's slot. Hold it at the front right.",
          "角块已经在顶层，但朝向不对，或者占了别的角块的位置。把它放在右前方。",
          "角塊已經在頂層，但方向不對，或者佔了別的角塊的位置。把它放在右前方。",
        ),
      effect: text(
        "The algorithm takes it down to the bottom layer, from where it can go in properly.",
        "公式把它取到底层，之后再正确地放回去。",
        "公式把它取到底層，之後再正確地放回去。",
      ),
    },
    "edge.under": {
      title: text("Edge facing down", "棱块朝下", "邊塊朝下"),
      recognise: ({ first }) =>
        text(
          `The edge is in the bottom layer, and ${first.en} faces down. Work with its slot at the front.`,
          `棱块在底层，${first.cn}朝下。做公式时目标位置要在前面。`,
          `邊塊在底層，${first.tw}朝下。做公式時目標位置要在前面。`,
        ),
      ready: edgeBelow,
      effect: text(
        "The algorithm lowers the slot with the layer between left and right, swings the edge into it with a half turn of the bottom, and lifts it back.",
        "公式用左右之间的夹层把目标位置降下来，底层转半圈把棱块送进去，再转回顶层。",
        "公式用左右之間的夾層把目標位置降下來，底層轉半圈把邊塊送進去，再轉回頂層。",
      ),
    },
    "edge.front": {
      title: text("Edge facing front", "棱块朝前", "邊塊朝前"),
      recognise: ({ first }) =>
        text(
          `The edge is in the bottom layer. When it is below its slot, at the front, ${first.en} faces you.`,
          `棱块在底层。它在前面、位于目标位置正下方时，${first.cn}朝前。`,
          `邊塊在底層。它在前面、位於目標位置正下方時，${first.tw}朝前。`,
        ),
      ready: edgeBelow,
      effect: text(
        "The algorithm turns the front, either way, so that the edge and its slot are both in the middle layer. It slides the edge across into the slot and turns the front back.",
        "公式先转前层（向哪边都行），让棱块和目标位置都来到中层；再转中层把棱块送进去，最后把前层转回。",
        "公式先轉前層（往哪邊都可以），讓邊塊和目標位置都來到中層；再轉中層把邊塊送進去，最後把前層轉回。",
      ),
    },
    "edge.side": {
      title: text("Edge facing sideways", "棱块朝侧面", "邊塊朝側面"),
      recognise: ({ first }) =>
        text(
          `The edge is in the bottom layer. When its slot is at the front and the edge waits at one side, ${first.en} faces that side.`,
          `棱块在底层。目标位置在前面、棱块在左侧或右侧时，${first.cn}朝向那一侧。`,
          `邊塊在底層。目標位置在前面、邊塊在左側或右側時，${first.tw}朝向那一側。`,
        ),
      ready: text(
        "the slot is at the front and the edge at the side",
        "目标位置在前面、棱块在侧面",
        "目標位置在前面、邊塊在側面",
      ),
      effect: text(
        "The algorithm lowers the slot with the layer between left and right, slides the edge into it, and lifts it back.",
        "公式用左右之间的夹层把目标位置降下来，把棱块送进去，再转回顶层。",
        "公式用左右之間的夾層把目標位置降下來，把邊塊送進去，再轉回頂層。",
      ),
    },
    "edge.middle-back": {
      title: text("Edge in the middle, facing away", "棱块在中层，背对目标", "邊塊在中層，背對目標"),
      recognise: ({ first }) =>
        text(
          `The edge is in the middle layer. When its slot is on the opposite side of the cube, ${first.en} faces straight away from that side.`,
          `棱块在中层。目标位置在它对面时，${first.cn}正好背对目标位置所在的那一面。`,
          `邊塊在中層。目標位置在它對面時，${first.tw}正好背對目標位置所在的那一面。`,
        ),
      ready: slotAcross,
      effect: fromMiddle,
    },
    "edge.middle-side": {
      title: text("Edge in the middle, facing sideways", "棱块在中层，朝侧面", "邊塊在中層，朝側面"),
      recognise: ({ first }) =>
        text(
          `The edge is in the middle layer. When its slot is on the opposite side of the cube, ${first.en} lies on a face next to that side.`,
          `棱块在中层。目标位置在它对面时，${first.cn}在与目标位置那一面相邻的面上。`,
          `邊塊在中層。目標位置在它對面時，${first.tw}在與目標位置那一面相鄰的面上。`,
        ),
      ready: slotAcross,
      effect: fromMiddle,
    },
    "edge.out": {
      title: text("Edge stuck on top", "棱块卡在顶层", "邊塊卡在頂層"),
      recognise: () =>
        text(
          "The edge is already in the top layer, but flipped or in another edge's slot. Hold it at the front.",
          "棱块已经在顶层，但方向反了，或者占了别的棱块的位置。把它放在前面。",
          "邊塊已經在頂層，但方向反了，或者佔了別的邊塊的位置。把它放在前面。",
        ),
      effect: text(
        "The algorithm pushes it out into the middle layer, from where it can go in properly.",
        "公式把它顶到中层，之后再正确地放回去。",
        "公式把它擠到中層，之後再正確地放回去。",
      ),
    },
  };
