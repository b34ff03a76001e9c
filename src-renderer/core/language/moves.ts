import type { Axis, Face } from "../cube/face";
import { type Text, text } from "./text";

export const outerLayers: Readonly<Record<Face, Text>> = {
  U: text("the top layer", "顶层", "頂層"),
  D: text("the bottom layer", "底层", "底層"),
  F: text("the front layer", "前层", "前層"),
  B: text("the back layer", "后层", "後層"),
  R: text("the right layer", "右层", "右層"),
  L: text("the left layer", "左层", "左層"),
};

export const middleLayers: Readonly<Record<Axis, Text>> = {
  0: text("the layer between left and right", "左右之间的夹层", "左右之間的夾層"),
  1: text("the layer between top and bottom", "上下之间的中层", "上下之間的中層"),
  2: text("the layer between front and back", "前后之间的夹层", "前後之間的夾層"),
};

export const wholeCube = text("the whole cube", "整个魔方", "整顆魔術方塊");

export function outerBlock(side: Text, count: number): Text {
  return text(`the ${count} ${side.en} layers`, `靠${side.cn}的 ${count} 层`, `靠${side.tw}的 ${count} 層`);
}

export function innerLayers(side: Text, first: number, last: number): Text {
  const [en, cn] =
    first === last ? [`layer ${first}`, first] : [`layers ${first} to ${last}`, `${first} 至 ${last}`];
  return text(`${en} from the ${side.en}`, `从${side.cn}数起的第 ${cn} 层`, `從${side.tw}數起的第 ${cn} 層`);
}

/** How a quarter turn looks from the front, against the right-hand rule and with it. */
export const quarterTurns: Readonly<Record<Axis, readonly [Text, Text]>> = {
  0: [text("up", "向上转", "往上轉"), text("down", "向下转", "往下轉")],
  1: [text("to the left", "向左转", "往左轉"), text("to the right", "向右转", "往右轉")],
  2: [text("clockwise", "顺时针转", "順時針轉"), text("counter-clockwise", "逆时针转", "逆時針轉")],
};

export const halfTurn = text("half-way round", "转半圈", "轉半圈");

export const wholeHalfTurns: Readonly<Record<Axis, Text>> = {
  0: text("over, so that its back faces you", "上下翻过来，让后面朝前", "上下翻過來，讓後面朝前"),
  1: text("round, so that its back faces you", "水平转半圈，让后面朝前", "水平轉半圈，讓後面朝前"),
  2: text("over, keeping the same side in front", "上下翻过来，前面保持朝前", "上下翻過來，前面保持朝前"),
};

export function turn(layers: Text, way: Text): Text {
  return text(`Turn ${layers.en} ${way.en}`, `把${layers.cn}${way.cn}`, `把${layers.tw}${way.tw}`);
}

/** A layer behind the cube turns the other way for someone who looks at it from behind. */
export function seenFromFront({ en, cn, tw }: Text): Text {
  return text(`${en}, as seen from the front`, `${cn}（从前面看）`, `${tw}（從前面看）`);
}
