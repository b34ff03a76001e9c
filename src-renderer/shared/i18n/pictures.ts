import { type Text, text } from "../../core/language/text";

const ON_AN_IPHONE = text(
  " (an iPhone takes JPEGs with Settings › Camera › Formats › Most Compatible)",
  "（在 iPhone 上选“设置 › 相机 › 格式 › 兼容性最佳”，拍出的就是 JPEG）",
  "（在 iPhone 上選「設定 › 相機 › 格式 › 最相容」，拍出的就是 JPEG）",
);

export function unreadableFormat(format: string): Text {
  const hint = format === "HEIC" ? ON_AN_IPHONE : text("", "", "");
  return text(
    `it is in the ${format} format; save or export it as JPEG or PNG first${hint.en}`,
    `它是 ${format} 格式，请先另存或导出为 JPEG 或 PNG${hint.cn}`,
    `它是 ${format} 格式，請先另存或輸出為 JPEG 或 PNG${hint.tw}`,
  );
}
