import { type Text, text } from "../../../language/text";
import type { CardWords, MethodWords } from "../../../teaching/words";

const topFront = text("Hold it at the top front.", "把它放在前上。", "把它放在前上。");
const keepGoing = text(
  "It looks mixed up half-way. Keep going!",
  "做到一半看着很乱，别停！",
  "做到一半看起來很亂，別停！",
);

function lastEdge(pieces: Text): CardWords {
  return {
    title: text("Parity: the last edge", "特殊情况：最后一条棱", "特殊情況：最後一條邊"),
    look: text(
      `The last edge has its own pieces, but ${pieces.en} are the wrong way round. This is parity, not a mistake.`,
      `最后一条棱的小块都齐了，但${pieces.cn}是反的。这叫奇偶特殊情况，不是你做错了。`,
      `最後一條邊的小塊都齊了，但${pieces.tw}是反的。這叫奇偶特殊情況，不是你做錯了。`,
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

export const parityCards: MethodWords["cards"] = {
  "edge-parity": lastEdge(text("the outer two", "最外面两块", "最外面兩塊")),
  "edge-parity-inner": lastEdge(text("the two beside the middle", "紧挨中间的两块", "緊鄰中間的兩塊")),
  "edge-parity-both": lastEdge(text("all but the middle one", "除中间以外的四块", "除中間以外的四塊")),
  "parity-swap": {
    title: text("Parity: two edges swapped", "特殊情况：两棱互换", "特殊情況：兩邊互換"),
    look: text(
      "Exactly two top edges are home, or no card fits them. No 3×3 can show that. This is parity, not a mistake.",
      "顶层正好有两条棱到家，或者哪张卡片都对不上，三阶不会这样。这叫奇偶特殊情况，不是你做错了。",
      "頂層剛好有兩條邊到家，或者哪張卡片都對不上，三階不會這樣。這叫奇偶特殊情況，不是你做錯了。",
    ),
    hold: text("Hold a wrong one in front.", "把一条没到家的放在前面。", "把一條沒到家的放在前面。"),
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
    look: text(
      "One or three top edges are flipped, which no 3×3 can show. This is parity, not a mistake.",
      "顶层有一条或三条棱反了，三阶不会这样。这叫奇偶特殊情况，不是你做错了。",
      "頂層有一條或三條邊反了，三階不會這樣。這叫奇偶特殊情況，不是你做錯了。",
    ),
    hold: text("Hold a flipped one in front.", "把一条反了的放在前面。", "把一條反了的放在前面。"),
    result: text("That edge alone turns over.", "只有这一条会翻过来。", "只有這一條會翻過來。"),
    why: text(
      "Cubers call it OLL parity, and half of all solves meet it. With no middle piece to go by, an edge can be paired the wrong way round. The algorithm exchanges its two halves.",
      "玩家叫它“O 特”，一半的还原会遇到。棱上没有中间那一块作参照，合棱时就可能整条合反。这个公式把它的左右两半对调。",
      "玩家叫它「O 特」，一半的還原會遇到。邊上沒有中間那一塊當參考，併邊時就可能整條併反。這個公式把它的左右兩半對調。",
    ),
  },
};
