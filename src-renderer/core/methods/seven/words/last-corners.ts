import { text } from "../../../language/text";
import { bySize, type MethodWords, type Wording } from "../../../teaching/words";

const oneUp: Wording = ({ last }) =>
  text(
    `Afterwards, exactly one corner has ${last.en} on top.`,
    `做完就只有一个角块${last.cn}朝上。`,
    `做完就只有一個角塊${last.tw}朝上。`,
  );
const whySwap: Wording = text(
  "The left and right sides take turns to carry a pair up and back, while the top passes between them. That reorders the corners and keeps everything below.",
  "左右两边轮流升上去再落回来，顶层在中间来回转。角块换了顺序，下面却不会乱。",
  "左右兩邊輪流升上去再落回來，頂層在中間來回轉。角塊換了順序，下面卻不會亂。",
);
const whyTwist: Wording = text(
  "Held like this, the same algorithm always leaves one corner right, and you know what to do with one.",
  "这样拿着做同一个公式，总会剩下一个朝上的，接下来你就会了。",
  "這樣拿著做同一個公式，總會剩下一個朝上的，接下來你就會了。",
);

export const lastCornerCards: MethodWords["cards"] = {
  "hold.over": {
    title: text("Turn it over", "翻过来", "翻過來"),
    look: bySize(
      ({ first }) =>
        text(`The ${first.en} layer is finished.`, `${first.cn}这一层拼好了。`, `${first.tw}這一層拼好了。`),
      text("Two layers are finished.", "两层都拼好了。", "兩層都拼好了。"),
    ),
    hold: ({ first }) =>
      text(
        `Turn the whole cube over until ${first.en} is underneath.`,
        `把整个魔方翻过来，让${first.cn}朝下。`,
        `把整顆方塊翻過來，讓${first.tw}朝下。`,
      ),
    result: text("It stays there to the end.", "直到最后都这样拿。", "直到最後都這樣拿。"),
    why: text(
      "The last layer is easier to see on top.",
      "最后一层放在上面，看得更清楚。",
      "最後一層放在上面，看得更清楚。",
    ),
  },
  "base.line-up": {
    title: text("Match the bottom", "对齐底层", "對齊底層"),
    look: ({ first }) =>
      text(
        `The ${first.en} layer doesn't match the side centres.`,
        `${first.cn}这一层和侧面的中心块没对齐。`,
        `${first.tw}這一層和側面的中心塊沒對齊。`,
      ),
    hold: text("Turn the bottom until it does.", "转底层，把它们对齐。", "轉底層，把它們對齊。"),
    why: text(
      "The last pieces go by the centres, so the rest must match them.",
      "最后几块都要看中心块，所以下面两层得先对齐。",
      "最後幾塊都要看中心塊，所以下面兩層得先對齊。",
    ),
  },
  "swap.line-up": {
    title: text("Find two at home", "先让两个到家", "先讓兩個到家"),
    look: bySize(
      text(
        "A top corner is home if it has both side colours of the corner below, even twisted.",
        "顶层的角块只要带着正下方角块侧面的两种颜色，就算到家，方向不用管。",
        "頂層的角塊只要帶著正下方角塊側面的兩種顏色，就算到家，方向不用管。",
      ),
      text(
        "A top corner is home if it has the colours of the three centres around it, even twisted.",
        "顶层角块的三种颜色和周围三个中心块一样，就算到家，方向不用管。",
        "頂層角塊的三種顏色和周圍三個中心塊一樣，就算到家，方向不用管。",
      ),
    ),
    hold: text(
      "Turn the top until exactly two corners are home, or all four.",
      "转顶层，直到正好两个角块到家，或者四个都到家。",
      "轉頂層，直到剛好兩個角塊到家，或是四個都到家。",
    ),
    why: text(
      "However the four corners lie, some turn of the top brings at least two home. Then only two are left to swap.",
      "四个角块不管怎么排，转一转顶层，总能让至少两个到家。剩下的两个交换一下就好。",
      "四個角塊不管怎麼排，轉一轉頂層，總能讓至少兩個到家。剩下的兩個交換一下就好。",
    ),
  },
  "swap.neighbours": {
    title: text("Swap two neighbours", "交换相邻的两个", "交換相鄰的兩個"),
    look: text(
      "Two neighbouring top corners are home, even if twisted. The other two are not.",
      "顶层有两个相邻的角块到家了（方向不用管），另外两个还没到家。",
      "頂層有兩個相鄰的角塊到家了（方向不用管），另外兩個還沒到家。",
    ),
    hold: text(
      "Turn the whole cube until both wrong corners are on the right.",
      "转动整个魔方，让没到家的两个都在右边。",
      "轉動整顆方塊，讓沒到家的兩個都在右邊。",
    ),
    why: whySwap,
  },
  "swap.across": {
    title: text("Two across", "对角的两个", "對角的兩個"),
    look: text(
      "Two diagonally opposite top corners are home, even if twisted.",
      "顶层到家的两个角块在对角上（方向不用管）。",
      "頂層到家的兩個角塊在對角上（方向不用管）。",
    ),
    hold: text(
      "Turn the whole cube until a wrong corner is front right.",
      "转动整个魔方，让一个没到家的在右前方。",
      "轉動整顆方塊，讓一個沒到家的在右前方。",
    ),
    result: text(
      "Afterwards, turn the top until two neighbours are home.",
      "做完再转顶层，就有相邻的两个到家。",
      "做完再轉頂層，就有相鄰的兩個到家。",
    ),
    why: text(
      "One swap turns this into the case that you know, so there is nothing new to learn.",
      "先换一次，就变成你会的那种情况，不用学新公式。",
      "先換一次，就變成你會的那種情況，不用學新公式。",
    ),
  },
  "twist.one": {
    title: ({ last }) => text(`One ${last.en} corner up`, `一个角${last.cn}朝上`, `一個角${last.tw}朝上`),
    look: ({ last }) =>
      text(
        `Exactly one corner has ${last.en} on top.`,
        `只有一个角块${last.cn}朝上。`,
        `只有一個角塊${last.tw}朝上。`,
      ),
    hold: text(
      "Turn the whole cube until that corner is front left.",
      "转动整个魔方，让这个角块在左前方。",
      "轉動整顆方塊，讓這個角塊在左前方。",
    ),
    result: ({ last }) =>
      text(
        `The other three twist. Not all ${last.en} on top? Do it again.`,
        `另外三个会原地转向。要是四个角还没都${last.cn}朝上，就再做一遍。`,
        `另外三個會原地轉向。如果四個角還沒都${last.tw}朝上，就再做一遍。`,
      ),
    why: text(
      "The algorithm leaves the front left corner alone and gives each of the others a third of a twist. Ignore the top edges for now.",
      "这个公式不动左前方的角块，把另外三个各拧三分之一圈。顶层的棱块先不用管。",
      "這個公式不動左前方的角塊，把另外三個各轉三分之一圈。頂層的邊塊先不用管。",
    ),
  },
  "twist.two": {
    title: ({ last }) => text(`Two ${last.en} corners up`, `两个角${last.cn}朝上`, `兩個角${last.tw}朝上`),
    look: ({ last }) =>
      text(
        `Exactly two corners have ${last.en} on top.`,
        `正好有两个角块${last.cn}朝上。`,
        `剛好有兩個角塊${last.tw}朝上。`,
      ),
    hold: ({ last }) =>
      text(
        `Turn the whole cube until the top front left corner has ${last.en} facing you.`,
        `转动整个魔方，直到左前上方角块的${last.cn}朝着你。`,
        `轉動整顆方塊，直到左前上方角塊的${last.tw}朝著你。`,
      ),
    result: oneUp,
    why: whyTwist,
  },
  "twist.four": {
    title: ({ last }) => text(`No ${last.en} corner up`, `没有角${last.cn}朝上`, `沒有角${last.tw}朝上`),
    look: ({ last }) =>
      text(
        `No corner has ${last.en} on top.`,
        `没有一个角块${last.cn}朝上。`,
        `沒有任何角塊${last.tw}朝上。`,
      ),
    hold: ({ last }) =>
      text(
        `Turn the whole cube until the top front left corner has ${last.en} facing left.`,
        `转动整个魔方，直到左前上方角块的${last.cn}朝左。`,
        `轉動整顆方塊，直到左前上方角塊的${last.tw}朝左。`,
      ),
    result: oneUp,
    why: whyTwist,
  },
};
