import { type Text, text } from "../../core/language/text";

export const searchText = {
  standing: (found: number, atLeast: number): Text =>
    text(
      `Found ${found}, at least ${atLeast}`,
      `已找到 ${found} 步，至少需要 ${atLeast} 步`,
      `已找到 ${found} 步，至少需要 ${atLeast} 步`,
    ),
  unproven: (found: number, atLeast: number): Text =>
    text(
      `Stopped before the proof: found ${found}, at least ${atLeast}.`,
      `尚未证明就已停止：已找到 ${found} 步，至少需要 ${atLeast} 步。`,
      `尚未證明就已停止：已找到 ${found} 步，至少需要 ${atLeast} 步。`,
    ),
  tooLargeToProve: (size: number): Text =>
    text(
      `The fewest moves can be proven only for the 2×2 and the 3×3. For the ${size}×${size}, use --method short.`,
      `只有 2×2 和 3×3 能证明最少步数。${size}×${size} 请用 --method short。`,
      `只有 2×2 和 3×3 能證明最少步數。${size}×${size} 請用 --method short。`,
    ),
  patternNeedsSearch: text(
    "--to goes with --method short or --method optimal.",
    "--to 只能配合 --method short 或 --method optimal 使用。",
    "--to 只能搭配 --method short 或 --method optimal 使用。",
  ),
  patternTooLarge: text(
    "A pattern must be a 2×2 or a 3×3.",
    "图案只能是 2×2 或 3×3。",
    "圖案只能是 2×2 或 3×3。",
  ),
  impossiblePattern: text(
    "The pattern is not a possible cube.",
    "这个图案不是能转出来的状态。",
    "這個圖案不是能轉出來的狀態。",
  ),
  patternSize: (cube: number, pattern: number): Text =>
    text(
      `The cube is a ${cube}×${cube}, but the pattern is a ${pattern}×${pattern}.`,
      `魔方是 ${cube}×${cube}，图案却是 ${pattern}×${pattern}。`,
      `魔術方塊是 ${cube}×${cube}，圖案卻是 ${pattern}×${pattern}。`,
    ),
  patternColours: text(
    "No moves lead to this pattern: its colours are not arranged as this cube's are.",
    "转不出这个图案：它的配色和这个魔方不同。",
    "轉不出這個圖案：它的配色和這顆魔術方塊不同。",
  ),
} as const;
