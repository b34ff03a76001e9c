/** What the sets, their groups, their cases and the triggers are called. */
import { FACES } from "../cube/face";
import type { State } from "../cube/state";
import { type Text, text, verbatim } from "../language/text";
import type { ChunkWords } from "../teaching/words";
import type { Case } from "./case";
import type { SetId } from "./sets";
import type { TriggerId } from "./triggers";

export const setNames: Readonly<Record<SetId, Text>> = {
  f2l: verbatim("F2L"),
  "two-look-oll": text("Two-look OLL", "两步 OLL", "兩段式 OLL"),
  "two-look-pll": text("Two-look PLL", "两步 PLL", "兩段式 PLL"),
  pll: verbatim("PLL"),
  oll: verbatim("OLL"),
  ortega: text("2×2 Ortega", "二阶面先法", "二階 Ortega"),
  cll: text("2×2 CLL", "二阶 CLL", "二階 CLL"),
};

const shape = (letter: string): Text => text(`${letter} shape`, `${letter} 形`, `${letter} 形`);
const SUNE = text("Sune", "小鱼", "小魚");
const ANTISUNE = text("Antisune", "反小鱼", "反小魚");

const groupNames: Readonly<Record<string, Text>> = {
  basic: text("The four inserts", "四种基本入槽", "四種基本入槽"),
  "same-colour": text("Apart, tops alike", "分开，顶色相同", "分開，頂色相同"),
  "other-colour": text("Apart, tops differ", "分开，顶色不同", "分開，頂色不同"),
  touching: text("Touching wrongly", "相连但不对", "相連但不對"),
  "corner-up": text("Corner facing up", "底色朝上", "底色朝上"),
  "corner-in": text("Corner in the slot", "角块在槽里", "角塊在槽裡"),
  "edge-in": text("Edge in the slot", "棱块在槽里", "邊塊在槽裡"),
  "both-in": text("Both in the slot", "两块都在槽里", "兩塊都在槽裡"),
  edges: text("Edges", "翻棱", "翻邊"),
  cross: text("Cross", "十字", "十字"),
  t: shape("T"),
  p: shape("P"),
  c: shape("C"),
  w: shape("W"),
  l: shape("L"),
  square: text("Square", "方块形", "方塊形"),
  fish: text("Fish", "鱼形", "魚形"),
  lightning: text("Lightning", "闪电形", "閃電形"),
  corners: text("Four corners", "四角朝上", "四角朝上"),
  line: text("Line", "一字形", "一字形"),
  knight: text("Knight move", "马步形", "馬步形"),
  awkward: text("Awkward", "不规则形", "不規則形"),
  dot: text("Dot", "点形", "點形"),
  "first-corners": text("Corners", "换角", "換角"),
  "edges-only": text("Edges only", "只换棱", "只換邊"),
  "corners-only": text("Corners only", "只换角", "只換角"),
  adjacent: text("Adjacent swap", "邻角换", "鄰角換"),
  diagonal: text("Diagonal swap", "对角换", "對角換"),
  g: text("G perms", "G 系列", "G 系列"),
  "second-face": text("Second face", "顶面", "頂面"),
  "both-layers": text("Both layers", "两层换角", "兩層換角"),
  oriented: text("Top face done", "顶面已完成", "頂面已完成"),
  Sune: SUNE,
  Antisune: ANTISUNE,
};

export function groupName(group: string): Text {
  return groupNames[group] ?? verbatim(group);
}

const nicknames: Readonly<Record<string, Text>> = {
  "EO Line": text("Line", "一字", "一字"),
  "EO L": text("L shape", "拐角", "拐角"),
  "EO Dot": text("Dot", "点", "點"),
  "OLL 21": verbatim("H"),
  "OLL 22": verbatim("Pi"),
  "OLL 23": text("Headlights", "车灯", "車燈"),
  "OLL 24": text("Chameleon", "变色龙", "變色龍"),
  "OLL 25": text("Bowtie", "领结", "領結"),
  "OLL 26": ANTISUNE,
  "OLL 27": SUNE,
  "CP Adjacent": groupNames.adjacent,
  "CP Diagonal": groupNames.diagonal,
};

/** "OLL 27 · Sune", "OLL 33 · T shape", "PLL T". The first looks have no number, and go by their shape. */
export function caseTitle({ name, stage, group }: Case): Text {
  const nickname = nicknames[name] ?? (stage === "oll" ? groupName(group) : undefined);
  if (!nickname) return verbatim(name);
  if (stage !== "oll") return nickname;
  return text(`${name} · ${nickname.en}`, `${name} · ${nickname.cn}`, `${name} · ${nickname.tw}`);
}

/** Each effect is how the fingers make it. */
export const triggerWords: Readonly<Record<TriggerId, ChunkWords>> = {
  sexy: {
    name: text("Sexy move", "上左下右", "上左下右"),
    effect: text(
      "Right wrist up, flick with the right index finger, wrist down, flick with the left.",
      "右腕上翻，右食指拨，右腕回来，左食指拨。",
      "右腕上翻，右食指撥，右腕回來，左食指撥。",
    ),
  },
  "reverse-sexy": {
    name: text("Reverse sexy", "左上右下", "左上右下"),
    effect: text(
      "Right index finger, wrist up, left index finger, wrist down.",
      "右食指拨，右腕上翻，左食指拨，右腕回来。",
      "右食指撥，右腕上翻，左食指撥，右腕回來。",
    ),
  },
  "left-sexy": {
    name: text("Left sexy", "左手上右下左", "左手上右下左"),
    effect: text(
      "Left wrist up, flick with the left index finger, wrist down, flick with the right.",
      "左腕上翻，左食指拨，左腕回来，右食指拨。",
      "左腕上翻，左食指撥，左腕回來，右食指撥。",
    ),
  },
  "wide-sexy": {
    name: text("Wide sexy", "双层上左下右", "雙層上左下右"),
    effect: text(
      "Two layers go up, and only the outer one comes down.",
      "两层一起上去，只有外层下来。",
      "兩層一起上去，只有外層下來。",
    ),
  },
  sledgehammer: {
    name: text("Sledgehammer", "下压上抬", "下壓上抬"),
    effect: text(
      "Wrist down, push the front with the right index finger, wrist up, lift the front with the thumb.",
      "右腕下翻，右食指压前面，右腕回来，拇指把前面抬回去。",
      "右腕下翻，右食指壓前面，右腕回來，拇指把前面抬回去。",
    ),
  },
  hedgeslammer: {
    name: text("Hedgeslammer", "压下抬上", "壓下抬上"),
    effect: text(
      "The sledgehammer backwards: the front goes first.",
      "把“下压上抬”倒过来，先转前面。",
      "把「下壓上抬」倒過來，先轉前面。",
    ),
  },
  sune: {
    name: SUNE,
    effect: text(
      "A pair comes out, goes once round the top, and drops back in.",
      "一组角棱出槽，绕顶层一圈再回去。",
      "一組角邊出槽，繞頂層一圈再回去。",
    ),
  },
  antisune: {
    name: ANTISUNE,
    effect: text(
      "The Sune backwards: the pair goes round the other way.",
      "把小鱼倒过来，角棱反着绕一圈。",
      "把小魚倒過來，角邊反著繞一圈。",
    ),
  },
  push: {
    name: text("Push", "上左下", "上左下"),
    effect: text(
      "Wrist up, right index finger, wrist down.",
      "右腕上翻，右食指拨，右腕回来。",
      "右腕上翻，右食指撥，右腕回來。",
    ),
  },
  pull: {
    name: text("Pull", "上右下", "上右下"),
    effect: text(
      "Wrist up, left index finger, wrist down.",
      "右腕上翻，左食指拨，右腕回来。",
      "右腕上翻，左食指撥，右腕回來。",
    ),
  },
  "double-flick": {
    name: text("Double flick", "连拨", "連撥"),
    effect: text(
      "Wrist up, index finger and then middle finger, wrist down.",
      "右腕上翻，食指、中指连拨两下，右腕回来。",
      "右腕上翻，食指、中指連撥兩下，右腕回來。",
    ),
  },
};

const barPlaces = [
  ["F", text("its bar in front", "同色的一条在前面", "同色的一條在前面")],
  ["R", text("its bar on the right", "同色的一条在右边", "同色的一條在右邊")],
  ["B", text("its bar at the back", "同色的一条在后面", "同色的一條在後面")],
  ["L", text("its bar on the left", "同色的一条在左边", "同色的一條在左邊")],
] as const;

/** How a 2×2 is held for PBL, which one picture cannot show. A bar is two stickers alike on a layer's side. */
export function describeBars(state: State): Text {
  const [top, bottom] = [0, 2].map((row) => {
    const bars = barPlaces.filter(
      ([side]) => state[FACES.indexOf(side) * 4 + row] === state[FACES.indexOf(side) * 4 + row + 1],
    );
    if (bars.length === 1) return bars[0][1];
    return bars.length === 0
      ? text("no bar", "没有同色的一条", "沒有同色的一條")
      : text("solved", "已经拼好", "已經拼好");
  });
  return text(
    `Top layer: ${top.en}. Bottom layer: ${bottom.en}.`,
    `顶层：${top.cn}。底层：${bottom.cn}。`,
    `頂層：${top.tw}。底層：${bottom.tw}。`,
  );
}
