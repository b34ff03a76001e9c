import type { Palette } from "../../core/cube/colour";
import type { Fault, SeenPiece } from "../../core/cube/diagnosis/fault";
import type { Remedy } from "../../core/cube/diagnosis/remedy";
import type { Repair } from "../../core/cube/diagnosis/repair";
import type { Slot } from "../../core/cube/diagnosis/slots";
import { FACES, type Face } from "../../core/cube/face";
import { faceletAt } from "../../core/cube/geometry";
import { type State, sizeOf } from "../../core/cube/state";
import { colourName, faceNames, pieceName, slotName } from "../../core/language/cube-words";
import { join, plural, sentences, type Text, text, verbatim } from "../../core/language/text";

/** What the letters stand for; without it, messages speak of the letters. */
type Names = Palette | undefined;
type FaultOf<Name> = Fault & { readonly fault: Name };

const MOST_LISTED = 4;

function list(items: readonly Text[]): Text {
  const { en, cn, tw } = join(items.slice(0, MOST_LISTED), text(", ", "、", "、"));
  const more = items.length - MOST_LISTED;
  return more > 0 ? text(`${en} and ${more} more`, `${cn}等`, `${tw}等`) : text(en, cn, tw);
}

function colour(letter: Face, names: Names): Text {
  return names ? colourName(names[letter]) : text(letter, `“${letter}”`, `「${letter}」`);
}

function piece({ slot, letters }: SeenPiece, names: Names): Text {
  const spelt = letters.join("-");
  const byLetters =
    letters.length === 3
      ? text(`${spelt} corner`, `“${spelt}”角块`, `「${spelt}」角塊`)
      : text(`${spelt} edge`, `“${spelt}”棱块`, `「${spelt}」邊塊`);
  const [name, place] = [names ? pieceName(letters, names) : byLetters, slotName(slot)];
  return text(`the ${name.en} at ${place.en}`, `${place.cn}的${name.cn}`, `${place.tw}的${name.tw}`);
}

function describeLength({ found, expected, faces }: FaultOf<"length">): Text {
  if (found === 0) {
    return text(
      "No stickers were found. Write a cube in face letters (U R F D L B), colours or digits: 54 for a 3×3.",
      "没有找到色块。请用面的字母（U R F D L B）、颜色或数字写出魔方，3×3 共 54 个。",
      "沒有找到色塊。請用面的字母（U R F D L B）、顏色或數字寫出魔術方塊，3×3 共 54 個。",
    );
  }
  const side = Math.sqrt(expected / FACES.length);
  const cube = `${side}×${side}`;
  const total =
    found === expected
      ? text("The faces have unequal numbers of stickers.", "各面的色块数不一样。", "各面的色塊數不一樣。")
      : text(
          `Found ${plural(found, "sticker")}, but a ${cube} has ${expected}.`,
          `读到 ${found} 个色块，但 ${cube} 魔方应有 ${expected} 个。`,
          `讀到 ${found} 個色塊，但 ${cube} 魔術方塊應有 ${expected} 個。`,
        );
  if (faces.length === 0) return total;
  const { en, cn, tw } = list(faces.map((face) => faceNames[face]));
  return sentences(
    total,
    text(`Check the ${en} face${faces.length > 1 ? "s" : ""}.`, `请检查${cn}。`, `請檢查${tw}。`),
  );
}

function describeCounts({ expected, counts, unknown }: FaultOf<"colour-count">, names: Names): Text {
  const { en, cn, tw } = join(
    counts.map(({ colour: letter, found }) => {
      const name = colour(letter, names);
      return text(`${name.en} has ${found}`, `${name.cn}有 ${found} 个`, `${name.tw}有 ${found} 個`);
    }),
    text(", ", "，", "，"),
  );
  const totals = text(
    `Each colour needs ${expected} stickers, but ${en}.`,
    `每种颜色应有 ${expected} 个色块，但${cn}。`,
    `每種顏色應有 ${expected} 個色塊，但${tw}。`,
  );
  if (unknown.length === 0) return totals;
  const marks = list(unknown.map(verbatim));
  return sentences(
    text(
      `Not one of this cube's six colours: ${marks.en}.`,
      `这些不在魔方的六种颜色之中：${marks.cn}。`,
      `這些不在魔術方塊的六種顏色之中：${marks.tw}。`,
    ),
    totals,
  );
}

function describeCentres({ colours, movable }: FaultOf<"centres">, names: Names): Text {
  const { en, cn, tw } = list(colours.map((letter) => colour(letter, names)));
  return movable
    ? text(
        `Each kind of centre piece comes four to a colour, but one kind has more of ${en}.`,
        `同一类中心块每种颜色应有四个，但有一类的${cn}多了。`,
        `同一類中心塊每種顏色應有四個，但有一類的${tw}多了。`,
      )
    : text(
        `The six centres must all differ, but more than one is ${en}.`,
        `六个中心块的颜色应各不相同，但${cn}出现了不止一次。`,
        `六個中心塊的顏色應各不相同，但${tw}出現了不只一次。`,
      );
}

export function describeFault(fault: Fault, names: Names): Text {
  switch (fault.fault) {
    case "length":
      return describeLength(fault);
    case "colour-count":
      return describeCounts(fault, names);
    case "centres":
      return describeCentres(fault, names);
    case "no-such-piece":
    case "duplicate-piece": {
      const { en, cn, tw } = list(fault.pieces.map((seen) => piece(seen, names)));
      return fault.fault === "duplicate-piece"
        ? text(
            `The same piece appears more than once: ${en}.`,
            `同一个块出现了不止一次：${cn}。`,
            `同一個塊出現了不只一次：${tw}。`,
          )
        : text(
            `No piece of this cube has these colours in this order: ${en}.`,
            `这个魔方上不可能有这样配色的块：${cn}。`,
            `這顆魔術方塊上不可能有這樣配色的塊：${tw}。`,
          );
    }
    case "twisted-corner":
      return fault.direction === "clockwise"
        ? text(
            "One corner is twisted clockwise in its place.",
            "有一个角块被原地顺时针拧转了。",
            "有一個角塊被原地順時針扭轉了。",
          )
        : text(
            "One corner is twisted counter-clockwise in its place.",
            "有一个角块被原地逆时针拧转了。",
            "有一個角塊被原地逆時針扭轉了。",
          );
    case "flipped-edge":
      return text(
        "One edge is flipped in its place.",
        "有一个棱块被原地翻转了。",
        "有一個邊塊被原地翻轉了。",
      );
    case "parity":
      return text(
        "Two pieces have changed places, which no turns can undo.",
        "有两个块互换了位置，靠转动无法还原。",
        "有兩個塊互換了位置，靠轉動無法還原。",
      );
  }
}

function remedy(fault: Fault): Text | undefined {
  const edge = fault.onBigCube ? text("middle edge piece", "中棱", "中邊") : text("edge", "棱块", "邊塊");
  switch (fault.fault) {
    case "twisted-corner":
      return fault.direction === "clockwise"
        ? text(
            "twist any one corner a third of a turn counter-clockwise",
            "把任意一个角块逆时针拧三分之一圈",
            "把任意一個角塊逆時針扭三分之一圈",
          )
        : text(
            "twist any one corner a third of a turn clockwise",
            "把任意一个角块顺时针拧三分之一圈",
            "把任意一個角塊順時針扭三分之一圈",
          );
    case "flipped-edge":
      return text(
        `turn a layer by 45°, lever out any one ${edge.en} and put it back the other way round`,
        `把一层转 45°，撬出任意一个${edge.cn}，翻个面再装回去`,
        `把一層轉 45°，撬出任意一個${edge.tw}，翻個面再裝回去`,
      );
    case "parity":
      return text(
        `lever out two ${edge.en}s of the top layer and put each in the other's place, with the same stickers facing up`,
        `撬出顶层的两个${edge.cn}，互换位置装回去，原来朝上的一面仍然朝上`,
        `撬出頂層的兩個${edge.tw}，互換位置裝回去，原本朝上的一面仍然朝上`,
      );
    default:
      return undefined;
  }
}

/** For the faults that a real cube can have, after it was dropped or taken apart. */
export function mendByHand(fault: Fault): Text | undefined {
  const how = remedy(fault);
  return (
    how &&
    text(
      `If the real cube is like this, ${how.en}.`,
      `如果实物确实如此，请${how.cn}。`,
      `如果實物確實如此，請${how.tw}。`,
    )
  );
}

/** The pieces by their colours, which is how they are found on a real cube. `state` is the cube beforehand. */
export function describeRemedy({ kind, slots }: Remedy, state: State, palette: Palette): Text {
  const lettersOf = ({ stickers }: Slot): Face[] => stickers.map((sticker) => state[sticker] as Face);
  const [one, other] = slots.map((slot) => pieceName(lettersOf(slot), palette));
  const big =
    sizeOf(state) > 3 ? text(" (the middle piece)", "（正中那一块）", "（正中間那一塊）") : verbatim("");
  if (kind === "flip")
    return text(
      `Turn a layer by 45°, lever out the ${one.en}${big.en}, and put it back the other way round.`,
      `把一层转 45°，撬出${one.cn}${big.cn}，翻个面再装回去。`,
      `把一層轉 45°，撬出${one.tw}${big.tw}，翻個面再裝回去。`,
    );
  if (kind === "swap") {
    const [first, second] = slots.map((slot) => colourName(palette[lettersOf(slot)[0]]));
    return text(
      `Turn a layer by 45°, and lever out the ${one.en}${big.en} and the ${other.en}. Exchange them, with the first one’s ${first.en} where the second’s ${second.en} was, and the reverse.`,
      `把一层转 45°，撬出${one.cn}${big.cn}和${other.cn}，互换位置装回去：前者的${first.cn}与后者的${second.cn}对调。`,
      `把一層轉 45°，撬出${one.tw}${big.tw}和${other.tw}，互換位置裝回去：前者的${first.tw}與後者的${second.tw}對調。`,
    );
  }
  const isClockwise = kind === "twist-clockwise";
  const way = isClockwise
    ? text("clockwise", "顺时针", "順時針")
    : text("counter-clockwise", "逆时针", "逆時針");
  const [moved, replaced] = [0, isClockwise ? 1 : 2].map((side) =>
    colourName(palette[lettersOf(slots[0])[side]]),
  );
  return text(
    `Twist the ${one.en} ${way.en} in its place, until its ${moved.en} is where its ${replaced.en} is now.`,
    `把${one.cn}原地${way.cn}拧一下，让${moved.cn}转到现在${replaced.cn}的位置。`,
    `把${one.tw}原地${way.tw}扭一下，讓${moved.tw}轉到現在${replaced.tw}的位置。`,
  );
}

/** "front face", and for someone with the cube in hand its fixed centre, unless that is what is being changed. */
function faceLabel(face: Face, { state, stickers }: Repair, centres: Names): Text {
  const { en, cn, tw } = faceNames[face];
  const size = sizeOf(state);
  const middle = faceletAt(size, face, [0, 0, 0]);
  if (!centres || size % 2 === 0 || stickers.includes(middle)) return text(`${en} face`, cn, tw);
  const centre = colour(state[middle] as Face, centres);
  return text(`${en} face (${centre.en} centre)`, `${cn}（${centre.cn}中心）`, `${tw}（${centre.tw}中心）`);
}

function stickerPlace(sticker: number, repair: Repair, centres: Names): Text {
  const size = sizeOf(repair.state);
  const face = faceLabel(FACES[Math.floor(sticker / (size * size))], repair, centres);
  const [row, column] = [(Math.floor(sticker / size) % size) + 1, (sticker % size) + 1];
  return text(
    `row ${row}, column ${column} of the ${face.en}`,
    `${face.cn}第 ${row} 行第 ${column} 格`,
    `${face.tw}第 ${row} 排第 ${column} 格`,
  );
}

export function describeRepair(repair: Repair, names: Names, { namesCentres = false } = {}): Text {
  const centres = namesCentres ? names : undefined;
  const [first, second] = repair.stickers.map((sticker) => stickerPlace(sticker, repair, centres));
  switch (repair.slip) {
    case "wrong-sticker": {
      const [from, to] = [colour(repair.from, names), colour(repair.to, names)];
      return text(
        `Change ${first.en} from ${from.en} to ${to.en}.`,
        `把${first.cn}从${from.cn}改成${to.cn}。`,
        `把${first.tw}從${from.tw}改成${to.tw}。`,
      );
    }
    case "wrong-stickers": {
      const changes = repair.stickers.map((sticker) => {
        const place = stickerPlace(sticker, repair, centres);
        const to = colour(repair.state[sticker] as Face, names);
        return text(`${place.en} to ${to.en}`, `把${place.cn}改成${to.cn}`, `把${place.tw}改成${to.tw}`);
      });
      const { en, cn, tw } = join(changes, text("; ", "，", "，"));
      return text(`Change ${en}.`, `${cn}。`, `${tw}。`);
    }
    case "swapped-stickers":
      return text(
        `Swap ${first.en} with ${second.en}.`,
        `对调${first.cn}和${second.cn}。`,
        `對調${first.tw}和${second.tw}。`,
      );
    case "rotated-face": {
      const face = faceLabel(repair.face, repair, centres);
      const turn = {
        1: text("a quarter turn clockwise", "顺时针转 90°", "順時針轉 90°"),
        2: text("a half turn", "转 180°", "轉 180°"),
        3: text("a quarter turn counter-clockwise", "逆时针转 90°", "逆時針轉 90°"),
      }[repair.turns];
      return text(
        `The ${face.en} was entered rotated: give its stickers ${turn.en}.`,
        `${face.cn}输入时方向不对：把这一面的色块${turn.cn}。`,
        `${face.tw}輸入時方向不對：把這一面的色塊${turn.tw}。`,
      );
    }
    case "exchanged-faces": {
      const [a, b] = repair.faces.map((face) => faceNames[face]);
      return text(
        `The ${a.en} and ${b.en} faces were entered in each other's place: exchange them.`,
        `${a.cn}和${b.cn}输反了：把这两面对调。`,
        `${a.tw}和${b.tw}輸入反了：把這兩面對調。`,
      );
    }
  }
}
