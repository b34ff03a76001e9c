import type { CardWords, MethodWords } from "../../teaching/words";
import { text } from "../text";

const bar: CardWords["piece"] = ([{ en, cn, tw }]) => text(`${en} bar`, `${cn}中心条`, `${tw}中心條`);
const centre: CardWords["piece"] = ([{ en, cn, tw }]) => text(`${en} centre`, `${cn}中心`, `${tw}中心`);

const inLine = text(
  "Hold it on top, the piece in front or underneath. Turn those two faces until piece and gap are in the same spot.",
  "条放在顶面，那一块在前面或底面。转这两个面，让它和缺口处在各自面上的同一个位置。",
  "條放在頂面，那一塊在前面或底面。轉這兩個面，讓它和缺口在各自面上的同一個位置。",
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
    hold: inLine,
    result: text("Raise its layer, as in Rw.", "把那一层推上去，如 Rw。", "把那一層推上去，如 Rw。"),
    why: text(
      "A bar is a straight row of centre pieces of one colour. Turning a face moves a piece only among four spots, so pick one that is as far from the middle as the gap. While the layer holds nothing finished, it need not come back.",
      "“条”就是同色中心块排成的一行。转一个面时，一块只会在四个位置之间轮换，所以要挑离正中间和缺口一样远的那一块。这一层里没有拼好的东西，就不用转回来。",
      "「條」就是同色中心塊排成的一排。轉一個面時，一塊只會在四個位置之間輪換，所以要挑離正中間和缺口一樣遠的那一塊。這一層裡沒有拼好的東西，就不用轉回來。",
    ),
  },
  "bar-in": {
    title: text("Put a bar in", "把一条送进去", "把一條送進去"),
    piece: bar,
    look: text("A bar is whole.", "一条拼齐了。", "一條拼齊了。"),
    hold: text(
      "Hold its centre on top, the bar upright in front or underneath.",
      "要拼的那一面朝上，这一条竖着放在前面或底面。",
      "要拼的那一面朝上，這一條直立放在前面或底面。",
    ),
    result: text(
      "Raise it. If that moved finished work, turn the bar aside and lower the layer, as in Rw U2 Rw'.",
      "推上去。要是带动了拼好的部分，就把这一条转开，再拉回来，如 Rw U2 Rw'。",
      "推上去。如果帶動了拼好的部分，就把這一條轉開，再拉回來，如 Rw U2 Rw'。",
    ),
    why: text(
      "Keep finished bars parallel to the new one, with the empty row on the other side. A half turn of the top, as in Rw U2 Rw', sets the new bar there, and the layer takes the odd pieces away.",
      "让拼好的条和新的一条平行，空的那一行留在另一侧。像 Rw U2 Rw' 那样把顶面转半圈，新的一条就落到空位上，杂色的块则被带走。",
      "讓拼好的條和新的一條平行，空的那一排留在另一側。像 Rw U2 Rw' 那樣把頂面轉半圈，新的一條就落到空位上，雜色的塊則被帶走。",
    ),
  },
  "bar-lift": {
    title: text("Grow a bar, and go back", "接上，再转回来", "接上，再轉回來"),
    piece: bar,
    look: text(
      "Raising a bar's piece moves finished work.",
      "推这一块会带动拼好的部分。",
      "推這一塊會帶動拼好的部分。",
    ),
    hold: inLine,
    result: text(
      "Raise, turn the bar aside, lower: Rw U Rw'.",
      "推上去，把条转开，再拉回来，如 Rw U Rw'。",
      "推上去，把條轉開，再拉回來，如 Rw U Rw'。",
    ),
    why: text(
      "Lowering the layer mends all that raising it broke. The top's turn in between, as in Rw U Rw', takes the bar out of that layer, so the bar alone stays changed.",
      "推上去弄乱的，拉回来就全好了。中间转一下顶面（如 Rw U Rw'），条就躲开了这一层，不会被带回去。",
      "推上去弄亂的，拉回來就全好了。中間轉一下頂面（如 Rw U Rw'），條就躲開了這一層，不會被帶回去。",
    ),
  },
  "bar-fetch": {
    title: text("Free a piece", "把一块取出来", "把一塊取出來"),
    piece: bar,
    look: text(
      "The missing piece shares a face with a bar.",
      "缺的那一块卡在这一条所在的面上，或挨着拼好的条。",
      "缺的那一塊卡在這一條所在的面上，或緊鄰拼好的條。",
    ),
    hold: text(
      "Hold that face in front, an unfinished one on top. Turn the front until the piece's column holds no bar.",
      "这一面朝前，没拼的面朝上。转前面，让那一块所在的竖列里没有条。",
      "這一面朝前，還沒拼的面朝上。轉前面，讓那一塊所在的直排裡沒有條。",
    ),
    result: text("Lift it out, as in Rw U Rw'.", "把它送上去，如 Rw U Rw'。", "把它送上去，如 Rw U Rw'。"),
    why: text(
      "Pieces on one face turn together, so they can never meet. From another face, this one can join its bar as usual.",
      "同一面上的块总是一起转，永远碰不到一起。换到别的面，就能照常接上了。",
      "同一面上的塊總是一起轉，永遠碰不到一起。換到別的面，就能照常接上了。",
    ),
  },
  "centre-exchange": {
    title: text("Last two centres", "最后两个中心", "最後兩個中心"),
    piece: centre,
    look: text(
      "Two centres hold each other's pieces.",
      "两个中心里混着对方的块。",
      "兩個中心裡混著對方的塊。",
    ),
    hold: text(
      "Hold them top and front. Turn the top's missing pieces into a right-hand column, and its wrong ones to the left.",
      "一个朝上，一个朝前。把前面里属于顶面的块转到右边，把顶面上错的块转到左边。",
      "一個朝上，一個朝前。把前面裡屬於頂面的塊轉到右邊，把頂面上錯的塊轉到左邊。",
    ),
    result: text(
      "Trade them, as in Rw U2 Rw'. For one piece, try U instead.",
      "再对换，如 Rw U2 Rw'。只换一块时，试试把 U2 改成 U。",
      "再對換，如 Rw U2 Rw'。只換一塊時，試試把 U2 改成 U。",
    ),
    why: text(
      "Rw U Rw' and Rw U2 Rw' trade pieces between these two faces and no others. Use them while they gain pieces. When one centre is whole, so is the other.",
      "Rw U Rw' 和 Rw U2 Rw' 只在这两面之间换块。只要换了有赚，就继续换。一个拼好，另一个自然也好了。",
      "Rw U Rw' 和 Rw U2 Rw' 只在這兩面之間換塊。只要換了有賺，就繼續換。一個拼好，另一個自然也好了。",
    ),
  },
  "centre-commutator": {
    title: text("Trade single pieces", "单独换一块", "單獨換一塊"),
    piece: centre,
    look: text("A piece or a small block is left over.", "只剩一块或一小片不对。", "只剩一塊或一小片不對。"),
    hold: text(
      "Hold the gap on top, and turn the piece to the same spot of its face.",
      "缺口放在顶面，把那一块转到它那一面的同一个位置。",
      "缺口放在頂面，把那一塊轉到它那一面的同一個位置。",
    ),
    result: text(
      "For a gap at the front right: Rw U Lw' U' Rw' U Lw.",
      "缺口在右前角时：Rw U Lw' U' Rw' U Lw。",
      "缺口在右前角時：Rw U Lw' U' Rw' U Lw。",
    ),
    why: text(
      "This is a commutator, such as Rw U Lw' U' Rw' U Lw. Each layer goes up and comes down again, so only the pieces where the two layers cross stay changed. Turn the top the way that takes the piece out of its first layer.",
      "这叫交换子，例如 Rw U Lw' U' Rw' U Lw。两层都是上去又下来，所以只有它们交叉处的块换了位置。顶面往哪边转？往能让这一块离开第一层的那边。",
      "這叫交換子，例如 Rw U Lw' U' Rw' U Lw。兩層都是上去又下來，所以只有它們交叉處的塊換了位置。頂面往哪邊轉？往能讓這一塊離開第一層的那邊。",
    ),
  },
};
