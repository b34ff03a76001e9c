import { plural, type Text, text } from "../../core/language/text";

export const sessionOrders = {
  latest: text("Latest first", "最近的在前", "最近的在前"),
  name: text("By name", "按名称", "依名稱"),
  size: text("Largest first", "成绩多的在前", "成績多的在前"),
};

export const sessionsText = {
  incomplete: text("some moves were lost", "部分步骤丢失", "部分步驟遺失"),
  moves: text("moves", "步数", "步數"),
  reading: text("Reading your solves…", "正在读取成绩…", "正在讀取成績…"),
  order: text("Order", "排序", "排序"),
  choose: text("Choose…", "请选择…", "請選擇…"),
  partOf: (event: Text, subset: string) =>
    text(`${event.en}, ${subset} only`, `${event.cn}（仅 ${subset}）`, `${event.tw}（僅 ${subset}）`),
  giveEvent: (event: Text) =>
    text(`Count Its Solves as ${event.en}`, `把成绩改记为${event.cn}`, `把成績改記為${event.tw}`),
  isNow: (name: string, event: Text) =>
    text(
      `The solves of “${name}” now count as ${event.en}.`,
      `“${name}”的成绩已改记为${event.cn}。`,
      `「${name}」的成績已改記為${event.tw}。`,
    ),
  mergeInto: text("Merge into", "合并到", "合併至"),
  merge: (solves: number) =>
    text(`Merge ${plural(solves, "Solve")}`, `合并这 ${solves} 条成绩`, `合併這 ${solves} 筆成績`),
  merged: (name: string, into: string) =>
    text(
      `“${name}” is merged into “${into}”.`,
      `已把“${name}”合并到“${into}”。`,
      `已把「${name}」合併至「${into}」。`,
    ),
  deleted: (days: number) =>
    text(`Deleted in the last ${days} days`, `最近 ${days} 天删除的`, `最近 ${days} 天刪除的`),
  bringBack: text("Bring Back", "找回", "找回"),
  isBack: (name: string) => text(`“${name}” is back.`, `已找回“${name}”。`, `已找回「${name}」。`),
};
