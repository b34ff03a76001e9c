import { sentences, type Text, text } from "../../../language/text";
import type { TeachingMethod } from "../../../teaching/method";
import { type CardWords, type MethodWords, type StepWords, worded } from "../../../teaching/words";

const topFront = text("Hold it at the top front.", "把它放在前上。", "把它放在前上。");
const keepGoing = text(
  "It looks mixed up half-way. Keep going!",
  "做到一半看着很乱，别停！",
  "做到一半看起來很亂，別停！",
);

function flippedPieces(pieces: Text): CardWords {
  return {
    title: text("Parity: flipped pieces", "特殊情况：小块反了", "特殊情況：小塊反了"),
    look: text(
      `An edge has its own pieces, but ${pieces.en} are the wrong way round. This is parity, not a mistake.`,
      `一条棱的小块都齐了，但${pieces.cn}是反的。这叫奇偶特殊情况，不是你做错了。`,
      `一條邊的小塊都齊了，但${pieces.tw}是反的。這叫奇偶特殊情況，不是你做錯了。`,
    ),
    hold: topFront,
    result: keepGoing,
    why: text(
      "The flipped pieces have really changed places with their twins. Joining always moves three pieces round, so it can never swap just two. The algorithm turns their layers an odd number of quarters, and then rebuilds the centres.",
      "看着是反了，其实是左右两块互换了位置。合棱每次都是三块轮换，永远换不了单独两块。这个公式把它们所在的层转奇数个 90°，再把中心复原。",
      "看起來是反了，其實是左右兩塊互換了位置。併邊每次都是三塊輪換，永遠換不了單獨兩塊。這個公式把它們所在的層轉奇數個 90°，再把中心復原。",
    ),
  };
}

const notAMistake = text(
  "No 3×3 can show that: it is parity, not a mistake.",
  "三阶不会这样：这叫奇偶特殊情况，不是你做错了。",
  "三階不會這樣：這叫奇偶特殊情況，不是你做錯了。",
);

/** How two swapped edges look to someone who finishes by each method. */
const swapSigns: Readonly<Record<string, Text>> = {
  seven: text(
    "Exactly two top edges have the colours of their centres, even flipped.",
    "顶层正好有两条棱和两边的中心同色，反了也算。",
    "頂層剛好有兩條邊和兩邊的中心同色，反了也算。",
  ),
  layers: text(
    "The corners match the centres, and exactly two sides are all one colour.",
    "角块都对上了中心，却正好有两个侧面整面同色。",
    "角塊都對上了中心，卻剛好有兩個側面整面同色。",
  ),
  cfop: text(
    "Bring the corners home first. Then two sides are whole bars, or all four edges must go round in one ring.",
    "先让角块归位。这时正好两个侧面顶层同色，或者四条棱要连成一圈轮换。",
    "先讓角塊歸位。這時剛好兩個側面頂層同色，或是四條邊要連成一圈輪換。",
  ),
};

const alsoSwapped = text(
  "On this cube two edges can be swapped: see the parity card.",
  "这种魔方还会出现两棱互换，见特殊情况卡片。",
  "這種方塊還會出現兩邊互換，見特殊情況卡片。",
);
const alsoFlipped = text(
  "Count the edges first: one or three is a parity, which has its own card.",
  "先数一数棱：一条或三条就是特殊情况，另有卡片。",
  "先數一數邊：一條或三條就是特殊情況，另有卡片。",
);

/** The 3×3's steps in which a parity shows. On an even cube their rules say so. */
export function paritySteps({ parities, words }: TeachingMethod): MethodWords["steps"] {
  const warned = (id: string, warning: Text): StepWords => ({
    ...words.steps[id],
    rule: (setting) =>
      sentences(worded(words.steps[id].rule, setting), ...(setting.size % 2 ? [] : [warning])),
  });
  return {
    [parities.swap]: warned(parities.swap, alsoSwapped),
    [parities.flip]: warned(parities.flip, alsoFlipped),
  };
}

const cards: MethodWords["cards"] = {
  "edge-parity": flippedPieces(text("the outer two", "最外面两块", "最外面兩塊")),
  "edge-parity-inner": flippedPieces(text("the two beside the middle", "紧挨中间的两块", "緊鄰中間的兩塊")),
  "edge-parity-both": flippedPieces(text("all but the middle one", "除中间以外的四块", "除中間以外的四塊")),
  "parity-swap": {
    title: text("Parity: two edges swapped", "特殊情况：两棱互换", "特殊情況：兩邊互換"),
    look: sentences(swapSigns.seven, notAMistake),
    hold: text(
      "Turn the whole cube until a wrong top edge is in front.",
      "整体转动魔方，把顶层一条位置不对的棱放在前面。",
      "整顆轉動方塊，把頂層一條位置不對的邊放在前面。",
    ),
    result: text(
      "Front and back change places. Then carry on.",
      "前后两条棱互换，然后照常继续。",
      "前後兩條邊互換，然後照常繼續。",
    ),
    why: text(
      "Cubers call it PLL parity, and half of all solves meet it. A 3×3 cannot swap just two edges. Here each edge is made of halves, so the swap is two swaps, which is allowed.",
      "玩家叫它“P 特”，一半的还原会遇到。三阶不能只换两条棱；这里每条棱由两半拼成，换一次其实是换了两对，所以做得到。",
      "玩家叫它「P 特」，一半的還原會遇到。三階不能只換兩條邊；這裡每條邊由兩半拼成，換一次其實是換了兩對，所以做得到。",
    ),
  },
  "parity-flip": {
    title: text("Parity: one edge flipped", "特殊情况：单棱翻", "特殊情況：單邊翻"),
    look: ({ last }) =>
      sentences(
        text(
          `One or three top edges have ${last.en} up.`,
          `顶层有一条或三条棱${last.cn}朝上。`,
          `頂層有一條或三條邊${last.tw}朝上。`,
        ),
        notAMistake,
      ),
    hold: ({ last }) =>
      text(
        `Turn the whole cube until one without ${last.en} up is in front.`,
        `整体转动魔方，把一条${last.cn}不朝上的放在前面。`,
        `整顆轉動方塊，把一條${last.tw}不朝上的放在前面。`,
      ),
    result: text(
      "That edge alone turns over. Then carry on.",
      "只有这一条会翻过来，然后照常继续。",
      "只有這一條會翻過來，然後照常繼續。",
    ),
    why: text(
      "Cubers call it OLL parity, and half of all solves meet it. With no middle piece to go by, an edge can be paired the wrong way round. The algorithm exchanges its two halves.",
      "玩家叫它“O 特”，一半的还原会遇到。棱上没有中间那一块作参照，合棱时就可能整条合反。这个公式把它的左右两半对调。",
      "玩家叫它「O 特」，一半的還原會遇到。邊上沒有中間那一塊當參考，併邊時就可能整條併反。這個公式把它的左右兩半對調。",
    ),
  },
};

export function parityCards({ choice }: TeachingMethod): MethodWords["cards"] {
  const look = sentences(swapSigns[choice.id] ?? swapSigns.seven, notAMistake);
  return { ...cards, "parity-swap": { ...cards["parity-swap"], look } };
}
