import { text } from "../../../language/text";
import type { MethodWords, Wording } from "../../../teaching/words";

const anyHold = text("Any side may face you.", "哪一面朝着你都行。", "哪一面朝著你都可以。");
const whyCross = text(
  "This is the trigger that you know, between F and F'. It flips two top edges, so a dot becomes an L, an L a line, and a line the cross.",
  "这就是你学过的“上左下右”，前后加上 F 和 F'。它每次翻两个棱块：点变拐角，拐角变线，线变十字。",
  "這就是你學過的「上左下右」，前後加上 F 和 F'。它每次翻兩個邊塊：點變轉角，轉角變線，線變十字。",
);
const oneUp: Wording = ({ last }) =>
  text(
    `Afterwards, one corner has ${last.en} up.`,
    `做完就只有一个角块${last.cn}朝上。`,
    `做完就只有一個角塊${last.tw}朝上。`,
  );
const whyFish = text(
  "Held like this, the same algorithm always leaves the fish, and you know what to do with that.",
  "这样拿，同一个公式做完总是小鱼的形状，接下来你就会了。",
  "這樣拿，同一個公式做完總是小魚的形狀，接下來你就會了。",
);

export const lastLayerCards: MethodWords["cards"] = {
  "flip.line": {
    title: text("A line", "一条线", "一條線"),
    look: ({ last }) =>
      text(
        `Just two top edges have ${last.en} up, and they are opposite each other.`,
        `顶层只有两个棱块${last.cn}朝上，它们面对面。`,
        `頂層只有兩個邊塊${last.tw}朝上，它們面對面。`,
      ),
    hold: text(
      "Turn the top until they are on the left and the right.",
      "转顶层，让它们在左右两边。",
      "轉頂層，讓它們在左右兩邊。",
    ),
    why: whyCross,
  },
  "flip.angle": {
    title: text("An L", "一个拐角", "一個轉角"),
    look: ({ last }) =>
      text(
        `Just two top edges have ${last.en} up, and they are neighbours.`,
        `顶层只有两个棱块${last.cn}朝上，它们相邻。`,
        `頂層只有兩個邊塊${last.tw}朝上，它們相鄰。`,
      ),
    hold: text(
      "Turn the top until they are at the back and on the left.",
      "转顶层，让它们在后面和左边。",
      "轉頂層，讓它們在後面和左邊。",
    ),
    result: text("Afterwards, you have a line.", "做完就成了一条线。", "做完就成了一條線。"),
    why: whyCross,
  },
  "flip.dot": {
    title: text("A dot", "一个点", "一個點"),
    look: ({ last }) =>
      text(`No top edge has ${last.en} up.`, `顶层没有棱块${last.cn}朝上。`, `頂層沒有邊塊${last.tw}朝上。`),
    hold: anyHold,
    result: text("Afterwards, you have an L.", "做完就成了一个拐角。", "做完就成了一個轉角。"),
    why: whyCross,
  },
  "sune.one": {
    title: text("One corner up: the fish", "一个角朝上：小鱼", "一個角朝上：小魚"),
    look: ({ last }) =>
      text(
        `Exactly one top corner has ${last.en} up.`,
        `顶层只有一个角块${last.cn}朝上。`,
        `頂層只有一個角塊${last.tw}朝上。`,
      ),
    hold: text(
      "Turn the top until that corner is front left.",
      "转顶层，让这个角块在左前方。",
      "轉頂層，讓這個角塊在左前方。",
    ),
    result: text(
      "Still a fish? Turn its corner to the front left again, and repeat.",
      "还是小鱼？把那个角块再转到左前方，再做一遍。",
      "還是小魚？把那個角塊再轉到左前方，再做一次。",
    ),
    why: text(
      "The algorithm gives three corners a third of a twist each, so once or twice is enough. It also moves the top pieces about; the last two steps put them in order.",
      "这个公式让三个角块各转三分之一圈，所以最多做两遍。顶层的块也会换位置，最后两步再来整理。",
      "這個公式讓三個角塊各轉三分之一圈，所以最多做兩次。頂層的塊也會換位置，最後兩步再來整理。",
    ),
  },
  "sune.two": {
    title: text("Two corners up", "两个角朝上", "兩個角朝上"),
    look: ({ last }) =>
      text(
        `Exactly two top corners have ${last.en} up.`,
        `顶层有两个角块${last.cn}朝上。`,
        `頂層有兩個角塊${last.tw}朝上。`,
      ),
    hold: ({ last }) =>
      text(
        `Turn the top until its front left corner has ${last.en} facing you.`,
        `转顶层，直到左前方的角块${last.cn}朝着你。`,
        `轉頂層，直到左前方的角塊${last.tw}朝著你。`,
      ),
    result: oneUp,
    why: whyFish,
  },
  "sune.none": {
    title: text("No corner up", "没有角朝上", "沒有角朝上"),
    look: ({ last }) =>
      text(
        `No top corner has ${last.en} up.`,
        `顶层没有角块${last.cn}朝上。`,
        `頂層沒有角塊${last.tw}朝上。`,
      ),
    hold: ({ last }) =>
      text(
        `Turn the top until its front left corner has ${last.en} facing left.`,
        `转顶层，直到左前方的角块${last.cn}朝左。`,
        `轉頂層，直到左前方的角塊${last.tw}朝左。`,
      ),
    result: oneUp,
    why: whyFish,
  },
  "lights.one": {
    title: text("Headlights on one side", "一面有车灯", "一面有車燈"),
    look: text(
      "On just one side, the two top corners show the same colour: headlights.",
      "只有一个侧面，上方的两个角块同色，像一对车灯。",
      "只有一個側面，上方的兩個角塊同色，像一對車燈。",
    ),
    hold: text("Turn the top until they are at the back.", "转顶层，让车灯朝后。", "轉頂層，讓車燈朝後。"),
    result: text("Afterwards, every side has headlights.", "做完四面都有车灯。", "做完四面都有車燈。"),
    why: text(
      "Headlights are two corners that belong side by side. The algorithm puts the other two in order with them.",
      "车灯就是两个本该相邻的角块。这个公式把另外两个也排好。",
      "車燈就是兩個本來就該相鄰的角塊。這個公式把另外兩個也排好。",
    ),
  },
  "lights.none": {
    title: text("No headlights", "没有车灯", "沒有車燈"),
    look: text(
      "On no side do the two top corners show the same colour.",
      "每个侧面上方的两个角块都不同色。",
      "每個側面上方的兩個角塊都不同色。",
    ),
    hold: anyHold,
    result: text("Afterwards, one side has headlights.", "做完就有一面有车灯。", "做完就有一面有車燈。"),
    why: text(
      "Moving any three corners round brings two neighbours together, and you know what to do with those.",
      "任意三个角块轮换一次，就有两个凑到一起，接下来你就会了。",
      "任意三個角塊輪換一次，就有兩個湊在一起，接下來你就會了。",
    ),
  },
  "lights.four": {
    title: text("Headlights all round", "四面都有车灯", "四面都有車燈"),
    look: text(
      "On every side, the two top corners show the same colour.",
      "每个侧面上方的两个角块都同色。",
      "每個側面上方的兩個角塊都同色。",
    ),
    hold: text(
      "Turn the top until they match the centres.",
      "转顶层，让它们和中心块同色。",
      "轉頂層，讓它們和中心塊同色。",
    ),
    why: text(
      "The corners are in the right order, so one turn takes all four home.",
      "角块的顺序已经对了，转一下顶层，四个就一起到家。",
      "角塊的順序已經對了，轉一下頂層，四個就一起到家。",
    ),
  },
  "sides.one": {
    title: text("One side finished", "一面已经拼好", "一面已經拼好"),
    look: text(
      "One of the four sides is all one colour.",
      "四个侧面里，有一面已经整面同色。",
      "四個側面裡，有一面已經整面同色。",
    ),
    hold: text(
      "Turn the whole cube until that side is at the back.",
      "转动整个魔方，让这一面朝后。",
      "轉動整顆方塊，讓這一面朝後。",
    ),
    result: text("Not solved yet? Do it once more.", "还没还原？再做一遍。", "還沒還原？再做一次。"),
    why: text(
      "The other three edges move one place counter-clockwise each time, so once or twice is enough.",
      "另外三个棱块每次逆时针挪一格，所以最多做两遍。",
      "另外三個邊塊每次逆時針挪一格，所以最多做兩次。",
    ),
  },
  "sides.none": {
    title: text("No side finished", "四面都没拼好", "四面都沒拼好"),
    look: text(
      "The top corners match the centres, but no top edge does.",
      "顶层的角块都对上了中心块，棱块却一个也没对上。",
      "頂層的角塊都對上了中心塊，邊塊卻一個也沒對上。",
    ),
    hold: anyHold,
    result: text("Afterwards, one side is finished.", "做完就有一面拼好了。", "做完就有一面拼好了。"),
    why: text(
      "Moving any three edges round brings one of them home, and you know what to do with one.",
      "任意三个棱块轮换一次，就有一个到家，接下来你就会了。",
      "任意三個邊塊輪換一次，就有一個到家，接下來你就會了。",
    ),
  },
};
