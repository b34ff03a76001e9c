/** Describes a case from its cube, so that the words fit whichever way a player's algorithm holds it. */
import { pairFacelets } from "../../../cases/stages";
import { FACES, type Face } from "../../../cube/face";
import { faceletsOf } from "../../../cube/geometry";
import type { State } from "../../../cube/state";
import { slotName } from "../../../language/cube-words";
import { join, type Text, text } from "../../../language/text";
import type { Setting } from "../../../teaching/words";

const SIDES = ["F", "R", "B", "L"] as const;

const at: Readonly<Record<(typeof SIDES)[number], Text>> = {
  F: text("in front", "前面", "前面"),
  R: text("on the right", "右边", "右邊"),
  B: text("at the back", "后面", "後面"),
  L: text("on the left", "左边", "左邊"),
};

const facing: Readonly<Record<Face, Text>> = {
  U: text("up", "朝上", "朝上"),
  D: text("down", "朝下", "朝下"),
  F: text("you", "朝你", "朝你"),
  B: text("away", "朝后", "朝後"),
  R: text("right", "朝右", "朝右"),
  L: text("left", "朝左", "朝左"),
};

const comma = text(", ", "，", "，");

function topRow(state: State, side: Face): string {
  return state.slice(FACES.indexOf(side) * 9).slice(0, 3);
}

/** The cubes here have U's colour on top. */
export function describeOrientation(state: State, { last }: Setting): Text {
  const counts = SIDES.flatMap((side) => {
    const count = [...topRow(state, side)].filter((letter) => letter === "U").length;
    const { en, cn, tw } = at[side];
    return count > 0 ? text(`${count} ${en}`, `${cn} ${count} 块`, `${tw} ${count} 塊`) : [];
  });
  const { en, cn, tw } = join(counts, comma);
  return text(`The sides show ${last.en}: ${en}.`, `侧面的${last.cn}：${cn}。`, `側面的${last.tw}：${tw}。`);
}

function featureOf([left, middle, right]: string): Text | undefined {
  if (left === right)
    return left === middle
      ? text("a whole bar", "是完整的一条", "是完整的一條")
      : text("headlights", "有车灯", "有車燈");
  return middle === left || middle === right ? text("a block of two", "有两格相连", "有兩格相連") : undefined;
}

export function describePermutation(state: State): Text {
  const features = SIDES.flatMap((side) => {
    const feature = featureOf(topRow(state, side));
    const { en, cn, tw } = at[side];
    return feature ? text(`${feature.en} ${en}`, `${cn}${feature.cn}`, `${tw}${feature.tw}`) : [];
  });
  const { en, cn, tw } =
    features.length > 0
      ? join(features, comma)
      : text("no two neighbours alike", "没有车灯，也没有相连的同色", "沒有車燈，也沒有相連的同色");
  return text(`It has ${en}.`, `${cn}。`, `${tw}。`);
}

export function describePair(state: State, { first }: Setting): Text {
  const facelets = pairFacelets(state).map((index) => faceletsOf(3)[index].face);
  const placeOf = (faces: readonly Face[]): Text => {
    const { en, cn, tw } = slotName(faces);
    return faces.includes("U")
      ? text(`at the ${en}`, `在${cn}`, `在${tw}`)
      : text("in the slot", "在槽里", "在槽裡");
  };
  const [corner, edge] = [placeOf(facelets.slice(0, 3)), placeOf(facelets.slice(3))];
  const [down, front] = [facing[facelets[0]], facing[facelets[3]]];
  return text(
    `The corner is ${corner.en}, ${first.en} facing ${down.en}. The edge is ${edge.en}, the front's colour facing ${front.en}.`,
    `角块${corner.cn}，${first.cn}${down.cn}。棱块${edge.cn}，前面中心块的颜色${front.cn}。`,
    `角塊${corner.tw}，${first.tw}${down.tw}。邊塊${edge.tw}，前面中心塊的顏色${front.tw}。`,
  );
}
