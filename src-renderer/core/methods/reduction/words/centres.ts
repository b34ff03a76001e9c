import { sentences, text } from "../../../language/text";
import type { CardWords, MethodWords } from "../../../teaching/words";

const bar: CardWords["piece"] = ([{ en, cn, tw }]) => text(`${en} bar`, `${cn}中心条`, `${tw}中心條`);
const centre: CardWords["piece"] = ([{ en, cn, tw }]) => text(`${en} centre`, `${cn}中心`, `${tw}中心`);

const belowGap = text(
  "Lay the bar across the top. Turn the piece, in front or underneath, so that raising it fills the gap.",
  "把这一条横放在顶面，那一块在前面或底面。转它所在的面，直到推上去正好补上缺口。",
  "把這一條橫放在頂面，那一塊在前面或底面。轉它所在的面，直到推上去剛好補上缺口。",
);
const fromBelow = text(
  "From underneath, raise with a half turn.",
  "块在底面时，要推半圈。",
  "塊在底面時，要推半圈。",
);
const lastTwo = text(
  "Hold the last two centres top and front.",
  "最后两个中心，一个朝上，一个朝前。",
  "最後兩個中心，一個朝上，一個朝前。",
);
const anyLayer = text(
  "The card's moves are an example: raise whichever layers hold your pieces.",
  "卡片上的转法只是一个例子：块在哪层，就推哪层。",
  "卡片上的轉法只是一個例子：塊在哪層，就推哪層。",
);

export const centreCards: MethodWords["cards"] = {
  "bar-slide": {
    title: text("Grow a bar", "接长一条", "接長一條"),
    piece: bar,
    look: text(
      "A bar, a row of one colour, lacks a piece.",
      "同色的一行叫一“条”，这一条还缺一块。",
      "同色的一排叫一「條」，這一條還缺一塊。",
    ),
    hold: belowGap,
    result: text(
      "Raise whichever layer holds it: from underneath, a half turn.",
      "块在哪层就推哪层；在底面要推半圈。",
      "塊在哪層就推哪層；在底面要推半圈。",
    ),
    why: sentences(
      text(
        "Turning a face moves a centre piece only among four spots, so pick one that is as far from the middle as the gap. While its layer holds nothing finished, the layer need not come back.",
        "转一个面时，一块只会在四个位置之间轮换，所以要挑离正中间和缺口一样远的那一块。这一层里没有拼好的东西，就不用转回来。",
        "轉一個面時，一塊只會在四個位置之間輪換，所以要挑離正中間和缺口一樣遠的那一塊。這一層裡沒有拼好的東西，就不用轉回來。",
      ),
      anyLayer,
    ),
  },
  "bar-in": {
    title: text("Put a bar in", "把一条送进去", "把一條送進去"),
    piece: bar,
    look: text("A bar is whole.", "一条拼齐了。", "一條拼齊了。"),
    hold: text(
      "Hold its centre on top, with room for it on the left. Stand the bar on the right, in front or underneath.",
      "要拼的那一面朝上，空位留在左边。这一条竖在前面或底面的右边。",
      "要拼的那一面朝上，空位留在左邊。這一條直立在前面或底面的右邊。",
    ),
    result: text(
      "If nothing is finished yet, just raise it into a space on the right.",
      "别的都还没拼时，把空位放在右边，推上去就行。",
      "別的都還沒拼時，把空位放在右邊，推上去就行。",
    ),
    why: sentences(
      text(
        "Raising pushes a finished bar off the top. The half turn sets the new bar on the left, and lowering brings the old one back and takes the odd pieces away.",
        "推上去时，拼好的一条被挤出顶面。顶面转半圈，新的一条就到了左边；再拉回来，原来那条回到顶面，杂色的块被带走。",
        "推上去時，拼好的一條被擠出頂面。頂面轉半圈，新的一條就到了左邊；再拉回來，原來那條回到頂面，雜色的塊被帶走。",
      ),
      fromBelow,
      anyLayer,
    ),
  },
  "bar-lift": {
    title: text("Grow a bar, and go back", "接上，再转回来", "接上，再轉回來"),
    piece: bar,
    look: text(
      "The piece's layer holds finished work.",
      "那一块所在的层里有拼好的部分。",
      "那一塊所在的層裡有拼好的部分。",
    ),
    hold: belowGap,
    result: text(
      "Turn the top until the bar is out of the raised layer.",
      "转顶面时，要让这一条离开推上去的那一层。",
      "轉頂面時，要讓這一條離開推上去的那一層。",
    ),
    why: sentences(
      text(
        "Lowering the layer mends all that raising it broke. The top's turn in between takes the bar out of that layer, so the bar alone stays changed.",
        "推上去弄乱的，拉回来就全好了。中间转一下顶面，条就躲开了这一层，不会被带回去。",
        "推上去弄亂的，拉回來就全好了。中間轉一下頂面，條就躲開了這一層，不會被帶回去。",
      ),
      fromBelow,
      anyLayer,
    ),
  },
  "bar-fetch": {
    title: text("Free a piece", "把一块取出来", "把一塊取出來"),
    piece: bar,
    look: text(
      "The missing piece is on a bar's face.",
      "缺的那一块卡在有条的面上。",
      "缺的那一塊卡在有條的面上。",
    ),
    hold: text(
      "Hold that in front or underneath, a face without bars on top. Turn the piece into a column without the bar.",
      "这一面朝前或朝下，没有条的面朝上。转这一面，让那一块和条不在同一竖列。",
      "這一面朝前或朝下，沒有條的面朝上。轉這一面，讓那一塊和條不在同一直排。",
    ),
    result: text(
      "Turn the top until the piece is out of the raised layer.",
      "转顶面时，要让那一块离开推上去的那一层。",
      "轉頂面時，要讓那一塊離開推上去的那一層。",
    ),
    why: sentences(
      text(
        "Pieces on one face turn together, so they can never meet. Lifting one out to another face parts them, and keeps the bar. From there it can join as usual.",
        "同一面上的块总是一起转，永远碰不到一起。把一块送到别的面，条不会散，这一块也就能照常接上了。",
        "同一面上的塊總是一起轉，永遠碰不到一起。把一塊送到別的面，條不會散，這一塊也就能照常接上了。",
      ),
      anyLayer,
    ),
  },
  "centre-exchange": {
    title: text("Last two centres: a bar", "最后两个中心：换一条", "最後兩個中心：換一條"),
    piece: centre,
    look: lastTwo,
    hold: text(
      "On the front, turn the top's pieces to the right. On the top, turn the wrong ones to the left.",
      "把前面里属于顶面的块转到右边，把顶面上错的块转到左边。",
      "把前面裡屬於頂面的塊轉到右邊，把頂面上錯的塊轉到左邊。",
    ),
    result: text("Trade whenever it gains pieces.", "只要换了有赚，就继续换。", "只要換了有賺，就繼續換。"),
    why: sentences(
      text(
        "These moves trade pieces between the two faces and no others: whole columns with U2, fewer pieces with U or U'. When one centre is whole, so is the other.",
        "这几步只在这两面之间换块：中间用 U2 就整列对换，用 U 或 U' 换得少一些。一个拼好，另一个自然也好了。",
        "這幾步只在這兩面之間換塊：中間用 U2 就整排對換，用 U 或 U' 換得少一些。一個拼好，另一個自然也好了。",
      ),
      anyLayer,
    ),
  },
  "centre-single": {
    title: text("Last two centres: a piece", "最后两个中心：换一块", "最後兩個中心：換一塊"),
    piece: centre,
    look: lastTwo,
    hold: text(
      "On the front, turn a piece of the top's to the bottom right. On the top, turn a wrong one to the back left.",
      "把前面里一个属于顶面的块转到右下，把顶面上一个错的块转到左后。",
      "把前面裡一個屬於頂面的塊轉到右下，把頂面上一個錯的塊轉到左後。",
    ),
    result: text("The two change faces.", "这两块就互换了。", "這兩塊就互換了。"),
    why: text(
      "The top's turn takes the raised piece out of the layer and puts the wrong one in. Each go gains a piece, so this alone can finish both centres.",
      "顶面一转，推上来的那块离开这一层，错的那块转了进来。每做一次就多对一块，只靠它也能拼完这两面。",
      "頂面一轉，推上來的那塊離開這一層，錯的那塊轉了進來。每做一次就多對一塊，只靠它也能拼完這兩面。",
    ),
  },
  "centre-commutator": {
    title: text("Trade single pieces", "单独换一块", "單獨換一塊"),
    piece: centre,
    look: text("Single pieces are left.", "只剩零散的几块不对。", "只剩零散的幾塊不對。"),
    hold: text(
      "Hold the gap on top, the piece in front, so that raising it fills the gap.",
      "缺口在顶面，那一块在前面，转到推上去正好补上缺口的位置。",
      "缺口在頂面，那一塊在前面，轉到推上去剛好補上缺口的位置。",
    ),
    result: text(
      "Raise its layer, then the layer that U takes it to. If that is the same one, swap U and U'.",
      "先推它所在的层；做 U 后它到了哪层，就再推哪层。要是还在原来那层，就把 U 和 U' 对调。",
      "先推它所在的層；做 U 後它到了哪層，就再推哪層。如果還在原來那層，就把 U 和 U' 對調。",
    ),
    why: sentences(
      text(
        "This is a commutator. Each layer goes up and comes down again, so only the pieces where the two layers cross stay changed.",
        "这叫交换子。两层都是上去又下来，所以只有它们交叉处的块换了位置。",
        "這叫交換子。兩層都是上去又下來，所以只有它們交叉處的塊換了位置。",
      ),
      anyLayer,
    ),
  },
};
