import type { MoveError } from "../../core/cube/reading/move-error";
import type { Order } from "../../core/cube/reading/state";
import { type Text, text } from "../../core/language/text";

const LONGEST_QUOTE = 24;

function quote(source: string, { offset, length }: MoveError): string {
  const characters = [...source.slice(offset, offset + Math.min(length, 4 * LONGEST_QUOTE))];
  const shown = characters.slice(0, LONGEST_QUOTE).join("") + (characters.length > LONGEST_QUOTE ? "…" : "");
  const codeOf = (hidden: string): string =>
    `U+${hidden.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return shown.replace(/\s+/g, " ").replace(/\p{C}/gu, codeOf);
}

function causeOf(error: MoveError, what: string): Text {
  const [en, cn, tw] = [`“${what}”`, `“${what}”`, `「${what}」`];
  const limit = "limit" in error ? error.limit.toLocaleString("en") : "";
  switch (error.kind) {
    case "too-long":
      return text(
        `The text is longer than ${limit} characters.`,
        `文字超过了 ${limit} 个字符。`,
        `文字超過了 ${limit} 個字元。`,
      );
    case "too-deep":
      return text(
        `brackets are nested more than ${limit} deep.`,
        `括号嵌套超过了 ${limit} 层。`,
        `括號套疊超過了 ${limit} 層。`,
      );
    case "too-many-moves":
      return text(
        `with ${en} there are more than ${limit} moves.`,
        `算上${cn}，总数超过了 ${limit} 步。`,
        `算上${tw}，總數超過了 ${limit} 步。`,
      );
    case "no-such-layer": {
      const cube = `${error.size}×${error.size}`;
      return text(
        `a ${cube} has no layers for ${en} to turn.`,
        `${cube} 魔方没有${cn}要转的层。`,
        `${cube} 魔術方塊沒有${tw}要轉的層。`,
      );
    }
    case "unknown-move":
      return text(
        `${en} is not a move. Put // before a remark.`,
        `${cn}不是转动记号。备注前请加 //。`,
        `${tw}不是轉動代號。備註前請加 //。`,
      );
    case "stray-suffix":
      return text(
        `${en} belongs to no move. It must follow the letter directly, as in R2 or R'.`,
        `${cn}不属于任何一步。它应紧跟在字母后面，如 R2、R'。`,
        `${tw}不屬於任何一步。它應緊接在字母後面，如 R2、R'。`,
      );
    case "bad-amount":
      return text(
        `${en} has too many digits. A move takes one, as in R2.`,
        `${cn}的数字太多。每一步只能带一位数字，如 R2。`,
        `${tw}的數字太多。每一步只能帶一位數字，如 R2。`,
      );
    case "ambiguous-number":
      return text(
        `in ${en} the number could belong to either move. Put a space between the moves.`,
        `${cn}中的数字可能属于前一步，也可能属于后一步。请在两步之间加空格。`,
        `${tw}中的數字可能屬於前一步，也可能屬於後一步。請在兩步之間加空格。`,
      );
    case "ambiguous-times":
      return text(
        `${en} could mean “twice” or a rotation. Write (…)2 to repeat, or put a space before x2 to rotate.`,
        `${cn}可能是“做两遍”，也可能是整体转动。重复请写 (…)2，整体转动请在 x2 前加空格。`,
        `${tw}可能是「做兩遍」，也可能是整顆轉動。重複請寫 (…)2，整顆轉動請在 x2 前加空格。`,
      );
    case "ambiguous-subscript":
      return text(
        `${en} could be a half turn, an inner slice or a wide turn. Write it as in R2, 2R or Rw.`,
        `${cn}可能指转半圈、内层或双层。请写成 R2、2R 或 Rw 这样的形式。`,
        `${tw}可能指轉半圈、內層或雙層。請寫成 R2、2R 或 Rw 這樣的形式。`,
      );
    case "unknown-link":
      return text(
        `${en} is not a link to alg.cubing.net, Twizzle or CubeDB. Copy the moves from its page.`,
        `${cn}不是 alg.cubing.net、Twizzle 或 CubeDB 的链接。请从那个网页复制公式。`,
        `${tw}不是 alg.cubing.net、Twizzle 或 CubeDB 的連結。請從那個網頁複製公式。`,
      );
    case "empty-link":
      return text(
        `${en} has no moves in its address, and Mofang never goes online. Copy them from its page.`,
        `${cn}的网址里没有公式，而 Mofang 从不联网。请从那个网页复制公式。`,
        `${tw}的網址裡沒有公式，而 Mofang 從不連網。請從那個網頁複製公式。`,
      );
    case "other-puzzle":
      return text(
        `${en} is for another puzzle. Mofang has the cubes from 2×2 to 7×7.`,
        `${cn}是别的魔方的链接。Mofang 只有 2×2 到 7×7。`,
        `${tw}是別種方塊的連結。Mofang 只有 2×2 到 7×7。`,
      );
    case "unclosed":
      return text(`${en} is never closed.`, `${cn}没有闭合。`, `${tw}沒有閉合。`);
    case "unopened":
      return text(
        `${en} has no opening bracket to match.`,
        `${cn}没有对应的左括号。`,
        `${tw}沒有對應的左括號。`,
      );
    case "misplaced-separator":
      return text(
        `${en} is out of place. Write a commutator as [A, B] and a conjugate as [A: B].`,
        `${cn}的位置不对。交换子写作 [A, B]，共轭写作 [A: B]。`,
        `${tw}的位置不對。交換子寫作 [A, B]，共軛寫作 [A: B]。`,
      );
    case "empty-side":
      return text(`${en} needs moves on both sides.`, `${cn}的两边都要有转动。`, `${tw}的兩邊都要有轉動。`);
  }
}

/** The cause and the place; `source` is the text that was read. */
export function describeMoveError(error: MoveError, source: string): Text {
  const cause = causeOf(error, quote(source, error));
  if (error.kind === "too-long") return cause;
  const lines = source.slice(0, error.offset).split(/\r\n?|\n/);
  const [line, column] = [lines.length, [...lines[lines.length - 1].replace(/^\ufeff/, "")].length + 1];
  return text(
    `Line ${line}, column ${column}: ${cause.en}`,
    `第 ${line} 行第 ${column} 列：${cause.cn}`,
    `第 ${line} 行第 ${column} 字：${cause.tw}`,
  );
}

export function describeOrder(order: Order): Text {
  if (order === "net") {
    return text("Read as the unfolded cube, row by row.", "已按展开图逐行读取。", "已依展開圖逐列讀取。");
  }
  const faces = [...order].join(" ");
  return text(
    `Read with the faces in the order ${faces}.`,
    `已按 ${faces} 的顺序读取各面。`,
    `已依 ${faces} 的順序讀取各面。`,
  );
}
