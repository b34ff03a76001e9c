import { type Text, text, verbatim } from "../../core/language/text";

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString("en")} MB`;
}

function aboutSeconds(seconds: number): number {
  return Math.ceil(seconds / 10) * 10;
}

const REASONS: Readonly<Record<string, Text>> = {
  EACCES: text("permission is denied", "没有权限", "沒有權限"),
  EPERM: text("permission is denied", "没有权限", "沒有權限"),
  EROFS: text("the disk is read-only", "磁盘是只读的", "磁碟是唯讀的"),
  ENOSPC: text("the disk is full", "磁盘已满", "磁碟已滿"),
  ENOTDIR: text("a file is in the folder's way", "路径上有同名的文件", "路徑上有同名的檔案"),
  EEXIST: text("a file is in the folder's way", "路径上有同名的文件", "路徑上有同名的檔案"),
};

export const tableText = {
  cost: (bytes: number, seconds: number): Text =>
    text(
      `The large table takes ${megabytes(bytes)} of disk, as much memory while in use, and about ${aboutSeconds(seconds)} seconds to make.`,
      `大表占用 ${megabytes(bytes)} 磁盘空间，使用时占用同样多的内存，生成约需 ${aboutSeconds(seconds)} 秒。`,
      `大表佔用 ${megabytes(bytes)} 磁碟空間，使用時佔用同樣多的記憶體，建立約需 ${aboutSeconds(seconds)} 秒。`,
    ),
  making: (percent: number): Text =>
    text(`Making the large table: ${percent}%`, `正在生成大表：${percent}%`, `正在建立大表：${percent}%`),
  ready: (folder: string): Text =>
    text(
      `The large table is ready, in ${folder}.`,
      `大表已就绪，位于 ${folder}。`,
      `大表已就緒，位於 ${folder}。`,
    ),
  removed: text("The large table is removed.", "大表已删除。", "大表已刪除。"),
  absent: text("There is no large table.", "没有大表。", "沒有大表。"),
  damaged: text(
    "The large table is damaged, and is not used until it is made again.",
    "大表已损坏，重新生成之前不会使用。",
    "大表已損壞，重新建立之前不會使用。",
  ),
  noDisk: (needed: number, free: number, folder: string): Text =>
    text(
      `The large table needs ${megabytes(needed)} of disk space in ${folder}, and only ${megabytes(free)} are free.`,
      `大表需要 ${megabytes(needed)} 磁盘空间，但 ${folder} 只剩 ${megabytes(free)}。`,
      `大表需要 ${megabytes(needed)} 磁碟空間，但 ${folder} 只剩 ${megabytes(free)}。`,
    ),
  noMemory: (needed: number, free: number): Text =>
    text(
      `The large table needs ${megabytes(needed)} of memory, and only ${megabytes(free)} are free.`,
      `大表需要 ${megabytes(needed)} 内存，但只剩 ${megabytes(free)}。`,
      `大表需要 ${megabytes(needed)} 記憶體，但只剩 ${megabytes(free)}。`,
    ),
  notMade: (folder: string, code: string): Text => {
    const { en, cn, tw } = REASONS[code] ?? verbatim(code);
    return text(
      `Cannot make the large table in ${folder}: ${en}.`,
      `无法在 ${folder} 生成大表：${cn}。`,
      `無法在 ${folder} 建立大表：${tw}。`,
    );
  },
  notRemoved: (code: string): Text => {
    const { en, cn, tw } = REASONS[code] ?? verbatim(code);
    return text(`Cannot remove the large table: ${en}.`, `无法删除大表：${cn}。`, `無法刪除大表：${tw}。`);
  },
  makeOrRemove: text(
    "Give either --make or --remove.",
    "请指定 --make 或 --remove 之一。",
    "請指定 --make 或 --remove 其中之一。",
  ),
} as const;
