import { text } from "../../core/language/text";
import type { Ends } from "../../core/maze/ends";
import type { Point } from "../../core/picture";

const place = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;

export const mazeCommandText = {
  needsPicture: text("Name a picture of a maze.", "请指定一张迷宫图片。", "請指定一張迷宮圖片。"),
  needsBothEnds: text(
    "--from and --to go together.",
    "--from 和 --to 必须同时给出。",
    "--from 和 --to 必須同時指定。",
  ),
  notAPoint: (option: string, typed: string) =>
    text(
      `--${option} takes pixels from the left and from the top, such as 120,45, and not “${typed}”.`,
      `--${option} 应为距左边和上边的像素数，例如 120,45，而不是“${typed}”。`,
      `--${option} 應為距左邊和上邊的像素數，例如 120,45，而不是「${typed}」。`,
    ),
  beyondPicture: (x: number, y: number, width: number, height: number) =>
    text(
      `${x},${y} is outside the picture, which has ${width} × ${height} pixels.`,
      `${x},${y} 在图片之外，图片只有 ${width} × ${height} 像素。`,
      `${x},${y} 在圖片之外，圖片只有 ${width} × ${height} 像素。`,
    ),
  noMaze: (file: string) =>
    text(`No maze was found in “${file}”.`, `“${file}”中没有找到迷宫。`, `「${file}」中沒有找到迷宮。`),
  unclear: text("The ends are unclear.", "出入口不明确。", "出入口不明確。"),
  giveEnds: text(
    "Give the ends with --from X,Y --to X,Y.",
    "请用 --from X,Y --to X,Y 指定出入口。",
    "請用 --from X,Y --to X,Y 指定出入口。",
  ),
  correctGuess: text(
    "The ends are a guess; --from and --to give others.",
    "出入口是猜测的，可用 --from 和 --to 另行指定。",
    "出入口是猜測的，可用 --from 和 --to 另行指定。",
  ),
  tooFine: (file: string) =>
    text(
      `The lines in “${file}” are too fine to tell every wall from a door. Use a larger picture.`,
      `“${file}”的线条太细，分不清哪里是墙、哪里是通道。请换一张更大的图片。`,
      `「${file}」的線條太細，分不清哪裡是牆、哪裡是通道。請換一張更大的圖片。`,
    ),
  noRoute: ({ entrance, exit }: Ends) =>
    text(
      `No route: walls part ${place(entrance)} from ${place(exit)}.`,
      `没有路线：${place(entrance)} 和 ${place(exit)} 被墙壁隔开了。`,
      `沒有路線：${place(entrance)} 和 ${place(exit)} 被牆壁隔開了。`,
    ),
};
