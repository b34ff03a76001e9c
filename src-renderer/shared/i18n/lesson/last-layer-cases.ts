import type { CaseId } from "../../../core/solver/seven-step/solution";
import { type Text, text } from "../text";
import type { CaseWords } from "./case-words";

const left = text("left", "左", "左");
const right = text("right", "右", "右");
const clockwise = text("clockwise", "顺时针", "順時針");
const counterClockwise = text("counter-clockwise", "逆时针", "逆時針");

const twoPlaced = text(
  "exactly two corners are in their own slots",
  "恰好有两个角块归位",
  "恰好有兩個角塊歸位",
);

const leavesOneCorner = text(
  "The algorithm twists the other three corners. Afterwards exactly one corner faces up, and one more algorithm finishes the step.",
  "公式会扭转另外三个角块。做完后恰好有一个角块朝向正确，再做一次公式就完成这一步。",
  "公式會扭轉另外三個角塊。做完後恰好有一個角塊方向正確，再做一次公式就完成這一步。",
);

function twistThree(working: Text, resting: Text): CaseWords {
  return {
    title: text(
      `Twist three corners, from the ${working.en}`,
      `从${working.cn}边扭转三个角块`,
      `從${working.tw}邊扭轉三個角塊`,
    ),
    recognise: ({ last }) =>
      text(
        `Exactly one corner shows ${last.en} on top. With that one at the front ${resting.en}, the corner at the front ${working.en} shows ${last.en} to you.`,
        `只有一个角块${last.cn}朝上。把它放在${resting.cn}前方时，${working.cn}前方角块的${last.cn}朝前。`,
        `只有一個角塊${last.tw}朝上。把它放在${resting.tw}前方時，${working.tw}前方角塊的${last.tw}朝前。`,
      ),
    effect: text(
      `The algorithm leaves the corner at the front ${resting.en} as it is, and twists the other three in their slots.`,
      `公式不改变${resting.cn}前方的角块，把另外三个原地扭正。`,
      `公式不改變${resting.tw}前方的角塊，把另外三個原地扭正。`,
    ),
  };
}

function cycleThree(side: Text, direction: Text): CaseWords {
  return {
    title: text(
      `Cycle three edges ${direction.en}`,
      `${direction.cn}轮换三个棱块`,
      `${direction.tw}輪換三個邊塊`,
    ),
    recognise: () =>
      text(
        `Exactly one top edge is in its own slot. With that one at the back, the edge at the front belongs on the ${side.en}.`,
        `顶层只有一个棱块已归位。把它放在后面时，前面的棱块应该去${side.cn}边。`,
        `頂層只有一個邊塊已歸位。把它放在後面時，前面的邊塊應該去${side.tw}邊。`,
      ),
    effect: text(
      `The algorithm leaves the back edge where it is and passes the other three round, ${direction.en} as seen from above.`,
      `公式不改变后面的棱块，让另外三个从上往下看${direction.cn}轮换。`,
      `公式不改變後面的邊塊，讓另外三個從上往下看${direction.tw}輪換。`,
    ),
  };
}

type LastLayerId = Exclude<CaseId, `${"corner" | "edge" | "middle"}.${string}`>;

export const lastLayerCases: Readonly<Record<LastLayerId, CaseWords>> = {
  "swap.line-up": {
    title: text("Line up the last layer", "对齐最后一层", "對齊最後一層"),
    recognise: () =>
      text(
        "The last four corners are in the right order, but their layer is a turn off.",
        "最后四个角块的顺序已经正确，只是这一层还没对齐。",
        "最後四個角塊的順序已經正確，只是這一層還沒對齊。",
      ),
    effect: text(
      "Turn that layer until each corner is in its own slot.",
      "转动这一层，直到每个角块都归位。",
      "轉動這一層，直到每個角塊都歸位。",
    ),
  },
  "swap.neighbours": {
    title: text("Swap two neighbouring corners", "交换相邻的两个角块", "交換相鄰的兩個角塊"),
    recognise: () =>
      text(
        "When the top is turned so that two corners are in their own slots, the other two are side by side. The algorithm starts with those on the left.",
        "转动顶层让两个角块归位后，另外两个彼此相邻。做公式时它们要在左边。",
        "轉動頂層讓兩個角塊歸位後，另外兩個彼此相鄰。做公式時它們要在左邊。",
      ),
    ready: twoPlaced,
    effect: text(
      "The algorithm swaps the two corners on the left. It may twist corners too, which does not matter yet.",
      "公式交换左边的两个角块。角块的朝向可能改变，现在不用管。",
      "公式交換左邊的兩個角塊。角塊的方向可能改變，現在不用管。",
    ),
  },
  "swap.across": {
    title: text("Swap two corners across", "交换对角的两个角块", "交換對角的兩個角塊"),
    recognise: () =>
      text(
        "When the top is turned so that two corners are in their own slots, the other two are diagonally opposite. The algorithm starts with one of those at the front right.",
        "转动顶层让两个角块归位后，另外两个处在对角。做公式时其中一个要在右前方。",
        "轉動頂層讓兩個角塊歸位後，另外兩個位在對角。做公式時其中一個要在右前方。",
      ),
    ready: twoPlaced,
    effect: text(
      "The algorithm swaps the corners at the front right and the back left. It may twist corners too, which does not matter yet.",
      "公式交换右前方和左后方的角块。角块的朝向可能改变，现在不用管。",
      "公式交換右前方和左後方的角塊。角塊的方向可能改變，現在不用管。",
    ),
  },
  "twist.right": twistThree(right, left),
  "twist.left": twistThree(left, right),
  "twist.two": {
    title: text("Two corners twisted", "两个角块朝向不对", "兩個角塊方向不對"),
    recognise: ({ last }) =>
      text(
        `Two corners show ${last.en} on top. Hold the cube so that the corner at the front left shows ${last.en} to you.`,
        `有两个角块${last.cn}朝上。拿魔方时，让左前方角块的${last.cn}朝前。`,
        `有兩個角塊${last.tw}朝上。拿魔術方塊時，讓左前方角塊的${last.tw}朝前。`,
      ),
    effect: leavesOneCorner,
  },
  "twist.four": {
    title: text("Four corners twisted", "四个角块朝向都不对", "四個角塊方向都不對"),
    recognise: ({ last }) =>
      text(
        `No corner shows ${last.en} on top. Hold the cube so that the corner at the front left shows ${last.en} to the left.`,
        `没有一个角块${last.cn}朝上。拿魔方时，让左前方角块的${last.cn}朝左。`,
        `沒有一個角塊${last.tw}朝上。拿魔術方塊時，讓左前方角塊的${last.tw}朝左。`,
      ),
    effect: leavesOneCorner,
  },
  "cycle.left": cycleThree(left, clockwise),
  "cycle.right": cycleThree(right, counterClockwise),
  "cycle.four": {
    title: text("No edge in its slot", "没有棱块归位", "沒有邊塊歸位"),
    recognise: () =>
      text(
        "None of the four top edges is in its own slot. Any side may be in front.",
        "顶层的四个棱块都没有归位。哪一面朝前都可以。",
        "頂層的四個邊塊都沒有歸位。哪一面朝前都可以。",
      ),
    effect: text(
      "The algorithm passes three edges round. That places exactly one, and a second cycle places the rest.",
      "公式轮换三个棱块，做完后恰好有一个归位；再轮换一次，其余的也就归位了。",
      "公式輪換三個邊塊，做完後恰好有一個歸位；再輪換一次，其餘的也就歸位了。",
    ),
  },
  "flip.h": {
    title: text("The H: flip two opposite edges", "H 形：翻转相对的两个棱块", "H 形：翻轉相對的兩個邊塊"),
    recognise: ({ last }) =>
      text(
        `Two opposite edges are flipped, so ${last.en} makes an H on top. Hold them on the left and the right.`,
        `相对的两个棱块反了，${last.cn}在顶面组成字母 H。把它们放在左右两边。`,
        `相對的兩個邊塊反了，${last.tw}在頂面組成字母 H。把它們放在左右兩邊。`,
      ),
    effect: text(
      "The algorithm flips the edge on the right, turns the top half-way round, and flips the other with the same turns backwards, which mends the lower layers.",
      "公式先翻转右边的棱块，顶层转半圈，再把同样的步骤倒着做一遍：另一个棱块翻正，下面两层也随之复原。",
      "公式先翻轉右邊的邊塊，頂層轉半圈，再把同樣的步驟倒著做一遍：另一個邊塊翻正，下面兩層也跟著復原。",
    ),
  },
  "flip.fish": {
    title: text(
      "The fish: flip two neighbouring edges",
      "鱼形：翻转相邻的两个棱块",
      "魚形：翻轉相鄰的兩個邊塊",
    ),
    recognise: ({ last }) =>
      text(
        `Two neighbouring edges are flipped, so ${last.en} makes a fish on top. Hold them on the right and at the back.`,
        `相邻的两个棱块反了，${last.cn}在顶面组成一条鱼。把它们放在右边和后面。`,
        `相鄰的兩個邊塊反了，${last.tw}在頂面組成一條魚。把它們放在右邊和後面。`,
      ),
    effect: text(
      "The algorithm flips the edge on the right, brings the back edge there, and flips it with the same turns backwards, which mends the lower layers.",
      "公式先翻转右边的棱块，把后面的棱块转到右边，再把同样的步骤倒着做一遍：它被翻正，下面两层也随之复原。",
      "公式先翻轉右邊的邊塊，把後面的邊塊轉到右邊，再把同樣的步驟倒著做一遍：它被翻正，下面兩層也跟著復原。",
    ),
  },
  "flip.four": {
    title: text("Four edges flipped", "四个棱块都反了", "四個邊塊都反了"),
    recognise: ({ last }) =>
      text(
        `All four edges are flipped, so ${last.en} makes only an X on top. Any side may be in front.`,
        `四个棱块都反了，${last.cn}在顶面只组成一个 X。哪一面朝前都可以。`,
        `四個邊塊都反了，${last.tw}在頂面只組成一個 X。哪一面朝前都可以。`,
      ),
    effect: text(
      "The algorithm for the H flips the edges on the left and the right, and leaves an H for the other two.",
      "用 H 形的公式翻正左右两个棱块，剩下的两个正好又是 H 形。",
      "用 H 形的公式翻正左右兩個邊塊，剩下的兩個正好又是 H 形。",
    ),
  },
  "one-turn": {
    title: text("One turn to go", "只差一步", "只差一步"),
    recognise: () => text("Only one layer is out of line.", "只有一层没有对齐。", "只有一層沒有對齊。"),
    effect: text(
      "Turn it until every face is one colour.",
      "转动这一层，直到每个面都只有一种颜色。",
      "轉動這一層，直到每個面都只有一種顏色。",
    ),
  },
};
