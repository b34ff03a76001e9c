import { plural, type Text, text } from "../language/text";

export const turnText = {
  turnIt: text("Turn it", "帮我转", "幫我轉"),
  endsWithCentres: (turn: Text, top: Text, front: Text) =>
    text(
      `${turn.en}: ${top.en} centre up, ${front.en} in front`,
      `${turn.cn}：${top.cn}中心块朝上，${front.cn}朝前`,
      `${turn.tw}：${top.tw}中心塊朝上，${front.tw}朝前`,
    ),
  endsWithCorner: (turn: Text, corner: Text) =>
    text(
      `${turn.en}: the ${corner.en} ends top front right`,
      `${turn.cn}：${corner.cn}转到右前上方`,
      `${turn.tw}：${corner.tw}轉到右前上方`,
    ),
};

export const slipText = {
  otherWay: text("That layer, but the other way.", "层转对了，方向反了。", "層轉對了，方向反了。"),
  tooFar: text(
    "That layer, but only a quarter turn.",
    "层转对了，不过只要转一下。",
    "層轉對了，不過只要轉一下。",
  ),
  otherLayer: text("That was another layer.", "转错层了。", "轉錯層了。"),
  wholeCube: text(
    "Turn the whole cube, not one layer.",
    "要转整个魔方，不是转一层。",
    "要轉整顆方塊，不是轉一層。",
  ),
  spoilt: text(
    "Your last moves undid finished work.",
    "刚才那几下把拼好的弄乱了。",
    "剛才那幾下把拼好的弄亂了。",
  ),
  compared: (made: string, wanted: string) =>
    text(
      `You turned ${made}; it should be ${wanted}.`,
      `你转的是 ${made}，应该是 ${wanted}。`,
      `你轉的是 ${made}，應該是 ${wanted}。`,
    ),
  wayBack: text("Way back", "退回去", "退回去"),
  takeBack: text("Take it back", "帮我退回", "幫我退回"),
  newPlan: text("New plan", "重新规划", "重新規劃"),
  cost: (moves: number, step: Text) =>
    moves > 0
      ? text(
          `A new plan starts at “${step.en}” and takes ${plural(moves, "move")} more.`,
          `重新规划要从“${step.cn}”做起，多转 ${moves} 下。`,
          `重新規劃要從「${step.tw}」做起，多轉 ${moves} 下。`,
        )
      : text("A new plan would take no more moves.", "重新规划也不会多费事。", "重新規劃也不會比較費事。"),
};
