import { sentences, text } from "../../../language/text";
import { type CardWords, capitalised, type MethodWords } from "../../../teaching/words";
import { onFour } from "./on-four";

const bar: CardWords["piece"] = ([{ en, cn, tw }]) => text(`${en} bar`, `${cn}中心条`, `${tw}中心條`);
const centre: CardWords["piece"] = ([{ en, cn, tw }]) => text(`${en} centre`, `${cn}中心`, `${tw}中心`);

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
const whyBarIn = text(
  "Raising pushes the top's right column off. The half turn sets the new bar on the left, and lowering brings that column back and takes the odd pieces away.",
  "推上去时，顶面右边一列被挤开。顶面转半圈，新的一条就到了左边；再拉回来，那一列回到顶面，杂色的块被带走。",
  "推上去時，頂面右邊一排被擠開。頂面轉半圈，新的一條就到了左邊；再拉回來，那一排回到頂面，雜色的塊被帶走。",
);

export const centreCards: MethodWords["cards"] = {
  "centre-single": {
    title: text("Bring a piece up", "送上一块", "送上一塊"),
    piece: centre,
    look: text(
      "Hold the centre on top, and a missing piece in front.",
      "要拼的中心朝上，它缺的一块在前面。",
      "要拼的中心朝上，它缺的一塊在前面。",
    ),
    hold: text(
      "Turn the top until a gap is back left, and the front until the piece is bottom right.",
      "转顶面，把一个缺口转到左后；转前面，把那一块转到右下。",
      "轉頂面，把一個缺口轉到左後；轉前面，把那一塊轉到右下。",
    ),
    result: text(
      "Piece underneath? Turn it to the back right, and use Rw2 both times.",
      "块在底面？把它转到右后，一推一拉都改用 Rw2。",
      "塊在底面？把它轉到右後，一推一拉都改用 Rw2。",
    ),
    why: text(
      "The top's turn takes the raised piece out of the layer and puts a wrong one in. Each go gains a piece and harms no other centre, so this card alone can build all six.",
      "顶面一转，推上来的那块离开这一层，错的那块转了进来。每做一次就多对一块，也不伤别的中心，只靠这一招就能拼完六面。",
      "頂面一轉，推上來的那塊離開這一層，錯的那塊轉了進來。每做一次就多對一塊，也不傷別的中心，只靠這一招就能拼完六面。",
    ),
  },
  "centre-order": {
    title: text("Which colour goes where", "哪种颜色放哪面", "哪種顏色放哪面"),
    look: ({ first }) =>
      text(
        `The first side takes any colour. For each next, find a ${first.en} corner with the colour just built and a new one.`,
        `第一个侧面，剩下的颜色随便挑。以后每拼一面，先找一个带${first.cn}、刚拼好的颜色和一种新颜色的角块。`,
        `第一個側面，剩下的顏色隨便挑。以後每拼一面，先找一個帶${first.tw}、剛拼好的顏色和一種新顏色的角塊。`,
      ),
    hold: ({ first }) =>
      text(
        `Hold the corner ${first.en} side up. With the ${first.en} centre up, the centres of its left and right colours lie the same way round.`,
        `让角块的${first.cn}朝上，看另外两种颜色。${first.cn}中心朝上时，它们的中心也是这样一左一右。`,
        `讓角塊的${first.tw}朝上，看另外兩種顏色。${first.tw}中心朝上時，它們的中心也是這樣一左一右。`,
      ),
    why: ({ last }) =>
      text(
        `No centre is fixed, but corners cannot change, so the centres must fit them. ${capitalised(last.en)} shares no corner with the colour opposite. A centre that is whole by luck in the wrong place is just loose pieces.`,
        `中心都不固定，角块却变不了，所以中心要跟着角块排。${last.cn}和它对面的颜色不会出现在同一个角块上。碰巧拼齐却放错了面的中心，只能当散块用。`,
        `中心都不固定，角塊卻變不了，所以中心要跟著角塊排。${last.tw}和它對面的顏色不會出現在同一個角塊上。碰巧拼齊卻放錯了面的中心，只能當散塊用。`,
      ),
  },
  "centre-raise": {
    title: text("Raise and lower", "推上与拉回", "推上與拉回"),
    look: text(
      "To raise a piece, turn its upright layer until it is on top: Rw, Lw', or an inner layer such as 3R.",
      "“推上”是转一块所在的竖层，把它送到顶面：Rw、Lw'，或 3R 这样的内层。",
      "「推上」是轉一塊所在的直層，把它送到頂面：Rw、Lw'，或 3R 這樣的內層。",
    ),
    hold: text(
      "Raise from the front with a quarter turn, and from underneath with a half turn.",
      "从前面推上去转 90°，从底面推上去转半圈。",
      "從前面推上去轉 90°，從底面推上去轉半圈。",
    ),
    result: text(
      "To lower is to turn it back. Several layers may go together.",
      "“拉回”就是再转回去。几层也可以一起推。",
      "「拉回」就是再轉回去。幾層也可以一起推。",
    ),
    why: text(
      "A raised piece keeps its column. The front's bottom row, or the underside's back row, lands nearest you. Turning a face moves a piece only among four spots, so a gap needs a piece of its own kind.",
      "推上去的块不换列：前面的最下一行、底面的最后一行，会落在顶面离你最近的一行。转一个面时，一块只在四个位置之间轮换，所以缺口要用同一类的块来补。",
      "推上去的塊左右位置不變：前面的最下一排、底面的最後一排，會落在頂面離你最近的一排。轉一個面時，一塊只在四個位置之間輪換，所以缺口要用同一類的塊來補。",
    ),
  },
  "bar-lift": {
    title: text("Add to a row", "给一行补一块", "替一排補一塊"),
    piece: centre,
    look: text(
      "Hold the row on top, running left to right, and a piece from no finished bar in front or underneath.",
      "这一行横放在顶面，一个散块（不在拼好的条里）在前面或底面。",
      "這一排橫放在頂面，一個散塊（不在拼好的條裡）在前面或底面。",
    ),
    hold: text(
      "Turn that face until raising the piece would fill a gap. Finished bars there must stand upright.",
      "转那一面，直到推上去正好补上缺口。那一面拼好的条必须竖着。",
      "轉那一面，直到推上去剛好補上缺口。那一面拼好的條必須直立。",
    ),
    result: text(
      "Raise it, turn the top until the row is out of that layer, and lower.",
      "推上去，转顶面让这一行离开那一层，再拉回来。",
      "推上去，轉頂面讓這一排離開那一層，再拉回來。",
    ),
    why: sentences(
      text(
        "Lowering mends all that raising broke. The top's turn in between takes the row out of that layer, so the row keeps its new piece.",
        "推上去弄乱的，拉回来就全好了。中间转一下顶面，这一行就躲开了那一层，新的一块不会被带回去。",
        "推上去弄亂的，拉回來就全好了。中間轉一下頂面，這一排就躲開了那一層，新的一塊不會被帶回去。",
      ),
      anyLayer,
    ),
  },
  "bar-slide": {
    title: text("Add to a row in one turn", "一步补一块", "一步補一塊"),
    piece: centre,
    look: text(
      "Hold the row on top, left to right, so that raising a piece would fill a gap.",
      "这一行横放在顶面，把一块转到推上去正好补上缺口的位置。",
      "這一排橫放在頂面，把一塊轉到推上去剛好補上缺口的位置。",
    ),
    hold: text(
      "If its layer cuts no finished centre or bar, all the way round, just raise it.",
      "如果那一层绕一圈都碰不到拼好的中心或条，推上去就行。",
      "如果那一層繞一圈都碰不到拼好的中心或條，推上去就行。",
    ),
    why: sentences(
      text(
        "This is a short cut: with nothing to mend, the layer need not come back. Finished centres are safe on the left and the right.",
        "这是捷径：没有东西要复原，就不用转回来。拼好的中心放在左右两面就不会被碰到。",
        "這是捷徑：沒有東西要復原，就不用轉回來。拼好的中心放在左右兩面就不會被碰到。",
      ),
      anyLayer,
    ),
  },
  "bar-in": {
    title: onFour(
      text("Bring two up", "一次送上两块", "一次送上兩塊"),
      text("Put a bar in", "把一条送进去", "把一條送進去"),
    ),
    piece: bar,
    look: onFour(
      text(
        "A short cut, when two missing pieces lie side by side, and so do two gaps.",
        "捷径：缺的两块挨在一起，两个缺口也挨在一起。",
        "捷徑：缺的兩塊靠在一起，兩個缺口也靠在一起。",
      ),
      text(
        "Hold the centre on top, its bars upright and a space on the left.",
        "要拼的中心朝上，拼好的条竖着，空位留在左边。",
        "要拼的中心朝上，拼好的條直立，空位留在左邊。",
      ),
    ),
    hold: onFour(
      text(
        "Hold the gaps on top, on the left, and the pieces in front, on the right.",
        "缺口放在顶面的左边，那两块放在前面的右边。",
        "缺口放在頂面的左邊，那兩塊放在前面的右邊。",
      ),
      text(
        "Stand the new bar on the right, in front or underneath.",
        "新的一条竖在前面或底面的右边。",
        "新的一條直立在前面或底面的右邊。",
      ),
    ),
    result: onFour(
      text(
        "Underneath, on the right? Use Rw2 both times.",
        "在底面的右边？一推一拉都改用 Rw2。",
        "在底面的右邊？一推一拉都改用 Rw2。",
      ),
      text(
        "Raise, U2, lower. If that layer cuts nothing finished, you may just raise it into a space on the right.",
        "推上，U2，拉回。如果那一层碰不到拼好的部分，也可以把空位放在右边，直接推上去。",
        "推上，U2，拉回。如果那一層碰不到拼好的部分，也可以把空位放在右邊，直接推上去。",
      ),
    ),
    why: whyBarIn,
  },
  "bar-fetch": {
    title: text("Free a piece", "把一块取出来", "把一塊取出來"),
    piece: centre,
    look: text(
      "Every piece for the row is on its own face, or would lay finished bars flat.",
      "能补缺口的块都和这一行同面，或者一对准，拼好的条就横过来了。",
      "能補缺口的塊都和這一排同面，或是一對準，拼好的條就橫過來了。",
    ),
    hold: text(
      "Hold one in front or underneath, that row or those bars upright. On top goes an unfinished face with neither.",
      "让其中一块在前面或底面，那一行或那些条竖着。另找一个两样都没有、还没拼的面朝上。",
      "讓其中一塊在前面或底面，那一排或那些條直立。另找一個兩樣都沒有、還沒拼的面朝上。",
    ),
    result: text(
      "Raise it, turn it out of that layer, and lower. Now add it to the row.",
      "推上去，转顶面让它离开那一层，再拉回。然后把它补进那一行。",
      "推上去，轉頂面讓它離開那一層，再拉回。然後把它補進那一排。",
    ),
    why: sentences(
      text(
        "Pieces on one face turn together, so they can never meet. On a face of its own the piece can be turned to any gap, so freeing it once is always enough.",
        "同一面上的块总是一起转，永远碰不到一起。到了单独的一面，这一块就能对准任何缺口，所以取一次就够了。",
        "同一面上的塊總是一起轉，永遠碰不到一起。到了單獨的一面，這一塊就能對準任何缺口，所以取一次就夠了。",
      ),
      anyLayer,
    ),
  },
  "centre-exchange": {
    title: text("Last two centres: a column", "最后两个中心：换一列", "最後兩個中心：換一排"),
    piece: centre,
    look: lastTwo,
    hold: text(
      "Turn them until the front's right column has more of the top's colour than the top's left column has.",
      "转这两面，让前面右边一列里顶面的颜色，比顶面左边一列里的多。",
      "轉這兩面，讓前面右邊一排裡頂面的顏色，比頂面左邊一排裡的多。",
    ),
    result: text(
      "The two columns change places. When no turn gives that, go on piece by piece.",
      "这两列会互换。怎么转都做不到时，就一块一块地换。",
      "這兩排會互換。怎麼轉都做不到時，就一塊一塊地換。",
    ),
    why: sentences(
      text(
        "These moves trade pieces between the two faces and no others. When one centre is whole, so is the other.",
        "这几步只在这两面之间换块。一个拼好，另一个自然也好了。",
        "這幾步只在這兩面之間換塊。一個拼好，另一個自然也好了。",
      ),
      anyLayer,
    ),
  },
  "centre-commutator": {
    title: text("Last two centres: a piece", "最后两个中心：换一块", "最後兩個中心：換一塊"),
    piece: centre,
    look: lastTwo,
    hold: text(
      "Turn them until raising a piece of the top's colour would fill a gap.",
      "转这两面，直到把一块顶面颜色的块推上去正好补上缺口。",
      "轉這兩面，直到把一塊頂面顏色的塊推上去剛好補上缺口。",
    ),
    result: text(
      "The first layer is the piece's own; the second is the one that U takes it to. If they are the same, swap U and U' throughout.",
      "先推的是它所在的层；后推的是做 U 后它到的那一层。要是同一层，就把所有的 U 和 U' 对调。",
      "先推的是它所在的層；後推的是做 U 後它到的那一層。如果是同一層，就把所有的 U 和 U' 對調。",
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
