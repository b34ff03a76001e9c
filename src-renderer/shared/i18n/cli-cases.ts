import { type Text, text } from "../../core/language/text";

const NAMES = "OLL 1…57, PLL Aa…Z, F2L 1…41";

export const caseText = {
  noSuchCase: (name: string): Text =>
    text(
      `“${name}” is not a case. Cases are called ${NAMES}, or as in the trainer.`,
      `没有“${name}”这种情况。情况的名字是 ${NAMES}，或训练器里的名字。`,
      `沒有「${name}」這種情況。情況的名稱是 ${NAMES}，或訓練器裡的名稱。`,
    ),
  notKnowable: (name: string, sets: readonly string[]): Text =>
    text(
      `--knows has “${name}”, which is neither a case (${NAMES}) nor one of ${sets.join(", ")}.`,
      `--knows 里的“${name}”既不是一种情况（${NAMES}），也不是 ${sets.join("、")} 之一。`,
      `--knows 裡的「${name}」既不是一種情況（${NAMES}），也不是 ${sets.join("、")} 之一。`,
    ),
  needsCfop: text(
    "--knows goes with --method cfop.",
    "--knows 要和 --method cfop 一起用。",
    "--knows 要和 --method cfop 一起用。",
  ),
  hasOwnSize: (name: string, size: number): Text =>
    text(
      `${name} is a case of the ${size}×${size}.`,
      `${name} 是 ${size}×${size} 的情况。`,
      `${name} 是 ${size}×${size} 的情況。`,
    ),
} as const;
